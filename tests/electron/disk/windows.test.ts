// Writing to a Windows disk, as libuv reports one.
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeAtomically } from '../../../electron/disk/atomic-write.ts';
import { KeptFiles } from '../../../electron/home/kept-files.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';

const disk = vi.hoisted(() => ({ root: '', heldRenames: 0 }));
vi.mock('node:path', async (original) => {
  const real = await original();
  return { ...real, dirname: (path) => (path === disk.root ? path : real.dirname(path)) };
});
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const refuse = () => Promise.reject(Object.assign(new Error('EPERM'), { code: 'EPERM' }));
  return {
    ...real,
    mkdir: (path, options) => (path === disk.root ? refuse() : real.mkdir(path, options)),
    rename: (from, to) => (disk.heldRenames-- > 0 ? refuse() : real.rename(from, to)),
    async open(path, flags = 'r', mode) {
      if (flags === 'r+' && !(statSync(path).mode & 0o200)) return refuse();
      return Object.assign(await real.open(path, flags, mode), flags === 'r' && { sync: refuse });
    },
  };
});

test("a file is written at a drive's root, as on a USB stick", async (context) => {
  disk.root = freshFolders(context).assets;
  const path = join(disk.root, 'record.json');
  expect(dirname(dirname(path))).toBe(disk.root);
  await writeAtomically(path, 'written');
  expect(readFileSync(path, 'utf8')).toBe('written');
});

test('a read-only file is kept, though a scanner holds its folder for a moment', async (context) => {
  const { assets, userData } = freshFolders(context);
  writeFiles(assets, { 'mine.xml': 'mine' });
  chmodSync(join(assets, 'mine.xml'), 0o444);
  disk.heldRenames = 2;
  const kept = new KeptFiles(userData);
  await kept.keep(join(assets, 'mine.xml'), ['levels', 'mine.xml']);
  expect((await kept.list()).map(({ path }) => readFileSync(path, 'utf8'))).toEqual(['mine']);
});
