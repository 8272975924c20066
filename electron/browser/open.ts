import { spawn } from 'node:child_process';

/** Some openers stay for as long as what they opened, so one that has not failed by now has worked. */
const VERDICT_MS = 1500;
const OPENER = { win32: 'explorer.exe', darwin: 'open' }[process.platform as string] ?? 'xdg-open';

/** Shows a URL or a folder in the system's own program for it. */
export function openWithSystem(target: string, program = OPENER): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, [target], { stdio: 'ignore', detached: true });
    child.on('error', () => reject(new Error(`${program} could not be run`)));
    // Explorer's status is 1 even when it works.
    child.on('exit', (status) =>
      status && program !== 'explorer.exe' ? reject(new Error(`${program} failed`)) : resolve(),
    );
    child.unref();
    setTimeout(resolve, VERDICT_MS).unref();
  });
}
