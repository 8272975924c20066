import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, type TestContext, test, vi } from 'vitest';
import { writeAtomically } from '../../../electron/disk/atomic-write.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, open: vi.fn(real.open), rename: vi.fn(real.rename) };
});
afterEach(() => vi.resetAllMocks());

const failure = (code: string) => Object.assign(new Error(code), { code });

function folderWith(context: TestContext, others = {}) {
  const folder = join(realpathSync(freshFolders(context).root), 'place');
  writeFiles(folder, { a: 'old', ...others });
  const files = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  return { folder, path: join(folder, 'a'), files };
}

test('a rename that a scanner holds up is tried again, and then the folder is synced', async (context) => {
  const { folder, path, files } = folderWith(context);
  vi.mocked(rename).mockRejectedValueOnce(failure('EPERM')).mockRejectedValueOnce(failure('EBUSY'));
  expect(await writeAtomically(path, 'new')).toBe(true);
  expect(files()).toEqual({ a: 'new' });
  expect(open).toHaveBeenLastCalledWith(folder, 'r');
});

test.for([
  ['EBUSY', 5],
  ['EIO', 1],
] as const)('a lasting %s fails after %i tries and leaves nothing behind', async ([code, tries], context) => {
  const { path, files } = folderWith(context);
  vi.mocked(rename).mockRejectedValue(failure(code));
  await expect(writeAtomically(path, 'new')).rejects.toThrow(code);
  expect(rename).toHaveBeenCalledTimes(tries);
  expect(files()).toEqual({ a: 'old' });
});

test.for([0o600, 0o666, 0o750])('a file of mode %i keeps it', async (mode, context) => {
  const { path, files } = folderWith(context);
  chmodSync(path, mode);
  const before = statSync(path).mode;
  await writeAtomically(path, 'new');
  expect([files(), statSync(path).mode]).toEqual([{ a: 'new' }, before]);
});

test('a write can still be called off between tries', async (context) => {
  const { path, files } = folderWith(context);
  vi.mocked(rename).mockRejectedValueOnce(failure('EBUSY'));
  const answers = [true, false];
  expect(await writeAtomically(path, 'new', async () => answers.shift() === true)).toBe(false);
  expect(files()).toEqual({ a: 'old' });
});

test("a dead writer's draft goes, and a live one's stays", async (context) => {
  const draftOf = (pid: number) => `.heartbreaker-${pid}-0a.tmp`;
  const kept = { [draftOf(process.ppid)]: 'in use', 'mine.tmp': 'mine' };
  const { path, files } = folderWith(context, { ...kept, [draftOf(spawnSync(process.execPath, ['-v']).pid)]: 'half' });
  await writeAtomically(path, 'new');
  expect(files()).toEqual({ a: 'new', ...kept });
});
