import { type ChildProcess, spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import open from 'open';

/** Some openers stay for as long as what they opened, so one that has not failed by now has worked. */
const FAILS_WITHIN_MS = 1500;

/** BROWSER names another program, or `none`, as it does for many other tools. */
export async function openBrowser(url: string): Promise<void> {
  const program = process.env.BROWSER;
  if (program === 'none') return;
  // The library would take the name for an application's on macOS.
  await succeeded(program ? spawn(program, [url], { stdio: 'ignore', detached: true }) : await open(url));
}

export async function openFolder(path: string): Promise<void> {
  // On Windows the library hands this to PowerShell, which would expand a `$`.
  await succeeded(await open(pathToFileURL(path).href.replaceAll('$', '%24')));
}

function succeeded(opener: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    opener.on('error', reject);
    opener.on('exit', (status) => (status ? reject(new Error(`${opener.spawnfile}: ${status}`)) : resolve()));
    opener.unref();
    setTimeout(resolve, FAILS_WITHIN_MS).unref();
  });
}
