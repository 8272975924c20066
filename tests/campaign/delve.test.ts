import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, settingsAt } from '../../shared/caves/delve/cave-definition.ts';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import { parseMovements } from '../../shared/caves/delve/formats/bdcff/replays.ts';
import { countKind, outcomeOf, rowsOf } from '../../shared/caves/delve/game.ts';
import { playMoves } from '../../shared/caves/delve/play.ts';
import { solutionsOf } from '../../shared/caves/delve/solutions.ts';
import { startGame } from '../../shared/caves/delve/start.ts';
import { tick } from '../../shared/caves/delve/tick.ts';
import { gameOf } from '../shared/caves/delve/support.ts';
import { longestFlurry, longestRush, onFoot, survives } from './delve-measures.ts';

const MOST_STORY_CHARACTERS = 140;
const MOST_RUSHED_PRESSES = 3;
/** Fifteen seconds, or more. */
const LONG_WAIT = '.'.repeat(125);

const read = (path) => readFileSync(new URL(path, import.meta.url));
const set = readSet('07-geode.bd', read('../../levels/07-geode.bd'));
const SLOW_HANDS = JSON.parse(read('../fixtures/boulder/slow-hands.json').toString());

const startsOf = (name) =>
  DIFFICULTIES.map((difficulty) => startGame(set.caves.find((entry) => entry.name === name).cave, { difficulty }));
const clockUsed = ({ clock, setup }) => 1 - clock / (setup.caveTime * setup.second);

/** What must happen in every stored win, and why walking is not enough. */
const IDEAS = {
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
};

test('the set is fifteen caves in the world Geode, read without problems', () => {
  expect(set).toMatchObject({ name: 'Geode', author: 'Heartbreaker', theme: 'Geode', problems: [], warnings: [] });
  expect(set.caves.map(({ name }) => name)).toEqual(Object.keys(IDEAS));
  expect(new Set(set.caves.map(({ key }) => key)).size).toBe(15);
});

describe.for(set.caves)('$name', (entry) => {
  const { name, cave, story, replays } = entry;
  const solutions = solutionsOf(entry);

  test("has a short story in the game's own words", () => {
    expect(story).toMatch(/^[^.]+\.( [^.]+\.)?$/);
    expect(story).not.toMatch(/diamond|boulder|dirt/i);
    expect(story.length).toBeLessThanOrEqual(MOST_STORY_CHARACTERS);
  });

  test('is faster, with a shorter clock and no smaller quota, at each difficulty', () => {
    const [first, ...rest] = DIFFICULTIES.map((difficulty) => settingsAt(cave, difficulty));
    rest.reduce((easier, harder) => {
      expect(harder.frameMilliseconds).toBeLessThan(easier.frameMilliseconds);
      expect(harder.caveTime).toBeLessThan(easier.caveTime);
      expect(harder.diamondsNeeded).toBeGreaterThanOrEqual(easier.diamondsNeeded);
      return harder;
    }, first);
  });

  test('is won at every difficulty by the last move of a stored replay, by its idea, in half the time', () => {
    expect(solutions.map(({ difficulty }) => difficulty)).toEqual(DIFFICULTIES);
    for (const [index, solution] of solutions.entries()) {
      expect(parseMovements(replays[index].movements)).toBe(solution.moves);
      const game = startGame(cave, solution);
      const events = [];
      for (const move of solution.moves) tick(game, move, events);
      expect(events.some(({ type }) => type === IDEAS[name][0])).toBe(true);
      expect(clockUsed(game)).toBeLessThan(1 / 2);
    }
  });

  test('lets the player wait at the start', () => {
    expect(startsOf(name).filter((game) => !survives(game, LONG_WAIT))).toEqual([]);
  });

  test('needs no long run of exact moves', () => {
    const rushes = solutions.map((solution) => longestRush(startGame(cave, solution), solution.moves));
    expect(Math.max(...rushes)).toBeLessThanOrEqual(MOST_RUSHED_PRESSES);
  });

  test('is won at every difficulty by hands that hesitate before each press, with a third of the time to spare', () => {
    expect(SLOW_HANDS[name].map(({ difficulty }) => difficulty)).toEqual(DIFFICULTIES);
    for (const recording of SLOW_HANDS[name]) {
      const moves = parseMovements(recording.movements);
      const game = playMoves(startGame(cave, recording), moves);
      expect(outcomeOf(game)).toBe('won');
      expect(longestFlurry(moves)).toBeLessThanOrEqual(MOST_RUSHED_PRESSES);
      expect(clockUsed(game)).toBeLessThan(2 / 3);
    }
  });

  if (IDEAS[name][1]) {
    test('has too few hearts within walking reach', () => {
      for (const game of startsOf(name)) expect(onFoot(game).hearts).toBeLessThan(game.needed);
    });
  }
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
