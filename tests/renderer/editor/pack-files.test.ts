import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { lastPack, newPack } from '../../../renderer/editor/opening.ts';
import { PackFiles } from '../../../renderer/editor/pack-files.ts';
import { Questions } from '../../../renderer/editor/questions.ts';
import { Workbench } from '../../../renderer/editor/workbench.ts';
import { language } from '../../../renderer/ui/words.ts';
import { loadEditors } from '../../../shared/caves/editing/editors.ts';
import { parsePack } from '../../../shared/caves/heartlight/formats/pack.ts';
import { editorDocument } from '../../../shared/saves/editor.ts';
import { loadLanguage } from '../../../shared/words/languages.ts';
import { ENGLISH } from '../../../shared/words/phrase.ts';
import { wordsOf } from '../../../shared/words/wording.ts';
import { levelFixture, levelText } from '../../support/levels.ts';

await loadEditors();

const CAMPAIGN = '01-first-steps.xml';
const packNamed = (name) => `<levelInfo Name="${name}" Theme="ice"><level><row data="*!"/></level></levelInfo>`;

/** The editor's files over a levels folder in memory. A file's text is its revision. */
async function setUp(folder: Record<string, string | Buffer>, stored: object = {}) {
  const saved = signal(v.parse(editorDocument.schema, stored));
  const change = (_, sent) =>
    Object.assign(saved, { value: editorDocument.apply(saved.value, JSON.parse(JSON.stringify(sent))) });
  const revisionOf = (name) => folder[name]?.toString() ?? null;
  const calls = {
    readPack: (id) => (folder[id] ? { fileName: id, bytes: Buffer.from(folder[id]), revision: revisionOf(id) } : null),
    writePack({ fileName, text, revision }) {
      if (revision !== revisionOf(fileName)) return { status: 'conflict', revision: revisionOf(fileName) };
      folder[fileName] = text;
      return { status: 'saved', revision: text };
    },
  };
  const listed = (id) => ({ ...parsePack(id, Buffer.from(folder[id])), id, fileName: id, campaign: id === CAMPAIGN });
  const [asked, answers, warned, exported] = [[], [], [], {}];
  const app = {
    exportFile: async (name, bytes) => Object.assign(exported, { [name]: bytes }),
    host: { call: async (name, argument) => calls[name](argument) },
    get packs() {
      return { value: Object.keys(folder).map(listed) };
    },
    unplayablePacks: { value: [] },
    notices: { tell() {}, warn: ([{ cause }]) => warned.push(wordsOf(cause)) },
  };
  const questions = new Questions(async (title, text) => {
    asked.push(`${title} ${text}`);
    return answers.shift();
  });
  const bench = new Workbench({ get: () => saved, change }, await lastPack(app, saved.value));
  const files = new PackFiles(app, bench, questions);
  const open = (name) => files.open(listed(name));
  return { app, bench, files, open, asked, answers, warned, exported, restart: () => setUp(folder, saved.value) };
}

test('a pack of the campaign opens as a copy, and no name makes a save land on it', async () => {
  const folder = { [CAMPAIGN]: packNamed('First Steps') };
  const { bench, files, open, asked } = await setUp(folder);
  for (const title of [undefined, '01-FIRST-steps']) {
    await open(CAMPAIGN);
    if (title) bench.work.rename(title);
    await files.save();
  }
  expect(Object.keys(folder)).toEqual([CAMPAIGN, 'First Steps (copy).xml', '01-FIRST-steps 2.xml']);
  expect([folder[CAMPAIGN], asked]).toEqual([packNamed('First Steps'), []]);
  expect(folder['First Steps (copy).xml']).toContain('Name="First Steps (copy)" Theme="ice"');
});

test("a copy of the campaign has the player's language, and their own pack keeps its words", async (context) => {
  language.value = await loadLanguage('pl');
  context.onTestFinished(() => (language.value = ENGLISH));
  const text = packNamed('Mine').replace('<level>', '<level Name="Sweetheart" Hint="Heads Up">');
  const { bench, open } = await setUp({ [CAMPAIGN]: text, 'mine.xml': text });
  await open(CAMPAIGN);
  expect(bench.work.level).toMatchObject({ name: 'Serduszko', hint: 'Uwaga na głowę' });
  await open('mine.xml');
  expect(bench.work.level).toMatchObject({ name: 'Sweetheart', hint: 'Heads Up' });
});

const oldDraft = new URL('../../fixtures/saves/editor-campaign-draft-format-1.json', import.meta.url);

test.for([
  ['draft', JSON.parse(readFileSync(oldDraft, 'utf8')), 'Name="Changed"'],
  ['place', { place: { id: 'a', fileName: CAMPAIGN, selected: 0 } }, 'Name="Level 1"'],
])('a stored %s that points at the campaign becomes a copy', async ([, stored, level]) => {
  const folder = { [CAMPAIGN]: packNamed('First Steps') };
  const { files, asked } = await setUp(folder, stored);
  await files.save();
  expect([folder[CAMPAIGN], asked]).toEqual([packNamed('First Steps'), []]);
  expect(folder['First Steps (copy).xml']).toContain(level);
});

test.for([CAMPAIGN, 'mine.xml', 'old.hl'])('%s, opened and not changed, is open after a restart', async (name) => {
  const { bench, open, restart } = await setUp({ [name]: packNamed('Mine') });
  await open(name);
  const again = (await restart()).bench;
  expect([again.work.pack, again.file, again.work.unsaved]).toEqual([bench.work.pack, bench.file, false]);
});

test('discarded work does not come back by itself, but can be opened, also after a restart', async () => {
  const { app, bench, files, answers, restart } = await setUp({});
  bench.work.rename('Regretted');
  answers.push('discard');
  await files.open(newPack(app));
  const again = await restart();
  expect(again.bench.isBlank).toBe(true);
  expect(again.bench.otherDrafts).toMatchObject([{ discardedAt: expect.any(Number) }]);
  await again.files.open(again.bench.otherDrafts[0]);
  const last = (await again.restart()).bench;
  expect([last.work.pack.name, last.work.unsaved, last.otherDrafts]).toEqual(['Regretted', true, []]);
});

test.for(['mine.xml', 'old.hl'])('New asks first if %s was deleted, and the pack outlives a restart', async (name) => {
  const folder = { [name]: packNamed('Mine') };
  const { app, bench, files, open, asked, restart } = await setUp(folder);
  await open(name);
  delete folder[name];
  await files.open(newPack(app));
  expect(asked).toEqual([expect.stringContaining(`${name}, which is gone`)]);
  expect((await restart()).bench.work.pack).toEqual(bench.work.pack);
  folder[name] = packNamed('Mine');
  await files.refresh();
  expect([bench.work.unsaved, (await restart()).bench.work.unsaved]).toEqual([false, false]);
});

test.for([
  ['stray-byte.xml', 'Line 6 ', 'keepBoth', 'stray-byte 2.xml'],
  ['windows-1250.hl', 'Line 1 ', 'save', 'windows-1250.xml'],
])('%s is not saved or exported unasked, also from its draft', async ([name, line, answer, written]) => {
  const folder = { [name]: readFileSync(levelFixture(name)) };
  const first = await setUp(folder);
  await first.open(name);
  first.bench.work.addBlank();
  const { files, asked, answers } = await first.restart();
  await files.save();
  await files.exportAs(first.bench.work.editor.formats[0]);
  expect(asked).toEqual([expect.stringContaining(line), expect.stringContaining(line)]);
  expect(folder).toEqual({ [name]: readFileSync(levelFixture(name)) });
  answers.push(answer);
  await files.save();
  await files.save();
  expect([Object.keys(folder), asked.length]).toEqual([[name, written], 3]);
});

test('XML is exported with only the levels that play, and the levels folder stays as it is', async () => {
  const folder = { 'damaged.xml': levelText('damaged.xml') };
  const { bench, files, open, exported } = await setUp(folder);
  await open('damaged.xml');
  await files.exportAs(bench.work.editor.formats[0]);
  expect(parsePack('a.xml', exported['damaged.xml'])).toMatchObject({
    levels: [{ name: 'Good' }, { name: 'Wrong way' }],
    problems: [],
  });
  expect([bench.file.name, folder]).toEqual(['damaged.xml', { 'damaged.xml': levelText('damaged.xml') }]);
});

test('a host that has stopped is told in words', async () => {
  const { app, files, warned } = await setUp({});
  app.host.call = () => Promise.reject(new TypeError('Failed to fetch'));
  await files.save();
  expect(warned).toEqual(['The game does not answer, and may have been stopped.']);
});
