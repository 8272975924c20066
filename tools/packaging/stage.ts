import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { README, readBuiltIn } from '../../electron/library/built-in.ts';
import type { Place } from '../../electron/library/places.ts';
import manifest from '../../package.json' with { type: 'json' };
import { FOLDER_NAMES } from '../../shared/library.ts';
import { ROOT } from '../support/bundle.ts';

/** Lays out what goes into app.asar. A checkout's folders are also a player's, so they come from its last commit. */
export async function stageApp(stage: string): Promise<void> {
  cpSync(join(ROOT, 'dist'), join(stage, 'dist'), { recursive: true });
  const checkout: Place = { root: ROOT, role: 'home' };
  const files = await readBuiltIn({ home: checkout, players: [checkout], builtIn: checkout, seeded: false });
  for (const folder of FOLDER_NAMES) mkdirSync(join(stage, folder));
  for (const { folder, name, bytes } of files) writeFileSync(join(stage, folder, name), bytes);
  const { name, productName, version, description, license, author, type, main } = manifest;
  const app = { name, productName, version, description, license, author, type, main };
  writeFileSync(join(stage, 'package.json'), JSON.stringify(app, null, 2));
}

/** The three folders as a package carries them. The game fills them, because it knows what the player has changed. */
export function addPlayerFolders(stage: string, destination: string): void {
  for (const folder of FOLDER_NAMES) cpSync(join(stage, folder, README), join(destination, folder, README));
}
