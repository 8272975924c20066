import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { FOLDER_NAMES } from '../../shared/library.ts';
import { ROOT } from '../support/bundle.ts';

/** npm packs the folders as they are, and its patterns cannot tell a player's Stone.png from the game's. */
function changedAssets(): string {
  const patterns = manifest.files.filter((pattern) => FOLDER_NAMES.some((name) => pattern.startsWith(`${name}/`)));
  const pathspecs = patterns.map((pattern) => `:(glob,icase)${pattern}`);
  const args = ['status', '--porcelain', '--untracked-files=all', '--ignored', '--', ...pathspecs];
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
}

const changed = existsSync(join(ROOT, '.git')) ? changedAssets() : '';
if (changed) {
  console.error(`These would ship as the game's own, but differ from the last commit:\n${changed}`);
  console.error('Commit them, move them away, or pack a fresh clone.');
  process.exitCode = 1;
}
