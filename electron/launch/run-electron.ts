import { spawn } from 'node:child_process';
import { APP_ROOT } from '../app-info.ts';
import { obtainElectron, sandboxSwitches } from './electron-binary.ts';
import { formatPlayOptions, type PlayOptions } from './play-options.ts';
import { onStopSignal } from './signals.ts';

/** Plays in Electron and gives the exit status, or rejects with the reason why no window could open. */
export async function runElectron(options: PlayOptions): Promise<number> {
  // The terminals of Electron-based editors set this, and it would make our Electron run as plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (
    process.platform === 'linux' &&
    !env.DISPLAY &&
    !env.WAYLAND_DISPLAY &&
    !options.switches.some((word) => word.includes('headless'))
  ) {
    throw new Error('Electron has no display to open a window on');
  }
  const child = spawn(await obtainElectron(), [APP_ROOT, ...sandboxSwitches(), ...formatPlayOptions(options)], {
    env,
    // Chromium has uses of its own for descriptors 3 and 4.
    stdio: ['ignore', 'inherit', 'pipe', 'ignore', 'ignore', 'ipc'],
  });
  let started = false;
  // Buffered at first, so that a failure to start can be reported in one line.
  let errors = '';
  child.stderr?.on('data', (chunk) => {
    if (started) process.stderr.write(chunk);
    else errors += chunk;
  });
  child.once('message', () => {
    started = true;
    process.stderr.write(errors);
  });
  onStopSignal(() => child.kill());

  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => reject(new Error(`Electron could not start (${reason})`));
    child.on('error', ({ message }) => fail(message));
    child.on('close', (status, signal) => {
      if (started || status === 0 || child.killed) resolve(status ?? 1);
      else fail(mostUsefulLine(errors) ?? `it ended with ${signal ?? `status ${status}`}`);
    });
  });
}

function mostUsefulLine(errors: string): string | undefined {
  const lines = errors.split(/\r?\n/).filter((line) => line.trim());
  const line =
    lines.find((text) => /FATAL|Missing X server|error while loading|cannot start/.test(text)) ?? lines.at(-1);
  return line?.replace(/^\[.*?\] */, '').replace(/\.$/, '');
}
