import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOf, wakeAll } from '../../../../shared/caves/delve/awake.ts';
import { castOf } from '../../../../shared/caves/delve/cast.ts';
import { ELEMENTS, elementOfChar, freshCharOf, mirrorImageOf } from '../../../../shared/caves/delve/elements.ts';
import { element, nameOfChar } from '../../../../shared/caves/delve/formats/bdcff/values.ts';
import { copyGame, countKind, outcomeOf } from '../../../../shared/caves/delve/game.ts';
import { beside, DIRECTIONS, gridOf, placeAt, turned } from '../../../../shared/caves/delve/grid.ts';
import { tick } from '../../../../shared/caves/delve/tick.ts';
import { gameOf, LATER_CROWDED, readText } from './support.ts';

const RUNS = { seed: 14, numRuns: 150 };
const EVERY_CHAR = ELEMENTS.map(({ char }) => char);
const SWITCHES = [
  'BorderProperties.lineshift=true',
  'BorderProperties.scan=false',
  'ShortExplosions=false',
  'AmoebaGrowthProb=0.5 1',
  'SlimePermeability=0.5',
  'SlimePermeabilityC64=3',
  'DummyProperties.diamondcollector=true',
  'DummyProperties.penalty=true',
  'DummyProperties.destructable=false',
  'CaveScheduling=bd2',
  'DiamondsRequired=1',
  'DiagonalMovement=true',
  'Gravitation=left',
  'GravitationSwitchActive=true',
  'PneumaticHammer.wallsreappear=true',
  'EnemyDirectionProperties.time=1',
];

const moves = fc.array(fc.constantFrom(...'UDLRudlr.QEZCqezcf'), { minLength: 20, maxLength: 40 });

/** Boards of seven by six with open edges. */
function games(chars) {
  const row = fc.string({ unit: fc.constantFrom(...chars), minLength: 7, maxLength: 7 });
  return fc
    .tuple(fc.array(row, { minLength: 6, maxLength: 6 }), fc.subarray(SWITCHES), fc.nat())
    .map(([rows, switches, seed]) => gameOf(rows, ['Size=7 6', ...switches].join(', '), { seed }));
}

const anyGame = games([...EVERY_CHAR, ...' '.repeat(120), ...'..rrdd@@aa'.repeat(4)]);

function forEvery(someGames, check) {
  fc.assert(fc.property(someGames, moves, check), RUNS);
}

test('a copy taken at any tick plays on like the original, with or without events', () => {
  forEvery(anyGame, (game, played) => {
    const copies = played.map((move) => {
      const copy = copyGame(game);
      tick(game, move, []);
      return copy;
    });
    for (const from of [0, 7, 19]) {
      for (const move of played.slice(from)) tick(copies[from], move);
      expect(isDeepStrictEqual(copies[from], game)).toBe(true);
    }
  });
});

test('a game plays the same if nothing in it is left asleep, and its load is that of its board', () => {
  forEvery(anyGame, (game, played) => {
    const wakeful = copyGame(game);
    for (const move of played) {
      wakeAll(wakeful);
      wakeful.boardLoad = wakeful.cells.reduce((sum, cell, place) => sum + loadOf(game.setup, place, cell), 0);
      tick(wakeful, move);
      tick(game, move);
      expect(isDeepStrictEqual({ ...wakeful, awake: game.awake }, game)).toBe(true);
    }
  });
});

test('between ticks every cell is a plain element, only a clock gains time, and an ending stands', () => {
  forEvery(anyGame, (game, played) => {
    for (const move of played) {
      const before = copyGame(game);
      const events = [];
      tick(game, move, events);
      expect(game.cells.every((cell) => cell < ELEMENTS.length)).toBe(true);
      if (!events.some(({ type }) => type === 'clockTaken')) expect(game.clock).toBeLessThanOrEqual(before.clock);
      if (outcomeOf(before) !== 'playing') expect(game.player).toBe(before.player);
    }
  });
});

test('with nothing to blow up or convert them, weights are neither made nor lost', () => {
  forEvery(games('    .rRdDwWsx'), (game, played) => {
    const count = () => [countKind(game.cells, 'boulder'), countKind(game.cells, 'diamond')];
    const atStart = count();
    for (const move of played) tick(game, move);
    expect(count()).toEqual(atStart);
  });
});

test('events account for each diamond collected, and each move is one step', () => {
  forEvery(anyGame, (game, played) => {
    const events = [];
    for (const move of played) tick(game, move, events);
    expect(events.filter(({ type }) => type === 'collected')).toHaveLength(game.collected);
    expect(events.filter(({ type }) => type === 'won')).toHaveLength(outcomeOf(game) === 'won' ? 1 : 0);
    const steps = events.filter(({ type }) => type === 'moved');
    expect(steps.filter(({ from, to, direction }) => beside(game.setup, from, direction) !== to)).toEqual([]);
  });
});

test('a step agrees with the place of the next column or row, and can be taken back', () => {
  const side = fc.integer({ min: 3, max: 9 });
  const grids = fc.record({ width: side, height: side, lineShift: fc.boolean() }).map(gridOf);
  const far = fc.integer({ min: -30, max: 30 });
  const check = (grid, x, y) => {
    const place = placeAt(grid, x, y);
    const next = DIRECTIONS.map((direction) => beside(grid, place, direction));
    const expected = [
      placeAt(grid, x - 1, y),
      placeAt(grid, x, y - 1),
      placeAt(grid, x + 1, y),
      placeAt(grid, x, y + 1),
    ];
    expect(next).toEqual(expected);
    expect(next.map((from, direction) => beside(grid, from, turned(direction, 2)))).toEqual(Array(4).fill(place));
  };
  fc.assert(fc.property(grids, far, far, check), RUNS);
});

test('no game shows a kind that is missing from the cast of its cave', () => {
  for (const { name, bdcff, cave, board, frames } of LATER_CROWDED) {
    const cast = castOf(readText(bdcff).caves[cave - 1].cave);
    const kinds = [...new Set(board + frames.join(''))].map((char) => elementOfChar(char).kind);
    expect(
      kinds.filter((kind) => !cast.has(kind)),
      name,
    ).toEqual([]);
  }
});

test('every element has a character and a name of its own, fresh or not', () => {
  const chars = ELEMENTS.flatMap((each) => [each.char, freshCharOf(each) ?? []].flat());
  expect(new Set(chars).size).toBe(chars.length);
  expect(chars.map((char) => element(nameOfChar(char)))).toEqual(chars);
  expect(ELEMENTS.map(({ cell }) => cell)).toEqual([...ELEMENTS.keys()]);
});

test('a mirror turns what has a facing or a slope, and nothing else', () => {
  const image = (upsideDown) =>
    [...'QoÞ<ñóxr'].map((char) => mirrorImageOf(elementOfChar(char), upsideDown).char).join('');
  expect([image(false), image(true)]).toEqual(['OoÞ>òôxr', 'Qqà<ôòxr']);
});
