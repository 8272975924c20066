import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Readable } from 'node:stream';

export interface VirtualDisplay {
  /** For DISPLAY. */
  name: string;
  stop(): void;
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Starts Xvfb on a free display, with openbox if there is one: focus and full screen need a window manager. */
export async function startVirtualDisplay(...extraOptions: string[]): Promise<VirtualDisplay> {
  const options = ['-displayfd', '3', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset', ...extraOptions];
  const server = spawn('Xvfb', options, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const children = [server];
  const stop = (): void => {
    for (const child of children) child.kill();
  };
  process.once('exit', stop);
  const name = `:${await firstOutput(server, server.stdio[3] as Readable)}`;
  if (findProgram('openbox')) {
    const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
      env: { ...process.env, DISPLAY: name },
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
