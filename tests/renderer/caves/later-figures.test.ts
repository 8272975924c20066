import { expect, test } from 'vitest';
import { figureOf } from '../../../renderer/caves/view/figures.ts';

const figure = (look, frames) => {
  const pictures = Object.fromEntries(Object.entries(frames).map(([name, count]) => [name, Array(count)]));
  const instant = { pictures, time: 0, progress: 0, reducedMotion: false, openedAt: -Infinity };
  return figureOf({ layer: 'cover', ...look }, { column: 0, row: 0 }, instant);
};

test('a switch shows that it is on, also with one picture', () => {
  const on = { texture: 'FlySwitch', prefers: ['FlySwitchOn'] };
  expect(figure(on, { FlySwitch: 1, FlySwitchOn: 1 })).toEqual({ name: 'FlySwitchOn', frame: 0 });
  expect(figure(on, { FlySwitch: 1 }).flash).toBeGreaterThan(0);
  expect(figure({ texture: 'FlySwitch' }, { FlySwitch: 1 }).flash).toBeUndefined();
});

test('a setting picks its frame among however many there are', () => {
  const look = { texture: 'BiterSwitch', frame: 3 };
  expect([4, 2, 1].map((count) => figure(look, { BiterSwitch: count }).frame)).toEqual([3, 1, 0]);
});

test("a fuse burns down frame by frame, and a player's own bomb flashes instead", () => {
  const lit = (ticks) => ({ texture: 'Bomb', prefers: ['BombFuse'], manner: 'flashes', age: { ticks, count: 7 } });
  expect([0, 3, 6].map((ticks) => figure(lit(ticks), { Bomb: 1, BombFuse: 7 }).frame)).toEqual([0, 3, 6]);
  expect(figure(lit(3), { Bomb: 1 })).toMatchObject({ name: 'Bomb', flash: expect.any(Number) });
});
