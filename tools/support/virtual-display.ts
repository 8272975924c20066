import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';

export interface VirtualDisplay {
  /** For DISPLAY. */
  name: string;
  stop(): void;
}

export interface System {
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
  exists(path: string): boolean;
}

export const THIS_SYSTEM: System = { platform: process.platform, env: process.env, exists: existsSync };

export function findProgram(name: string, { platform, env, exists } = THIS_SYSTEM): string | undefined {
  const [path, ending] = platform === 'win32' ? [win32, '.exe'] : [posix, ''];
  const folders = (env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.join(folder, name + ending)).find((file) => exists(file));
}

/** Starts Xvfb on a free display, with openbox if there is one: focus and full screen need a window manager. */
export async function startVirtualDisplay(...extraOptions: string[]): Promise<VirtualDisplay> {
  const screen = `${process.env.HEARTBREAKER_SCREEN || '1920x1080'}x24`;
  const options = ['-displayfd', '3', '-screen', '0', screen, '-nolisten', 'tcp', '-noreset', ...extraOptions];
  const server = spawn('Xvfb', options, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const children = [server];
  const stop = (): void => {
    for (const child of children) child.kill();
  };
  process.once('exit', stop);
  const name = `:${await firstOutput(server, server.stdio[3] as Readable)}`;
  const env = { ...process.env, DISPLAY: name };
  // The first faked key changes the server's keyboard. Openbox would then bind its keys again, and could miss one meanwhile.
  if (findProgram('xdotool')) await promisify(execFile)('xdotool', ['key', 'shift'], { env });
  if (findProgram('openbox')) {
    const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.unshift(manager);
    await firstOutput(manager, manager.stdout);
  }
  return { name, stop };
}

async function firstOutput(child: ChildProcess, stream: Readable): Promise<string> {
  const [output] = await Promise.race([once(stream, 'data'), once(stream, 'end')]);
  if (!output) throw new Error(`${child.spawnfile} could not start.`);
  return String(output).trim();
}
