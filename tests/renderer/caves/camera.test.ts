import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBanner } from '../../../renderer/caves/view/banner.tsx';
import { Camera, cellIn, cellPixels, isInSight } from '../../../renderer/caves/view/camera.ts';
import { signpostFor } from '../../../renderer/caves/view/signpost.ts';

const WAYS = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1], '.': [0, 0] };

/** Walks a hero over a board that wraps, and returns every frame. */
function film(
  moves,
  { board = { columns: 120, rows: 60 }, start = { column: 60, row: 30 }, reducedMotion = false, framesATick = 8 } = {},
) {
  const camera = new Camera();
  camera.frame(board, { columns: 25, rows: 15 });
  camera.cutTo(start);
  let { column, row } = start;
  const frames = [];
  for (const move of moves) {
    const [across, down] = WAYS[move];
    [column, row] = [(column + across + board.columns) % board.columns, (row + down + board.rows) % board.rows];
    for (let frame = 1; frame <= framesATick; frame++) {
      const behind = 1 - frame / framesATick;
      const hero = { column: column - across * behind, row: row - down * behind };
      camera.follow(hero, reducedMotion);
      const isMoving = camera.advance((frames.length * 1000) / 60);
      frames.push({ hero, isMoving, ...camera.sight });
    }
  }
  return frames;
}

const stepsOf = (frames) => frames.slice(1).map(({ left }, index) => left - frames[index].left);

test('it shows more ahead than behind, never jerks or turns back, and comes to rest', () => {
  const frames = film(`${'R'.repeat(25)}${'.'.repeat(15)}`);
  const running = frames[25 * 8 - 1];
  expect(running.left + 25 - running.hero.column).toBeGreaterThan(15);
  const steps = stepsOf(frames);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps.slice(1).map((step, index) => Math.abs(step - steps[index])))).toBeLessThan(0.02);
  expect(frames.at(-1).isMoving).toBe(false);
});

test('shuffling on the spot leaves the picture still', () => {
  expect(new Set(film('RLLRUDDURL').map(({ left, top }) => `${left} ${top}`)).size).toBe(1);
});

test('with reduced motion it cuts now and then, and never slides', () => {
  const cuts = stepsOf(film('R'.repeat(25), { reducedMotion: true })).filter(Boolean);
  expect(cuts).toHaveLength(3);
  expect(Math.min(...cuts)).toBeGreaterThan(7);
});

test('however he runs, over edges too, he is in sight and the picture stays on the board', () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(...'LRUD.'), fc.integer({ min: 1, max: 30 })), { maxLength: 8 });
  fc.assert(
    fc.property(runs, fc.boolean(), fc.constantFrom(1, 2, 8), (legs, reducedMotion, framesATick) => {
      const moves = legs.map(([move, count]) => move.repeat(count)).join('');
      const frames = film(moves, {
        board: { columns: 40, rows: 22 },
        start: { column: 3, row: 2 },
        reducedMotion,
        framesATick,
      });
      const isOnBoard = ({ left, top }) => left >= 0 && left <= 15 && top >= 0 && top <= 7;
      expect(frames.find((frame) => !isOnBoard(frame) || !isInSight(frame, frame.hero))).toBeUndefined();
    }),
    { seed: 3 },
  );
});

test('a signpost points from the edge to the nearest open exit, unless one is in sight', () => {
  const sight = { left: 10, top: 0, columns: 25, rows: 15 };
  const far = [
    { column: 2, row: 5 },
    { column: 20, row: 18 },
  ];
  expect(signpostFor(far, sight)).toMatchObject({ at: { column: 20, row: 13.65 }, degrees: 90 });
  expect(signpostFor([...far, { column: 12, row: 3 }], sight)).toBeUndefined();
});

test('a banner keeps clear of the hero where the camera shows him', () => {
  const board = { columns: 40, rows: 22, looks: Array(880).fill({ layer: 'backdrop' }) };
  const topFor = (top) =>
    placeBanner(0.4, 0.2, { board, hero: { column: 27, row: 13 }, sight: { left: 15, top, columns: 25, rows: 15 } }, [])
      .top;
  expect(topFor(7)).toBeGreaterThan(0.5);
  expect(topFor(0)).toBeLessThan(0.5);
});

test('a point of the picture is the cell that the camera shows there', () => {
  const sight = { left: 10.5, top: 7, columns: 25, rows: 15 };
  expect([cellIn(sight, 0.01, 0), cellIn(sight, 0.03, 0.99), cellIn(sight, 1, 0.5)]).toEqual([
    { column: 10, row: 7 },
    { column: 11, row: 21 },
    undefined,
  ]);
});

test.for([
  [6, 3, false, 50],
  [20, 12, false, 50],
  [30, 16, false, 33],
  [40, 22, false, 40],
  [40, 22, true, 25],
])('a board of %i by %i, whole: %s, has cells of %i pixels in 1000 by 600', ([columns, rows, whole, pixels]) => {
  expect(cellPixels({ columns, rows }, 1000, 600, whole)).toBe(pixels);
});
