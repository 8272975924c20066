import { execFile } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILT_IN, filesIn } from '../../../tools/support/built-in.ts';
import { ROOT } from '../../../tools/support/bundle.ts';
import { writeFiles } from './folders.ts';

const SOURCES = ['electron', 'renderer', 'shared', 'tools'];

/** What a developer who also plays may have in a checkout. */
export const DROPPED = {
  'sounds/song.mp3': 'music',
  'sounds/album/song.wav': 'music',
  'levels/LEVELS.HL': 'levels',
  'levels/mine.xml': 'levels',
};

/** Runs a command line as a user would type it, free of the npm and git that started the tests. */
export function shell(line: string, cwd: string, env: Record<string, string> = {}) {
  const own = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|GIT_)/i.test(name));
  return promisify(execFile)(line, { shell: true, cwd, env: { ...Object.fromEntries(own), ...env } });
}

/** A checkout of today's sources, built and committed, that a test may make a mess of. */
export async function copyCheckout(folder: string) {
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  cpSync(BUILT_IN, folder, { recursive: true });
  const topFiles = readdirSync(ROOT).filter((name) => /^(LICENSE|\.gitignore|.+\.(json|yml|ts))$/.test(name));
  for (const name of [...SOURCES, ...topFiles]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const git = 'git -c user.name=Tests -c user.email= -c commit.gpgsign=false -c core.autocrlf=false';
  await shell(`git init -q && ${git} add levels textures sounds && ${git} commit -qm Assets --no-verify`, folder);
  const ownFiles = assetsIn(folder);
  writeFiles(folder, DROPPED);
  return ownFiles;
}

/** Every file in the three folders, such as `levels/README.txt`, sorted. */
export function assetsIn(home: string) {
  return ['levels', 'textures', 'sounds'].flatMap((name) => filesIn(join(home, name), home)).sort();
}
