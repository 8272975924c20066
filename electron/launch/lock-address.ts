// The lock is a listening socket, because the system closes one however its owner ends. It lies outside the
// data folder, which may be read-only, full, or too deep for a socket's path.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import type { Server } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';

interface Claim {
  /** The addresses of other processes that claim the same folder. They may have ended. */
  rivals: string[];
  withdraw(): void;
}

export async function claimFolder(server: Server, userData: string): Promise<Claim> {
  const key = createHash('sha256').update(realPath(userData)).digest('hex').slice(0, 20);
  return process.platform === 'win32' ? claimPipe(server, key) : claimSocket(server, key);
}

/** Clears away the socket file of a killed owner. No name is used twice, so this cannot hit a new claim. */
export function forgetClaim(address: string): void {
  if (process.platform !== 'win32') rmSync(address, { force: true });
}

/** Windows lets one process at a time make a pipe of a given name. */
async function claimPipe(server: Server, key: string): Promise<Claim> {
  const address = `\\\\.\\pipe\\heartbreaker-${key}`;
  try {
    await once(server.listen(address), 'listening');
    return { rivals: [], withdraw: () => void server.close() };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return { rivals: [address], withdraw: () => {} };
  }
}

/** Each process creates its socket before it looks for others, so two that start together cannot miss each other. */
async function claimSocket(server: Server, key: string): Promise<Claim> {
  const folder = privateFolder();
  const id = randomBytes(6).toString('hex');
  const address = join(folder, `${key}-${id}`);
  // It gets its final name only once it listens, or another process might delete it as dead.
  await once(server.listen(join(folder, id)), 'listening');
  renameSync(join(folder, id), address);
  return {
    rivals: readdirSync(folder)
      .filter((name) => name.startsWith(key) && name !== basename(address))
      .map((name) => join(folder, name)),
    withdraw(): void {
      forgetClaim(address);
      server.close();
    },
  };
}

function privateFolder(): string {
  const user = process.getuid?.();
  // /tmp comes first because TMPDIR may differ between a terminal and the desktop.
  for (const parent of ['/tmp', tmpdir(), join(homedir(), '.cache')]) {
    const folder = join(parent, `heartbreaker-${user}`);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const stats = lstatSync(folder);
      if (stats.isDirectory() && stats.uid === user) return folder;
    } catch {
      // Try the next folder.
    }
  }
  throw new Error('no folder for temporary files can be written');
}

/** Gives the same result whether or not the folder exists yet. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}
