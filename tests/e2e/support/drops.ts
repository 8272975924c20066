import { join } from 'node:path';
import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import type { TestContext } from 'vitest';
import { type Files, freshFolders, writeFiles } from './folders.ts';
import type { Game } from './launch.ts';

/** Drags real files onto the window. A path with a slash brings its whole top folder. */
export async function drop(context: TestContext, { page }: Game, files: Files) {
  const desktop = freshFolders(context).assets;
  writeFiles(desktop, files);
  const paths = [...new Set(Object.keys(files).map((name) => join(desktop, name.split('/')[0])))];
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data });
  await session.detach();
}

export async function zip(files: Files, options = {}) {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, ...options });
  for (const [name, contents] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return Buffer.from(await (await writer.close()).arrayBuffer());
}
