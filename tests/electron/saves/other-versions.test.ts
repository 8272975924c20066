// Files that an earlier or a later version wrote.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, type TestContext, test } from 'vitest';
import { placementDocument } from '../../../electron/desktop/placement.ts';
import { formatSaved, parseSaved } from '../../../electron/saves/file-format.ts';
import { SavedFile } from '../../../electron/saves/saved-file.ts';
import { DOCUMENTS } from '../../../shared/saves/documents.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';
import { KEY, win, worded } from './wins.ts';

const ALL = { ...DOCUMENTS, window: placementDocument };
const fixtureOf = (name: string, format = 1) =>
  new URL(`../../fixtures/saves/format-${format}/${name}.json`, import.meta.url);
const LATER_WIN = { ...win('later').win, rules: 'quicksand', moves: 'r3~', depth: [4, { seed: 9 }] };

async function opened(context: TestContext, document, fields: object) {
  const folder = freshFolders(context).userData;
  const path = join(folder, 'saved.json');
  writeFiles(folder, { 'saved.json': JSON.stringify({ format: 1, ...fields }) });
  const file = new SavedFile(path, document);
  context.onTestFinished(() => file.close());
  await file.sync();
  return { file, folder, onDisk: () => JSON.parse(readFileSync(path, 'utf8')) };
}

test('wins and levels that are not understood keep their places, and the others count', async (context) => {
  const [a, b, c, d] = [...'abcd'].map((mark) => win(mark).win);
  const levels = { [KEY]: { name: 'First', wins: [LATER_WIN, a, 7, b] }, 'cave:3': { wins: [LATER_WIN] } };
  const { file, folder, onDisk } = await opened(context, DOCUMENTS.progress, { levels, bookmark: 'home' });
  expect(file.data).toEqual({ levels: { [KEY]: { name: 'First', wins: [a, b] } } });
  expect(worded(file.problems)).toMatchObject([{ cause: expect.stringContaining('does not understand 4 of its') }]);
  for (const mark of 'cd') await file.save(win(mark));
  levels[KEY].wins.push(c, d);
  expect(onDisk()).toEqual({ format: 1, levels, bookmark: 'home' });
  expect(readdirSync(folder).sort()).toEqual(['saved.json', 'saved.json.bak']);
});

test('a record whose place is taken is kept beside it, once', async (context) => {
  const { file, onDisk } = await opened(context, DOCUMENTS.progress, { levels: { [KEY]: [LATER_WIN] } });
  for (const mark of 'ab') await file.save(win(mark));
  expect(onDisk().levels[KEY].wins).toHaveLength(2);
  expect(onDisk().displaced).toEqual([{ path: ['levels', KEY], value: [LATER_WIN] }]);
  expect(file.problems).toEqual([]);
});

test('a setting that is not understood plays as its default, and stays until the player chooses', async (context) => {
  const stored = { speed: 8, reducedMotion: 'gentle', glide: false, keys: { hint: ['KeyJ'], snap: { pad: 2 } } };
  const { file, onDisk } = await opened(context, DOCUMENTS.settings, stored);
  expect(file.data).toMatchObject({ speed: 1, reducedMotion: 'system', glide: false, keys: { hint: ['KeyJ'] } });
  await file.save({ musicOn: false, keys: { pause: ['KeyO'] } });
  expect(onDisk()).toMatchObject({ ...stored, musicOn: false });
  await file.save({ speed: 2 });
  expect(onDisk()).toMatchObject({ ...stored, speed: 2 });
});

test('window.json keeps what it does not understand when the window moves', async (context) => {
  const bounds = { x: 1, y: 2, width: 900, height: 600 };
  const stored = { bounds: { ...bounds, display: 'B' }, fullScreen: 'borderless' };
  const { file, onDisk } = await opened(context, placementDocument, stored);
  await file.save({ bounds: { ...bounds, x: 50 }, maximized: false, fullScreen: false });
  expect(onDisk()).toMatchObject({ ...stored, bounds: { ...stored.bounds, x: 50 } });
});

test.for(['progress', 'bookmark', 'settings', 'bubbles', 'window', 'editor'])(
  'any one value of %s.json is kept, or is damage',
  (name) => {
    const text = readFileSync(fixtureOf(name), 'utf8');
    const pathsIn = (value: unknown): string[][] =>
      Object.entries(value instanceof Object ? value : {}).flatMap(([key, child]) => [
        [key],
        ...pathsIn(child).map((path) => [key, ...path]),
      ]);
    const { format: _, ...fields } = JSON.parse(text);
    const strange = fc.constantFrom(null, -0.5, 'later', [null], { later: [1] });
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(fields)), strange, (path, value) => {
        const stored = JSON.parse(text);
        path.slice(0, -1).reduce((holder, key) => holder[key], stored)[path.at(-1)] = value;
        const parsed = parseSaved(ALL[name], JSON.stringify(stored));
        if (parsed.state === 'good') expect(JSON.parse(formatSaved(ALL[name], parsed))).toMatchObject(stored);
        else expect(['levels', 'records', 'drafts']).toContain(path.join('.'));
      }),
      { seed: 1, numRuns: 400 },
    );
  },
);

test.for([
  [1, { steps: 'a b' }],
  [2, { steps: ['a', 'b'] }],
  [3, { marks: ['a', 'b'] }],
] as const)('a file of format %i goes through each later migration', async ([format, fields], context) => {
  const document = {
    format: 3,
    migrations: {
      1: (old) => ({ ...old, steps: old.steps.split(' ') }),
      2: ({ steps, ...old }) => ({ ...old, marks: steps }),
    },
    schema: v.looseObject({ marks: v.optional(v.array(v.string()), []) }),
    changeSchema: v.string(),
    apply: (data, mark) => ({ ...data, marks: [...data.marks, mark] }),
  };
  const { file, onDisk } = await opened(context, document, { format, note: 'mine', ...fields });
  expect(onDisk().format, 'reading alone changes nothing').toBe(format);
  await file.save('c');
  expect(onDisk()).toEqual({ format: 3, note: 'mine', marks: ['a', 'b', 'c'] });
});

test.for(Object.entries(ALL))('every format of %s.json has a fixture, and a way to the next', ([name, document]) => {
  for (let format = 1; format <= document.format; format++) {
    expect(existsSync(fixtureOf(name, format))).toBe(true);
    expect(parseSaved(document, readFileSync(fixtureOf(name, format), 'utf8'))).toMatchObject({ unknown: [] });
    expect(format in (document.migrations ?? {})).toBe(format < document.format);
  }
});
