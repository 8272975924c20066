import { expect, test } from 'vitest';
import { bannerFor } from '../../../renderer/caves/play/banners.ts';
import { Gestures } from '../../../renderer/caves/play/gestures.ts';
import { levelOf } from '../../shared/caves/delve/support.ts';
import { display } from './display.ts';

const CELL = 40;
const at = (column, row) => ({ clientX: (column + 0.5) * CELL, clientY: (row + 0.5) * CELL });
const walled = (rows) => Array.from({ length: 12 }, (_, row) => (rows[row] ?? '').padEnd(20, '%'));

function pointing(rows, options = {}) {
  const game = display(walled(rows), options);
  const marks = [];
  const gestures = new Gestures({
    run: () => game.run,
    cellAt: ({ clientX, clientY }) =>
      clientX < 0 ? undefined : { column: Math.floor(clientX / CELL), row: Math.floor(clientY / CELL) },
    mark: (_cell, isReached) => marks.push(isReached),
  });
  function wait(milliseconds) {
    for (let waited = 0; waited < milliseconds; waited += 10) {
      gestures.advance(game.now());
      game.wait(10);
    }
  }
  wait(50);
  return {
    ...game,
    gestures,
    marks,
    wait,
    mouse: (column, row) => gestures.press(at(column, row), game.now(), false),
    finger: (column, row) => gestures.press(at(column, row), game.now(), true),
    drag: (column, row) => gestures.move(at(column, row), game.now()),
    lift: () => gestures.release(game.now()),
    steps: () => game.moves().replaceAll('.', ''),
  };
}

test.for([
  ['mouse', 0],
  ['mouse', 450],
  ['mouse', 3000],
  ['finger', 60],
  ['finger', 450],
  ['finger', 3000],
])('a %s that is down for %i ms walks him round the grass that holds a stone', ([device, milliseconds]) => {
  const game = pointing(['%@%', '*..', '...']);
  game[device](2, 1);
  game.wait(milliseconds);
  game.lift();
  game.wait(2000);
  expect([game.steps(), game.marks]).toEqual(['DRRU', [true]]);
});

test('in a still cave he sets off in the next frame', () => {
  const game = pointing(['*...']);
  game.mouse(3, 0);
  game.wait(20);
  expect(game.column()).toBe(1);
});

test('a double click on a stone pushes it once', () => {
  const game = pointing(['*@   ']);
  for (let click = 0; click < 2; click++) {
    game.mouse(1, 0);
    game.wait(60);
    game.lift();
    game.wait(90);
  }
  game.wait(1000);
  expect(game.steps()).toBe('R');
});

test('a mouse that slides on as it clicks has still clicked', () => {
  const game = pointing(['*....', '.....']);
  game.mouse(4, 0);
  game.wait(40);
  game.drag(4, 1);
  game.lift();
  game.wait(2000);
  expect(game.steps()).toBe('RRRR');
});

test('a click stops short of danger, and holding on goes into it', () => {
  const game = pointing(['@', '*', '.']);
  game.mouse(0, 2);
  game.wait(400);
  expect([game.steps(), game.marks]).toEqual(['', [false]]);
  game.wait(1000);
  expect(game.run.moment.position.outcome).toBe('lost');
  // The next try begins with the button still down.
  game.wait(5000);
  expect([game.steps(), game.run.moment.position.outcome]).toEqual(['', 'playing']);
});

test('dragged, he pushes what is in his way, slides along a wall, and stops when let go', () => {
  const game = pointing(['*@  #', '%%#.#', '%%#................']);
  game.mouse(0, 0);
  game.wait(300);
  game.drag(2, 0);
  game.wait(1000);
  expect(game.steps()).toBe('RR');
  const sliding = pointing(['*#', '...................']);
  sliding.mouse(0, 0);
  sliding.wait(300);
  sliding.drag(18, 1);
  sliding.wait(4 * sliding.period);
  sliding.lift();
  sliding.wait(2000);
  expect(sliding.steps()).toMatch(/^DRRR?R?$/);
});

test('a flick is one step, and a swipe that stays down runs and turns', () => {
  const game = pointing(['*...', '%%%.', '%%%.']);
  game.finger(9, 9);
  game.drag(10, 9);
  game.wait(120);
  game.drag(12, 9);
  game.lift();
  game.wait(1000);
  expect([game.steps(), game.marks]).toEqual(['R', []]);
  game.finger(9, 9);
  game.drag(10, 9);
  game.wait(1000);
  game.drag(10, 10);
  game.wait(1000);
  expect(game.run.moment.position.hero).toEqual({ column: 3, row: 2 });
});

test('a key, a pause and a rewind each end a walk', () => {
  const interruptions = [
    (game) => game.tap('D'),
    ({ run }) => [run.stop(), run.resume()],
    ({ run }) => [run.startRewind(), run.releaseRewind()],
  ];
  for (const interrupt of interruptions) {
    const game = pointing(['*.........', '..........']);
    game.mouse(9, 0);
    game.lift();
    game.wait(2.5 * game.period);
    interrupt(game);
    game.wait(3000);
    expect(game.column()).toBeOneOf([2, 3]);
  }
});

test('after a rewind by pointer the cave waits for him, and says so without naming keys', () => {
  const game = pointing(['*....$!']);
  game.mouse(4, 0);
  game.lift();
  game.wait(3000);
  game.run.startRewind();
  game.run.releaseRewind({ thenStop: true });
  game.wait(5000);
  expect(bannerFor(game.run, { stop: 'handedOver', controls: 'pointer' }).detail).toBe(
    'Click or tap the cave to go on',
  );
});

test('in Deep Delve a click pushes until the stone gives, a snap digs without a step, and haste moves nothing', () => {
  const game = pointing([], { level: levelOf(['.Pr  X'], 'HatchingDelay=21') });
  game.mouse(0, 0);
  game.lift();
  game.wait(3000);
  expect([game.run.isReady, game.column()]).toEqual([true, 1]);
  game.gestures.snap(at(0, 0), game.now());
  game.lift();
  game.wait(500);
  expect([game.steps(), game.column()]).toEqual(['l', 1]);
  game.mouse(2, 0);
  game.lift();
  game.wait(12_000);
  expect(game.column()).toBe(2);
});
