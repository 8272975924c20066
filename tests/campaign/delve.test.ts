import { describe, expect, test } from 'vitest';
import { countKind, rowsOf } from '../../shared/caves/delve/game.ts';
import { gameOf } from '../shared/caves/delve/support.ts';
import { checkSet, LONG_WAIT } from './delve-checks.ts';
import { longestFlurry, longestRush, onFoot, survives } from './delve-measures.ts';

const { startsOf } = checkSet('07-geode.bd', 'Geode', {
  'Thunder Egg': ['gateOpened'],
  'Light Fingers': ['snapped'],
  Lamplighter: ['exploded', 'too few hearts on foot'],
  'Pressed Wings': ['crushed', 'too few hearts on foot'],
  'Storm in a Teapot': ['transformed', 'too few hearts on foot'],
  'Daily Grind': ['converted', 'too few hearts on foot'],
  Cloudburst: ['seeped', 'too few hearts on foot'],
  Tag: ['gateOpened'],
  'Shut the Door': ['grew'],
  Offerings: ['seeped', 'too few hearts on foot'],
  'The Flaw': ['gateOpened'],
  'Four Corners': ['grew', 'too few hearts on foot'],
  Nectar: ['exploded', 'too few hearts on foot'],
  'Piggy Bank': ['converted', 'too few hearts on foot'],
  Heartbreaker: ['magicWallStarted', 'too few hearts on foot'],
});

describe('where walking does reach the hearts', () => {
  test('Light Fingers needs some from under a stone that a wall keeps from being pushed', () => {
    for (const game of startsOf('Light Fingers')) {
      const rows = rowsOf(game);
      const isPinned = (x, y) => rows[y - 2][x] === 'r' && /w/.test(rows[y - 1].slice(x - 1, x + 2));
      const free = rows.flatMap((row, y) => [...row].filter((char, x) => char === 'd' && !isPinned(x, y)));
      expect(free.length).toBeLessThan(game.needed);
    }
  });

  test('Tag catches a player who stops at the second corner', () => {
    const toCorner = LONG_WAIT + 'R'.repeat(16) + 'D'.repeat(6);
    for (const game of startsOf('Tag')) {
      expect([toCorner, toCorner + LONG_WAIT].map((moves) => survives(game, moves))).toEqual([true, false]);
    }
  });

  test('Shut the Door needs at least thirteen of its fifteen rooms', () => {
    for (const game of startsOf('Shut the Door')) {
      expect(game.needed).toBeGreaterThan((12 * countKind(game.cells, 'diamond')) / 15);
    }
  });

  test('The Flaw hides its exit as the one block that breaks the symmetry, elsewhere at each difficulty', () => {
    const exits = startsOf('The Flaw').map((game) => {
      const board = rowsOf(game).join('');
      const steel = rowsOf(game).map((row) => row.replace(/[^W]/g, ' '));
      expect(steel.toReversed()).toEqual(steel);
      expect(steel.map((row) => [...row].reverse().join(''))).toEqual(steel);
      expect(board.match(/[XH]/g)).toEqual(['H']);
      return board.indexOf('H');
    });
    expect(new Set(exits).size).toBe(5);
  });
});

test('Four Corners cannot be crossed without going over an edge', () => {
  const rows = rowsOf(startsOf('Four Corners')[0]);
  expect([onFoot(gameOf(rows)).exit, onFoot(startsOf('Four Corners')[0]).exit]).toEqual([false, true]);
});

describe('the measures', () => {
  test('a rush is each press made with a firefly close behind', () => {
    const chase = gameOf(['O  @.d.d.d.d.']);
    expect(survives(chase, 'RRRRRR')).toBe(true);
    expect(longestRush(gameOf(['@.W', 'W..', 'WW.']), 'RDRD')).toBe(0);
    expect(longestRush(chase, 'RRRRRR')).toBe(1);
  });

  test('a flurry counts presses with no hesitation between, and a held key once', () => {
    expect(['..RRRR..D..l', '..RD.LLu..RD'].map(longestFlurry)).toEqual([0, 3]);
  });

  test('walking gets past stones but not walls', () => {
    expect(onFoot(gameOf(['@rdwdX']))).toEqual({ hearts: 1, exit: false });
  });
});
