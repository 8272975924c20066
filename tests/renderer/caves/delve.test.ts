import { expect, test } from 'vitest';
import { bannerFor } from '../../../renderer/caves/play/banners.ts';
import { snapshotOf } from '../../../renderer/caves/play/timeline.ts';
import { marksOf } from '../../../renderer/caves/progress/marks.tsx';
import { bestWin, describeWin } from '../../../renderer/caves/progress/records.ts';
import { playSounds } from '../../../renderer/caves/view/cave-sounds.ts';
import { moversOf } from '../../../renderer/caves/view/movers.ts';
import { startOf } from '../../../shared/caves/engines.ts';
import { levelOf } from '../../shared/caves/delve/support.ts';
import { display } from './display.ts';

const delve = (rows, properties = '') => display([], { level: levelOf(rows, properties) });
const clock = (game) => game.run.moment.position.counters()[0].value;

test('the cave waits for the first move once he has hatched, and not again', () => {
  const game = delve(['P...X'], 'CaveTime=20, HatchingDelay=5, DiamondsRequired=3');
  game.wait(30_000);
  expect([clock(game), snapshotOf(game.run.moment).isNewborn]).toEqual([20, true]);
  expect(bannerFor(game.run, { stop: 'paused', controls: {} }).title).toBe('Find 3 hearts, and the exit');
  game.run.resume();
  game.wait(5000);
  expect([clock(game), game.run.activity]).toEqual([15, 'playing']);
});

test('a tap while he hatches hurries him and moves nothing, and a held key sets off as he comes out', () => {
  const [tapped, held] = [0, 1].map(() => delve(['P...X'], 'HatchingDelay=21'));
  tapped.tap('R');
  held.down('R');
  for (const game of [tapped, held]) game.wait(2500);
  expect([tapped.run.isReady, tapped.column(), held.column()]).toEqual([true, 0, 3]);
});

test.for([60, 120, 180, 400])('at %i ms a tick, a tap is one step and a held key one a tick', (milliseconds) => {
  const game = delve([`@${'.'.repeat(30)}X`], `FrameTime=${milliseconds}`);
  for (const length of [20, 100, 190]) {
    game.tap('R', length);
    game.wait(1000);
  }
  expect(game.column()).toBe(3);
  game.down('R');
  game.wait(10 * milliseconds + 300);
  const gaps = game.tickTimes.slice(-7).map((time, index, all) => time - all[index - 1]);
  for (const gap of gaps.slice(1)) expect(Math.abs(gap - milliseconds)).toBeLessThan(game.frame);
  expect(game.column()).toBeGreaterThanOrEqual(3 + 10);
});

test('a key that went down as a snap never walks, whichever finger lifts first', () => {
  const game = delve(['@d..X']);
  game.run.holdSnap(true);
  game.down('R');
  game.wait(100);
  game.run.holdSnap(false);
  game.wait(1000);
  game.up('R');
  expect(game.moves()).toMatch(/^r+$/);
  game.tap('R');
  game.wait(400);
  expect(game.column()).toBe(1);
});

test('a walk turns into a snap while the snap key is down, but not under rules that have none', () => {
  const [game, heartlight] = [delve(['@.........X']), display(['*.........$!'])];
  for (const each of [game, heartlight]) {
    each.down('R');
    for (const isHeld of [false, true, false]) {
      each.run.holdSnap(isHeld);
      each.wait(400);
    }
  }
  expect(game.moves()).toMatch(/^R+r+R+$/);
  expect(heartlight.moves()).toMatch(/^R+$/);
});

test('after a rewind, chance takes the same course again', () => {
  const game = delve(['@Wa.........', 'XW..........', 'WW..........'], 'AmoebaGrowthProb=0.1 0.1');
  const seen = new Map();
  let compared = 0;
  const watch = () => {
    for (let frame = 0; frame < 900; frame++) {
      game.wait(game.frame);
      const { position } = game.run.moment;
      compared += Number(seen.has(position.tick) && position.tick < seen.size - 2);
      expect(position.text()).toBe(seen.get(position.tick) ?? position.text());
      seen.set(position.tick, position.text());
    }
  };
  watch();
  game.run.startRewind();
  game.wait(3000);
  game.run.releaseRewind();
  watch();
  expect(compared).toBeGreaterThan(200);
  expect(new Set(seen.values()).size).toBeGreaterThan(10);
});

test('what crosses an edge glides out and in', () => {
  const game = delve(['X..', '@. '], 'Size=3 3');
  game.tap('L');
  game.wait(20);
  expect(moversOf(snapshotOf(game.run.moment))).toMatchObject([
    { from: { column: 0 }, to: { column: -1 }, vanishing: false },
    { from: { column: 3 }, to: { column: 2 }, vanishing: false },
  ]);
});

test('a stone that lands far out of sight is not heard, but a blast is', () => {
  const position = startOf(levelOf([`${'.'.repeat(40)}R.Qa`])).after('.');
  const heard = (left) => {
    const names = [];
    playSounds(
      { play: (name) => names.push(name) },
      { events: position.events },
      { left, top: 0, columns: 25, rows: 2 },
    );
    return names.sort();
  };
  expect([heard(0), heard(20)]).toEqual([['Bomb'], ['Bomb', 'Stone']]);
});

test('each difficulty has its own best score and its own par', () => {
  const level = levelOf(['@.Y'], '[replay], Level=2, Success=true, Movements=r2, [/replay]');
  const win = (difficulty, score, moves, rewound = false) => ({
    moves,
    rulesVersion: 1,
    difficulty,
    seed: 0,
    score,
    rewound,
    hinted: false,
  });
  const progress = (...wins) => ({ levels: { [level.key]: { wins } } });
  const all = progress(win(1, 50, 'RR'), win(1, 70, 'R.R'), win(1, 90, 'RR', true), win(2, 1200, 'RLRR', true));
  const best = (difficulty) => bestWin(all, level, { difficulty });
  expect([1, 2].map((difficulty) => describeWin(level, best(difficulty)))).toEqual([
    '70 points with no help',
    '1,200 points with rewind',
  ]);
  expect(best(3)).toBeUndefined();
  expect([marksOf(all, level).par, marksOf(progress(win(2, 1, 'R.R')), level).par]).toEqual([false, true]);
});
