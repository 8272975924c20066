import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import open from 'open';

/** Some openers keep running until the opened program ends, so one that has not failed by now counts as a success. */
const FAILS_WITHIN_MS = 1500;

const openingFolders: string[] = [];

/** BROWSER names another program, or `none`, as it does for many other tools. */
export async function openBrowser(url: string): Promise<void> {
  const program = process.env.BROWSER;
  if (program === 'none') return;
  const file = pathToFileURL(writeOpeningFile(url)).href;
  // On macOS, the `open` library would take BROWSER for the name of an application.
  await succeeded(program ? spawn(program, [file], { stdio: 'ignore', detached: true }) : await openFile(file));
}

/** Other accounts can read a program's arguments, so the secret address goes to the browser in a private file. */
function writeOpeningFile(url: string): string {
  // Ubuntu's browsers are snaps, which see neither /tmp nor hidden folders.
  const parent = process.platform === 'linux' && existsSync(join(homedir(), 'snap')) ? homedir() : tmpdir();
  const folder = mkdtempSync(join(parent, 'heartbreaker-opening-'));
  openingFolders.push(folder);
  const file = join(folder, 'heartbreaker.html');
  writeFileSync(file, `<!doctype html><meta http-equiv="refresh" content="0; url=${url}">`, { mode: 0o600 });
  return file;
}

export function removeOpeningFiles(): void {
  for (const folder of openingFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export async function openPath(path: string): Promise<void> {
  await succeeded(await openFile(pathToFileURL(path).href));
}

function openFile(url: string): Promise<ChildProcess> {
  // On Windows the library hands this to PowerShell, which would expand a `$`.
  return open(url.replaceAll('$', '%24'));
}

function succeeded(opener: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    opener.on('error', reject);
    opener.on('exit', (status) => (status ? reject(new Error(`${opener.spawnfile}: ${status}`)) : resolve()));
    opener.unref();
    setTimeout(resolve, FAILS_WITHIN_MS).unref();
  });
}
