import { join } from 'node:path';
import { expect, test } from 'vitest';
import { soak } from '../../../tools/soak/soak.ts';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';
import { needDesktop } from '../support/display.ts';
import { launch } from '../support/launch.ts';

test('a minute of random keys, clicks, resizes, drops and damaged files leaves the game whole', {
  timeout: 240_000,
}, async (context) => {
  needDesktop(context);
  need(context, findProgram('ffmpeg'), 'FFmpeg');
  // A track that is deleted while it loads is rightly not found.
  const game = await launch(context, { host: 'electron', expectedErrors: [/Failed to load resource/] });
  const { assets, root } = game.folders;
  const { samples } = await soak(game.app, { seed: 1, seconds: 60, assets, desktop: join(root, 'desktop') });
  // A minute is all warm-up, so this catches only a gross leak. Opening every screen once takes about 20 MB.
  expect(samples.at(-1).heapMegabytes).toBeLessThan(50);
  expect(samples.at(-1).nodes).toBeLessThan(6000);
});
