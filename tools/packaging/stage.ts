import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { FOLDER_NAMES } from '../../shared/library.ts';
import { BUILT_IN } from '../support/built-in.ts';
import { ROOT } from '../support/bundle.ts';

/** Lays out what goes into app.asar. The `heartbreaker` command is only in the npm package. */
export function stageApp(stage: string): void {
  const filter = (path: string): boolean => !path.startsWith(join(ROOT, 'dist', 'cli'));
  cpSync(join(ROOT, 'dist'), join(stage, 'dist'), { recursive: true, filter });
  const { name, productName, desktopName, version, description, license, author, type, main } = manifest;
  const app = { name, productName, desktopName, version, description, license, author, type, main };
  writeFileSync(join(stage, 'package.json'), JSON.stringify(app, null, 2));
}

/** The three folders as a package carries them. The game fills them, because it knows what the player has changed. */
export function addPlayerFolders(destination: string): void {
  for (const folder of FOLDER_NAMES)
    cpSync(join(BUILT_IN, folder, 'README.txt'), join(destination, folder, 'README.txt'));
}
