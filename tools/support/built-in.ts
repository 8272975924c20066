// Lays out the game's own files in dist. They come from git, because a checkout's folders may hold a player's files.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from '../../electron/disk/read.ts';
import { INDEX_NAME, type Index } from '../../electron/library/own-files.ts';
import { EFFECT_NAMES, REQUIRED_TEXTURES } from '../../shared/asset-names.ts';
import { FOLDER_NAMES } from '../../shared/library.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT_IN = join(ROOT, 'dist', 'built-in');
const STAMP = join(ROOT, 'dist', '.built-in');
/** These are not the player's to change. */
const INNER_FOLDERS = ['worlds', 'music'].filter((name) => existsSync(join(ROOT, name)));
const SHIPPED = new RegExp(
  `^(\\w+/README\\.txt|levels/\\d\\d-[\\w-]+\\.\\w+|textures/(${REQUIRED_TEXTURES.join('|')})\\.png|sounds/(${EFFECT_NAMES.join('|')})\\.wav)$`,
);

export function layOutBuiltIn(): void {
  const stamp = currentStamp();
  if (existsSync(join(BUILT_IN, INDEX_NAME)) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;
  mkdirSync(BUILT_IN, { recursive: true });
  // Without git, only the first build copies the folders, because later they may hold a player's files.
  if (!copyFromGit() && !existsSync(join(BUILT_IN, 'levels'))) {
    for (const file of FOLDER_NAMES.flatMap((name) => filesIn(join(ROOT, name), ROOT)))
      if (SHIPPED.test(file)) cpSync(join(ROOT, file), join(BUILT_IN, file));
  }
  for (const name of INNER_FOLDERS) {
    rmSync(join(BUILT_IN, name), { recursive: true, force: true });
    cpSync(join(ROOT, name), join(BUILT_IN, name), { recursive: true });
  }
  writeIndex(BUILT_IN);
  writeFileSync(STAMP, stamp);
}

export function writeIndex(folder: string): void {
  const index: Index = {};
  for (const file of filesIn(folder).filter((name) => name !== INDEX_NAME)) {
    const bytes = readFileSync(join(folder, file));
    index[file] = { hash: hashOf(bytes), size: bytes.length };
  }
  writeFileSync(join(folder, INDEX_NAME), JSON.stringify(index));
}

/** Sorted, with forward slashes. */
export function filesIn(folder: string, base = folder): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(base, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** The files as they were last added or committed. */
function copyFromGit(): boolean {
  try {
    const git = (args: string[], input?: string): string =>
      execFileSync('git', args, { cwd: ROOT, input, encoding: 'utf8', stdio: 'pipe' });
    const files = git(['ls-files', '-z', '--', ...FOLDER_NAMES])
      .split('\0')
      .filter((file) => SHIPPED.test(file));
    if (files.length === 0 || !existsSync(join(ROOT, '.git'))) return false;
    for (const name of FOLDER_NAMES) rmSync(join(BUILT_IN, name), { recursive: true, force: true });
    git(['checkout-index', `--prefix=${BUILT_IN}/`, '-z', '--stdin'], files.join('\0'));
    return true;
  } catch {
    return false;
  }
}

function currentStamp(): string {
  const files = INNER_FOLDERS.flatMap((name) => filesIn(join(ROOT, name), ROOT));
  // In a linked work tree .git is a file that names the real folder.
  const link =
    statSync(join(ROOT, '.git'), { throwIfNoEntry: false })?.isFile() && readFileSync(join(ROOT, '.git'), 'utf8');
  const gitIndex = join(link ? link.replace('gitdir:', '').trim() : '.git', 'index');
  const times = [gitIndex, ...files].map(
    (file) => `${file} ${statSync(resolve(ROOT, file), { throwIfNoEntry: false })?.mtimeMs}`,
  );
  return hashOf(times.join('\n'));
}
