import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { createTimeline } from '../../../renderer/caves/play/timeline.ts';
import { classic } from '../../../shared/caves/classic.ts';
import { startOf } from '../../../shared/caves/engines.ts';

test('an hour in a cave holds under 4 MB of history', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => {
    // Buffers found dead by one collection may be counted until the next.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const ticks = Math.ceil(3600 * classic.ticksPerSecond);
  const before = used();
  const timeline = createTimeline(startOf({ rules: 'classic', rows: ['* $!'] }));
  for (let tick = 0; tick < ticks; tick++) timeline.play(tick % 2 ? 'L' : 'R');
  expect(used() - before).toBeLessThan(4_000_000);
  expect(timeline.state.position).toMatchObject({ tick: ticks, outcome: 'playing' });
});
