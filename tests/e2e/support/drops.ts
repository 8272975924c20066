import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { dragIn } from '../../../tools/support/drops.ts';
import { type Files, freshFolders, writeFiles } from './folders.ts';
import type { Game } from './launch.ts';

export { zip } from '../../../tools/support/drops.ts';

/** Drags real files onto the window. A path with a slash brings its whole top folder. */
export async function drop(context: TestContext, { page }: Game, files: Files, at?: { x: number; y: number }) {
  const desktop = freshFolders(context).assets;
  writeFiles(desktop, files);
  await dragIn(page, [...new Set(Object.keys(files).map((name) => join(desktop, name.split('/')[0])))], at);
}
