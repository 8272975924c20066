import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type AfterPackContext, build, type Configuration, Platform } from 'electron-builder';
import manifest from '../../package.json' with { type: 'json' };
import { BUILT_IN } from '../support/built-in.ts';
import { ROOT } from '../support/bundle.ts';
import { buildDeb } from './deb.ts';
import { FILE_TYPES } from './file-types.ts';
import { installerScript } from './installer-script.ts';
import { NOTICES_NAME, thirdPartyNotices } from './notices.ts';
import type { Runtime } from './runtime.ts';
import { addPlayerFolders, stageApp } from './stage.ts';

export interface PackageOptions {
  /** electron-builder's names. With none, all for this system. */
  targets: string[];
  output: string;
  runtime?: Runtime;
}

const WINDOWS_TARGETS = ['nsis', 'portable', 'zip'];

/** The zip includes the three folders and the installer must not, so Windows packs the app once for each. */
function passesFor(targets: string[]): string[][] {
  // The deb is made afterwards, of the unpacked folder.
  if (targets.includes('deb')) return [targets.map((target) => (target === 'deb' ? 'dir' : target))];
  if (process.platform !== 'win32') return [targets];
  return (targets.length > 0 ? targets : WINDOWS_TARGETS).map((target) => [target]);
}

function configure({ targets, output, runtime }: PackageOptions, work: string): Configuration {
  const stage = join(work, 'app');
  const script = join(work, 'installer.nsh');
  return {
    directories: { app: stage, output },
    files: [...manifest.files, `!dist/${NOTICES_NAME}`],
    electronDist: runtime?.folder,
    electronVersion: runtime?.version,
    // Windows has its file types from this script.
    nsis: { include: script },
    linux: { fileAssociations: FILE_TYPES },
    mac: { fileAssociations: FILE_TYPES },
    // Every library is bundled, so there are no node_modules to rebuild or collect.
    beforeBuild: async () => false,
    beforePack({ packager }): void {
      const fuses = packager.config.electronFuses ?? {};
      // Playwright attaches through --inspect.
      if (targets.includes('dir')) fuses.enableNodeCliInspectArguments = true;
      // Electron 25 has no such fuse.
      if (runtime?.old) delete fuses.grantFileProtocolExtraPrivileges;
    },
    afterPack: (context) => finishProgram(context, script),
  };
}

function finishProgram({ appOutDir, packager, targets }: AfterPackContext, script: string): void {
  const resources = packager.getResourcesDir(appOutDir);
  // electron-builder leaves this in an Electron that it did not download.
  rmSync(join(resources, 'default_app.asar'), { force: true });
  const onMac = packager.platform === Platform.MAC;
  const licences = onMac ? resources : appOutDir;
  copyFileSync(join(ROOT, 'LICENSE'), join(licences, 'LICENSE.txt'));
  writeFileSync(join(licences, NOTICES_NAME), thirdPartyNotices());
  if (targets.some(({ name }) => name === 'nsis')) writeFileSync(script, installerScript(appOutDir, BUILT_IN));
  else if (!onMac) addPlayerFolders(appOutDir);
}

/** Packages dist for the system that this runs on. */
export async function buildPackages(options: PackageOptions): Promise<void> {
  if (options.targets.includes('deb') && process.platform !== 'linux') throw new Error('The deb is made on Linux.');
  const work = mkdtempSync(join(tmpdir(), 'heartbreaker-package-'));
  try {
    stageApp(join(work, 'app'));
    for (const targets of passesFor(options.targets)) {
      await build({
        projectDir: ROOT,
        targets: Platform.current().createTarget(targets.length > 0 ? targets : null),
        config: configure(options, work),
        publish: 'never',
      });
    }
    if (options.targets.includes('deb') || (options.targets.length === 0 && process.platform === 'linux')) {
      const unpacked = join(
        options.output,
        process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
      );
      console.log(`Made ${await buildDeb(unpacked, work, options.output)}`);
    }
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
