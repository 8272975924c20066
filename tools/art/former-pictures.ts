// A player's theme may hold copies of pictures that have been redrawn since. The game knows them by this list.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hashOf } from '../../electron/disk/read.ts';
import FORMER_PICTURES from '../../electron/library/former-pictures.json';
import { ROOT } from '../support/bundle.ts';
import { writeFiles } from './write-files.ts';

/** Adds each committed picture that has just been replaced or removed. */
export function listFormerPictures(): void {
  if (!existsSync(join(ROOT, '.git'))) return;
  const git = (...args: string[]): Buffer => execFileSync('git', args, { cwd: ROOT });
  const changed = git(
    'diff',
    '-z',
    '--name-only',
    '--no-renames',
    '--diff-filter=MD',
    'HEAD',
    '--',
    'textures',
    'worlds',
  );
  const paths = String(changed).split('\0');
  const entries = paths
    .filter((path) => path.endsWith('.png'))
    .map((path) => {
      const bytes = git('show', `HEAD:${path}`);
      return `${basename(path).toLowerCase()} ${bytes.length} ${hashOf(bytes)}`;
    });
  const list = [...new Set([...FORMER_PICTURES, ...entries])].sort();
  writeFiles(new Map([['electron/library/former-pictures.json', Buffer.from(`${JSON.stringify(list, null, 2)}\n`)]]));
}
