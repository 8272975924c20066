import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { TestContext } from 'vitest';

/** Contents by relative path, such as `{ 'levels/mine.xml': '...' }`. */
export type Files = Record<string, string | Uint8Array>;

export interface Folders {
  /** Holds the other two, and is the game's working directory. */
  root: string;
  assets: string;
  userData: string;
}

/** Empty folders that last until the test ends. */
export function freshFolders(context: TestContext): Folders {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'heartbreaker-test-')));
  context.onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 10 }));
  const folders = { root, assets: join(root, 'assets'), userData: join(root, 'user-data') };
  mkdirSync(folders.assets);
  return folders;
}

export function writeFiles(folder: string, files: Files = {}) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
