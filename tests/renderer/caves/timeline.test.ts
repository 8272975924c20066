import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { createTimeline } from '../../../renderer/caves/play/timeline.ts';
import { startOf } from '../../../shared/caves/engines.ts';
import { levelOf } from '../../shared/caves/delve/support.ts';

/** Hearts fall for ever down every other column, past a hero who paces and amoeba that keeps drawing on chance. */
function rain(columns, rows) {
  const edge = (row) => ['W@ XW', 'WWWWW', 'Waa W'][row] ?? 'WWWWW';
  const lines = Array.from({ length: rows }, (_, row) => edge(row).padEnd(columns, row % 3 ? ' W' : 'dW'));
  return levelOf(lines, `Size=${columns} ${rows}, CaveTime=9999, FrameTime=120, AmoebaGrowthProb=0 0`);
}

test.for([
  ['a Heartlight cave', { rules: 'classic', rows: ['* $!'] }],
  ['a busy Deep Delve cave', rain(40, 22)],
])('an hour in %s holds under 4 MB of history', { timeout: 120_000 }, ([, level]) => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => {
    // Buffers found dead by one collection may be counted until the next.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const ticks = Math.ceil(3_600_000 / startOf(level).milliseconds);
  const before = used();
  const timeline = createTimeline(startOf(level));
  for (let tick = 0; tick < ticks; tick++) timeline.play(tick % 2 ? 'L' : 'R');
  expect(used() - before).toBeLessThan(4_000_000);
  expect(timeline.state.position).toMatchObject({ tick: ticks, outcome: 'playing' });
});
