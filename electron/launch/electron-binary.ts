import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { APP_ROOT } from '../app-info.ts';

/** A download is abandoned after this long without any new data. */
const STALL_MS = 10_000;
const EXECUTABLE =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[process.platform as string] ?? 'electron';

/** Electron's binary if it is here already. Unlike `require('electron')`, this never starts a download. */
export function findElectron(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const folder = electronPackage();
  // The installer writes path.txt last, so without it the binary may be half unpacked.
  const dist = override || (folder && existsSync(join(folder, 'path.txt')) && join(folder, 'dist'));
  return dist && existsSync(join(dist, EXECUTABLE)) ? join(dist, EXECUTABLE) : undefined;
}

/** Downloads the binary if need be. An error's message says why it cannot be had. */
export async function obtainElectron(): Promise<string> {
  const present = findElectron();
  if (present) return present;
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) throw new Error(`Electron is not in ELECTRON_OVERRIDE_DIST_PATH (${override})`);
  const folder = electronPackage();
  if (!folder) throw new Error('The electron package is not installed');
  await download(folder);
  return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
}

/** Chromium refuses to run as root with its sandbox on, so it is turned off for root only. */
export function sandboxSwitches(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(join(APP_ROOT, 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Runs Electron's own installer in a separate temporary folder, whose size shows the download's progress. */
async function download(folder: string): Promise<void> {
  const temp = mkdtempSync(join(tmpdir(), 'heartbreaker-download-'));
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    env: { ...process.env, TMPDIR: temp, TEMP: temp, TMP: temp },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  installer.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  let last = { size: 0, time: Date.now() };
  let announced = false;
  const watch = setInterval(() => {
    const size = sizeOf(temp) + sizeOf(join(folder, 'dist'));
    if (size !== last.size) last = { size, time: Date.now() };
    else if (Date.now() - last.time > STALL_MS) installer.kill();
    if (size > 0 && !announced) console.log('Downloading Electron, this once...');
    announced ||= size > 0;
  }, 500);
  const status = await new Promise((resolve) => installer.on('close', resolve).on('error', resolve));
  clearInterval(watch);
  rmSync(temp, { recursive: true, force: true });
  if (status === 0) return;
  const reason = installer.killed ? 'no answer' : (/^\w*Error: (.+)/m.exec(errors)?.[1] ?? 'its installer failed');
  throw new Error(`Electron could not be downloaded (${reason})`);
}

function sizeOf(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isDirectory()
      ? readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0)
      : stats.size;
  } catch {
    return 0;
  }
}
