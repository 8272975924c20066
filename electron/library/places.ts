import { mkdtemp, readdir, rmdir } from 'node:fs/promises';
import { dirname, join, posix, resolve, win32 } from 'node:path';
import { foldName } from '../../shared/file-names.ts';
import { FOLDER_NAMES } from '../../shared/library.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { codeOf } from '../disk/errors.ts';

export interface LaunchPaths {
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
  execPath: string;
  packaged: boolean;
  /** Holds package.json and dist: a checkout, an npm install or app.asar. */
  appRoot: string;
  userData: string;
  assets?: string;
}

/** A folder that may hold the three folders. */
export interface Place {
  root: string;
  role: 'home' | 'other' | 'built-in';
}

export interface Places {
  home: Place;
  /** Home, then the other place if there is one. */
  players: Place[];
  builtIn: Place;
  userData: string;
  /** Whether the game keeps copies of its own files in home. */
  seeded: boolean;
}

interface Beside {
  root: string;
  use: 'seeded' | 'as-it-is' | 'never-created';
}

export function besideExecutable(where: LaunchPaths): Beside | undefined {
  const { platform, env, execPath, appRoot } = where;
  const path = platform === 'win32' ? win32 : posix;
  if (where.assets !== undefined) return { root: path.resolve(where.assets), use: 'as-it-is' };
  if (!where.packaged) {
    return appRoot.split(/[\\/]/).includes('node_modules') ? undefined : { root: appRoot, use: 'as-it-is' };
  }
  if (env.PORTABLE_EXECUTABLE_DIR) return { root: env.PORTABLE_EXECUTABLE_DIR, use: 'seeded' };

  if (platform === 'darwin') return { root: path.resolve(execPath, '../../../..'), use: 'never-created' };
  return { root: path.dirname(execPath), use: 'seeded' };
}

/** Tries a real write, because on Windows `access` ignores a folder's permissions. */
async function canWrite(folder: string): Promise<boolean> {
  try {
    const probe = await mkdtemp(join(folder, '.heartbreaker-'));
    await rmdir(probe).catch(() => undefined);
    return true;
  } catch (error) {
    // A disk that is full today must not move the player's home.
    if (['ENOSPC', 'EDQUOT'].includes(codeOf(error))) return true;
    return codeOf(error) === 'ENOENT' && dirname(folder) !== folder && canWrite(dirname(folder));
  }
}

async function canBeHome({ root, use }: Beside): Promise<boolean> {
  if (use === 'never-created') {
    const names = (await readdir(root).catch(() => [])).map(foldName);
    if (!FOLDER_NAMES.every((name) => names.includes(name))) return false;
  }
  return canWrite(root);
}

export async function findPlaces(where: LaunchPaths): Promise<Places> {
  const beside = besideExecutable(where);
  const roots = [resolve(where.userData)];
  if (beside && (await realPathOf(beside.root)) !== (await realPathOf(roots[0]))) {
    if (await canBeHome(beside)) roots.unshift(beside.root);
    else roots.push(beside.root);
  }
  const players = roots.map((root, index): Place => ({ root, role: index === 0 ? 'home' : 'other' }));
  return {
    home: players[0],
    players,
    builtIn: { root: join(where.appRoot, 'dist', 'built-in'), role: 'built-in' },
    userData: resolve(where.userData),
    seeded: beside?.use !== 'as-it-is',
  };
}
