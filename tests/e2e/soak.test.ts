import { expect, test } from 'vitest';
import { soak } from '../../tools/soak/soak.ts';
import { findProgram } from '../../tools/support/virtual-display.ts';
import { need } from '../support/reference.ts';
import { needDesktop } from './support/display.ts';
import { launch } from './support/launch.ts';

test('a minute of random keys, clicks, resizes and damaged files leaves the game whole', {
  timeout: 240_000,
}, async (context) => {
  needDesktop(context);
  need(context, findProgram('ffmpeg'), 'FFmpeg');
  // A track that is deleted while it loads is rightly not found.
  const game = await launch(context, { host: 'electron', expectedErrors: [/Failed to load resource/] });
  const resize = (width, height) =>
    game.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
  const samples = await soak({ page: game.page, pid: game.pid, assets: game.folders.assets, resize }, 1, 60);
  // A minute is all warm-up, so this catches only a gross leak. The title screen by itself has about 100 nodes.
  expect(samples.at(-1).heapMegabytes).toBeLessThan(25);
  expect(samples.at(-1).nodes).toBeLessThan(2000);
});
