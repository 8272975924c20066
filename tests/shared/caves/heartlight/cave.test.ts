import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BOMB,
  blockOf,
  EMPTY,
  EXPLOSION,
  HERO,
  isTunnel,
  LIT_BOMB,
  METAL,
} from '../../../../shared/caves/heartlight/blocks.ts';
import { copyCave, createCave, destroyedGoal, formatCave, giveUp } from '../../../../shared/caves/heartlight/cave.ts';
import { NEIGHBOURS, PLACES } from '../../../../shared/caves/heartlight/grid.ts';
import { playMoves, RULE_SETS } from '../../../../shared/caves/heartlight/play.ts';
import { afterTick } from '../../../support/after-tick.ts';
import { caveOf } from '../../../support/film.ts';
import { anyBoard, anyMoves } from '../../../support/levels.ts';

describe.for(Object.values(RULE_SETS))('$name', (rules) => {
  const after = (moves, ...rows) => playMoves(rules, caveOf(...rows), moves);
  const topLeft = (cave, length) => formatCave(cave).slice(0, length);

  test('giving up turns the hero into an explosion, which harms nothing and clears', () => {
    const cave = caveOf('.*&');
    giveUp(cave);
    expect([topLeft(cave, 3), cave.outcome]).toEqual(['.+&', 'lost']);
    for (let tick = 0; tick < rules.explosionTicks; tick++) rules.tick(cave, '.');
    expect(topLeft(cave, 3)).toBe('. &');
  });

  test('giving up in a tunnel loses the hero for good and leaves the tunnel', () => {
    const cave = after('R', '*>> ');
    giveUp(cave);
    for (let tick = 0; tick < 5; tick++) rules.tick(cave, '.');
    expect([topLeft(cave, 4), cave.outcome]).toEqual([' >> ', 'lost']);
  });

  test('nothing follows a win, not even giving up', () => {
    const cave = after('RRRRR', '*!');
    const won = copyCave(cave);
    giveUp(cave);
    rules.tick(cave, 'L');
    expect(cave).toEqual({ ...won, outcome: 'won' });
    expect(destroyedGoal(cave)).toBeUndefined();
  });

  test.for([
    ['a heart', '$ %!*', 'heart'],
    ['the only exit', '! %$*', 'exit'],
    ['one of two exits', '! %!*', undefined],
  ])('destroyedGoal, when a blast takes %s', ([, row, goal]) => {
    expect(destroyedGoal(caveOf('%&', row))).toBeUndefined();
    const cave = after('...', '%&', row);
    expect(formatCave(cave)[20]).toBe('+');
    expect(destroyedGoal(cave)).toBe(goal);
  });

  test('a collected heart is not a destroyed one', () => {
    expect(destroyedGoal(after('R', '*$$!'))).toBeUndefined();
  });

  /** Checks every tick of games on random boards, going on after a loss. */
  function everyTick(check) {
    fc.assert(
      fc.property(anyBoard, anyMoves, (rows, moves) => {
        let cave = createCave(rows);
        for (const move of moves) {
          const events = [];
          const next = afterTick(rules, cave, move, events);
          check({ before: cave, after: next, move, events });
          cave = next;
        }
      }),
      { seed: 3, numRuns: 40 },
    );
  }

  test('events account for every change on the board but clearing smoke', () => {
    const plain = (cell) => (blockOf(cell) === LIT_BOMB ? BOMB : blockOf(cell));
    everyTick(({ before, after, events }) => {
      const blocks = before.cells.map(plain);
      for (const { type, from, to, at, block } of events) {
        if (type === 'moved' && !isTunnel(blocks[from])) {
          expect(blocks[from]).toBe(plain(block));
          blocks[from] = EMPTY;
        }
        if (type === 'moved' && !isTunnel(blocks[to])) blocks[to] = plain(block);
        if (type === 'crushed' || type === 'exploded') blocks[at] = EXPLOSION;
        if (type !== 'exploded') continue;
        for (const near of NEIGHBOURS.map((offset) => at + offset)) {
          if (![METAL, BOMB].includes(blocks[near]) && !isTunnel(blocks[near])) blocks[near] = EXPLOSION;
        }
      }
      const cleared = (place) => blocks[place] === EXPLOSION && after.cells[place] === EMPTY;
      expect(PLACES.filter((place) => blocks[place] !== plain(after.cells[place]) && !cleared(place))).toEqual([]);
      expect(before.heartsLeft - after.heartsLeft).toBe(events.filter(({ type }) => type === 'collected').length);
    });
  });

  test('metal, in the frame or on the board, and tunnels never change', () => {
    const fixed = ({ cells }) => cells.map((cell) => (cell === METAL || isTunnel(cell) ? blockOf(cell) : 0)).join();
    everyTick(({ before, after }) => expect(fixed(after)).toBe(fixed(before)));
  });

  test('the cave always knows where its hero is', () => {
    everyTick(({ after: { cells, hero, outcome } }) => {
      if (outcome === 'lost') expect(cells.includes(HERO)).toBe(false);
      if (outcome === 'playing') expect(cells.indexOf(HERO)).toBe(isTunnel(cells[hero]) ? -1 : hero);
    });
  });

  test('a tick depends on the cave and the move alone, not on events or on other games', () => {
    everyTick(({ before, after, move }) => {
      for (const other of Object.values(RULE_SETS)) other.tick(copyCave(after), 'R');
      expect(JSON.stringify(afterTick(rules, before, move))).toBe(JSON.stringify(after));
    });
  });
});
