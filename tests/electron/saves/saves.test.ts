import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, type TestContext, test, vi } from 'vitest';
import { openSaves } from '../../../electron/saves/saves.ts';
import type { Problem } from '../../../shared/library.ts';
import { freshFolders } from '../../e2e/support/folders.ts';
import { marksIn, win, worded } from './wins.ts';

/** Error codes by call. Permissions would not stop root, and no test can fill the disk. */
const faults = vi.hoisted(() => new Map<string, string>());
afterEach(() => faults.clear());
vi.mock('node:fs/promises', async (original) => {
  const real = await original<Record<string, (...args: unknown[]) => unknown>>();
  const faulty =
    (name: string) =>
    async (...args: unknown[]) => {
      if (faults.has(name)) throw Object.assign(new Error(name), { code: faults.get(name) });
      return real[name](...args);
    };
  return {
    ...real,
    ...Object.fromEntries(['readFile', 'open', 'rename'].map((name) => [name, faulty(name)])),
  };
});

async function folderWith(context: TestContext, ...marks: string[]) {
  const folder = freshFolders(context).userData;
  const reports: Problem[][] = [];
  async function open() {
    const saves = await openSaves(folder, { onProblems: (problems) => reports.push(problems) });
    context.onTestFinished(() => saves.close());
    return saves;
  }
  const first = await open();
  for (const mark of marks) await first.save('progress', win(mark));
  const path = join(folder, 'progress.json');
  return { folder, path, reports, open, text: () => readFileSync(path, 'utf8') };
}

test('a new player gets the defaults, and nothing is written', async (context) => {
  const { open, folder } = await folderWith(context);
  const saves = await open();
  expect(saves.data()).toMatchObject({ settings: { speed: 1 }, progress: { levels: {} } });
  expect(saves.problems()).toEqual([]);
  expect(existsSync(folder)).toBe(false);
});

test('an acknowledged change is in readable, versioned JSON and in the backup', async (context) => {
  const { path, text } = await folderWith(context, 'a');
  expect(text()).toMatch(/^{\n {2}"format": 1,\n[\s\S]*"moves": "RRD\."/);
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe(text());
});

test('a change that changes nothing writes nothing, unless the backup is behind', async (context) => {
  const { open, folder } = await folderWith(context);
  const saves = await open();
  const [path, backup] = ['settings.json', 'settings.json.bak'].map((name) => join(folder, name));
  await saves.save('settings', { speed: 2 });
  faults.set('open', 'EROFS');
  expect(await saves.save('settings', { speed: 2 })).toBe(true);
  faults.clear();
  writeFileSync(backup, '{"format": 1}');
  await saves.save('settings', { speed: 2 });
  expect(readFileSync(backup, 'utf8')).toBe(readFileSync(path, 'utf8'));
});

test('changes made during a write are all kept, once each and in order', async (context) => {
  const { open } = await folderWith(context);
  const saves = await open();
  const marks = Array.from({ length: 200 }, (_, index) => String(index));
  for (const mark of marks) {
    void saves.save('progress', win(mark));
    await new Promise(setImmediate);
  }
  await saves.close();
  expect(marksIn(await open())).toEqual(marks);
});

test('an edit by hand survives the next save, with its unknown fields and a byte order mark', async (context) => {
  const { open, path, text } = await folderWith(context, 'a');
  const saves = await open();
  writeFileSync(path, `\uFEFF${JSON.stringify({ ...JSON.parse(text()), note: 'mine' })}`);
  await saves.save('progress', win('b'));
  expect(JSON.parse(text()).note).toBe('mine');
  expect(marksIn(saves)).toEqual(['a', 'b']);
});

describe('a damaged file', () => {
  const damages = ['', '{"format": 1, "lev', '\0\0\0\0', 'null', '[]', '{}', '{"format": 1, "levels": 7}'];
  test.for(damages)('%j is set aside and the backup restored', async (damage, context) => {
    const { open, path, folder, text } = await folderWith(context, 'a', 'b');
    const sound = text();
    writeFileSync(path, damage);
    const saves = await open();
    expect(marksIn(saves)).toEqual(['a', 'b']);
    expect(text()).toBe(sound);
    const [kept] = readdirSync(folder).filter((name) => name.includes('damaged'));
    expect(readFileSync(join(folder, kept), 'utf8')).toBe(damage);
    expect(worded(saves.problems())).toEqual([
      { file: 'progress.json', cause: 'It was damaged.', instead: expect.stringContaining(kept) },
    ]);
    expect((await open()).problems()).toEqual([]);
  });

  test('with a damaged backup keeps both, and starts afresh', async (context) => {
    const { open, path, folder } = await folderWith(context, 'a');
    for (const file of [path, `${path}.bak`]) writeFileSync(file, 'rubbish');
    const saves = await open();
    expect(worded(saves.problems())[0].instead).toContain('no usable backup');
    expect(await saves.save('progress', win('b'))).toBe(true);
    expect(readdirSync(folder).filter((name) => name.includes('damaged'))).toHaveLength(2);
    expect(marksIn(await open())).toEqual(['b']);
  });

  test('on a read-only disk is played from its backup', async (context) => {
    const { open, path, text } = await folderWith(context, 'a');
    writeFileSync(path, 'rubbish');
    faults.set('rename', 'EROFS');
    const saves = await open();
    expect(marksIn(saves)).toEqual(['a']);
    expect(worded(saves.problems())[0].cause).toContain('read-only');
    expect(text()).toBe('rubbish');
  });
});

test('a missing file comes back from its backup', async (context) => {
  const { open, path } = await folderWith(context, 'a');
  rmSync(path);
  expect(worded((await open()).problems())).toMatchObject([{ cause: 'It was missing.' }]);
  expect(marksIn(await open())).toEqual(['a']);
});

test('a folder deleted during play is written again whole', async (context) => {
  const { open, folder } = await folderWith(context, 'a');
  const saves = await open();
  rmSync(folder, { recursive: true });
  await saves.save('progress', win('b'));
  expect(marksIn(await open())).toEqual(['a', 'b']);
});

test.for(['before', 'during'])('a newer file that arrives %s play is left alone', async (when, context) => {
  const { open, path, folder, text } = await folderWith(context, 'a');
  const newer = '{"format": 999, "levels": "quite different"}';
  const early = when === 'during' ? await open() : undefined;
  writeFileSync(path, newer);
  const saves = early ?? (await open());
  expect(await saves.save('progress', win('b'))).toBe(false);
  expect(marksIn(saves)).toEqual(['a', 'b']);
  expect(worded(saves.problems())).toMatchObject([{ file: 'progress.json', cause: expect.stringContaining('newer') }]);
  expect(await saves.save('settings', { speed: 2 })).toBe(true);
  await saves.close();
  expect(text()).toBe(newer);
  expect(readdirSync(folder).join()).not.toContain('damaged');
});

test('a newer backup is left alone when it is all there is', async (context) => {
  const { open, path } = await folderWith(context, 'a');
  rmSync(path);
  writeFileSync(`${path}.bak`, '{"format": 999}');
  expect(await (await open()).save('progress', win('b'))).toBe(false);
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe('{"format": 999}');
});

test('a locked file is left alone, and gets the waiting changes by itself once it can be read', async (context) => {
  const { open, text, reports } = await folderWith(context, 'a');
  const before = text();
  faults.set('readFile', 'EBUSY');
  const saves = await open();
  expect(await saves.save('progress', win('b'))).toBe(false);
  expect(worded(saves.problems())[0].cause).toContain('locked');
  expect(text()).toBe(before);
  faults.clear();
  await expect.poll(() => reports.at(-1)).toEqual([]);
  expect(marksIn(await open())).toEqual(['a', 'b']);
});

test('a folder in the place of the file is not taken for damage', async (context) => {
  const { open, path, folder } = await folderWith(context);
  mkdirSync(path, { recursive: true });
  expect(await (await open()).save('progress', win('a'))).toBe(false);
  expect(readdirSync(folder)).toEqual(['progress.json']);
});

test.for([
  ['open', 'ENOSPC', 'The disk is full'],
  ['open', 'EROFS', 'The disk is read-only'],
  ['open', 'EACCES', 'The game does not have permission to use it'],
  ['rename', 'EPERM', 'It is locked, or the game does not have permission to use it'],
])(
  'when %s gives %s, one problem says so, a quit is warned, and closing tries again',
  async ([call, code, reason], context) => {
    const { open, text, reports, folder } = await folderWith(context, 'a');
    const before = text();
    const saves = await open();
    faults.set(call, code);
    for (const mark of ['b', 'c']) expect(await saves.save('progress', win(mark))).toBe(false);
    expect(reports.map(worded)).toMatchObject([[{ file: 'progress.json', cause: `It cannot be written. ${reason}.` }]]);
    expect(text()).toBe(before);
    expect(readdirSync(folder).sort()).toEqual(['progress.json', 'progress.json.bak']);
    expect(await saves.unsaved()).toEqual(reports[0]);
    faults.clear();
    await saves.close();
    expect(marksIn(await open())).toEqual(['a', 'b', 'c']);
  },
);
