// `npm run soak -- [--minutes M] [--seed N]`. docs/performance.md has the method.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { _electron } from 'playwright-core';
import { obtainElectron, sandboxSwitches } from '../../electron/launch/electron-binary.ts';
import { report } from '../bench/report.ts';
import { bundleIfStale, ROOT } from '../support/bundle.ts';
import { startVirtualDisplay } from '../support/virtual-display.ts';
import { growthOf, type Sample, soak } from './soak.ts';

const FLAT = { atMost: 1.1 };

function print({ seconds, actions, megabytes, heapMegabytes, nodes }: Sample): void {
  console.log(
    `${seconds.toFixed(0)} s, ${actions} actions: ${megabytes.toFixed(0)} MB, heap ${heapMegabytes.toFixed(1)} MB, ${nodes} nodes`,
  );
}

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '20' }, seed: { type: 'string', default: '1' } },
});
await bundleIfStale();
const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-soak-'));
const assets = join(folder, 'assets');
mkdirSync(assets);
const display = await startVirtualDisplay();
const app = await _electron.launch({
  executablePath: await obtainElectron(),
  args: [ROOT, ...sandboxSwitches(), '--assets', assets, '--user-data', join(folder, 'data')],
  env: { ...process.env, DISPLAY: display.name, WAYLAND_DISPLAY: '', LANGUAGE: 'en_US' },
});
try {
  const page = await app.firstWindow();
  const errors = new Set<string>();
  page
    .on('pageerror', (error) => errors.add(error.stack ?? error.message))
    .on('crash', () => errors.add('The page crashed.'));
  // A track that is deleted while it loads is rightly not found.
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && !message.location().url.includes('/track/') && errors.add(message.text()),
  );
  app.on('console', (message) => message.type() === 'error' && errors.add(message.text()));
  const plan = { seed: Number(values.seed), seconds: Number(values.minutes) * 60, onSample: print };
  const { samples, screens } = await soak(app, { ...plan, assets, desktop: join(folder, 'desktop') }).finally(() => {
    for (const error of errors) console.error(error);
  });
  const visits = [...screens].sort((a, b) => b[1] - a[1]).map(([name, actions]) => `${name} ${actions}`);
  console.log(`Actions by screen: ${visits.join('; ')}`);
  report('errors', errors.size, '', { atMost: 0 });
  report('growth of all memory', growthOf(samples, 'megabytes'), 'x', FLAT);
  report("growth of the page's heap", growthOf(samples, 'heapMegabytes'), 'x', FLAT);
} finally {
  await app.close();
  display.stop();
  rmSync(folder, { recursive: true, force: true });
}
