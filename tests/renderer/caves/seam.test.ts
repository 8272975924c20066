import { expect, test } from 'vitest';
import { bannerFor } from '../../../renderer/caves/play/banners.ts';
import { snapshotOf } from '../../../renderer/caves/play/timeline.ts';
import { bestWin, describeWin, keyOf } from '../../../renderer/caves/progress/records.ts';
import { playSounds } from '../../../renderer/caves/view/cave-sounds.ts';
import { moversOf } from '../../../renderer/caves/view/movers.ts';
import { ENGINES, movesToWin } from '../../../shared/caves/engines.ts';
import { display } from './display.ts';
import { toyEngine } from './toy-engine.ts';

// This line is all that the code under test is told about the toy.
ENGINES.toy = toyEngine;

const toy = (options) => display([], { rules: 'toy', options });

test('each tick lasts as long as the engine says', () => {
  const game = toy();
  game.wait(2990);
  expect(game.tickTimes).toHaveLength(10 + 8);
});

test('a game starts from its options, takes the extra moves, and is shown and heard by column and row', () => {
  const game = toy({ seed: 23, difficulty: 2 });
  game.tap('r');
  game.wait(20);
  const snapped = snapshotOf(game.run.moment);
  expect(snapped).toMatchObject({ board: { columns: 33, rows: 3 }, counters: [{ value: 3 }, { value: 1500 }] });
  const sounds = [];
  playSounds({ play: (...sound) => sounds.push(sound) }, snapped);
  expect(sounds).toEqual([['Heart', { pan: 0.25 }]]);

  game.tap('R');
  game.wait(100);
  expect(moversOf(snapshotOf(game.run.moment))).toMatchObject([
    { look: { texture: 'Player' }, from: { column: 23, row: 1 }, to: { column: 24, row: 1 } },
  ]);
  game.down('R');
  game.wait(1000);
  expect([game.moves(), game.run.moment.position.outcome]).toEqual(['rRRRR', 'won']);
});

test('a loss is explained and can be rewound, and a restart keeps the options', () => {
  const game = toy({ seed: 5, difficulty: 4 });
  game.tap('L');
  game.wait(1600);
  expect(bannerFor(game.run, { stop: 'paused', controls: {} })).toMatchObject({ kind: 'lost', title: 'Out of time' });
  game.run.startRewind();
  game.run.releaseRewind();
  while (game.run.activity === 'rewinding') game.wait(10);
  expect(game.run.moment.position.outcome).toBe('playing');
  game.run.restart();
  expect(snapshotOf(game.run.moment)).toMatchObject({ hero: { column: 5 }, counters: [{ value: 2 }, { value: 0 }] });
});

test('records are checked and timed by playing them, with the options that they were stored with', () => {
  const level = { rules: 'toy', rows: [] };
  const win = (moves) => ({ moves, rulesVersion: 7, difficulty: 1, hinted: false, rewound: false });
  const late = win(`${'.'.repeat(10)}RRRR`);
  expect(movesToWin(level, { moves: `${late.moves}LL` })).toBe(late.moves);
  expect(movesToWin(level, { moves: late.moves, difficulty: 5 })).toBeUndefined();
  const best = bestWin({ levels: { [keyOf(level)]: { wins: [late, win('R..RRR')] } } }, level);
  expect([describeWin(level, late), describeWin(level, best)]).toEqual(['0:01.0 with no help', '0:00.6 with no help']);
});
