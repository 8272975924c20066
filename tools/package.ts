import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { overridingRuntime } from './packaging/runtime.ts';
import { bundleIfStale, ROOT } from './support/bundle.ts';

/** Not AppImage or snap, whose launchers turn Chromium's sandbox off. */
const TARGETS = ['deb', 'tar.gz', 'nsis', 'portable', 'zip', 'dmg'];

const command = new Command('npm run package --')
  .addArgument(new Argument('[TARGET...]', 'by default, every package for this system').choices(TARGETS))
  .option('--dir', 'make only the unpacked folder, as a test build')
  .option('--test', 'accept an old Electron in ELECTRON_OVERRIDE_DIST_PATH')
  .option('--output <DIR>', 'where the packages go, in place of release')
  .parse();
const { dir, test, output } = command.opts();

try {
  const runtime = overridingRuntime();
  if (runtime?.old && !dir && !test) {
    throw new Error(
      `ELECTRON_OVERRIDE_DIST_PATH holds Electron ${runtime.version}, which is too old to hand to players. ` +
        'Unset it, or make test packages with `npm run package -- --test`.',
    );
  }
  await bundleIfStale();
  const { buildPackages } = await import('./packaging/build-packages.ts');
  await buildPackages({
    targets: dir ? ['dir'] : command.args,
    output: output ? resolve(process.env.INIT_CWD ?? '.', output) : join(ROOT, 'release'),
    runtime,
  });
} catch (error) {
  command.error(`Packaging failed. ${(error as Error).message}`);
}
