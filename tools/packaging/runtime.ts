import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

/** An unpacked Electron to build with, in place of the one that electron-builder would download. */
export interface Runtime {
  folder: string;
  version: string;
  /** Of an earlier major version than the one that players get. */
  old: boolean;
}

const majorOf = (version: string): number => Number(/\d+/.exec(version)?.[0]);

export function overridingRuntime(): Runtime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const file = join(folder, 'version');
  if (!existsSync(file)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH holds no Electron: ${file} is missing.`);
  const version = readFileSync(file, 'utf8').trim().replace(/^v/, '');
  return { folder: resolve(folder), version, old: !(majorOf(version) >= majorOf(manifest.devDependencies.electron)) };
}
