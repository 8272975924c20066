// Every expected board and figure here comes from running GDash.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseAnyPack } from '../../../../../shared/caves/any-pack.ts';
import { readSet } from '../../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { writeSections } from '../../../../../shared/caves/delve/formats/bdcff/write-sections.ts';
import { cutOutCave, readWrittenSet } from '../../../../../shared/caves/delve/formats/written-set.ts';
import { replay, startRows } from '../../../../../shared/caves/delve/play.ts';
import { wordsOf } from '../../../../../shared/words/wording.ts';
import { referenceFile } from '../../../../support/reference.ts';
import { readTraces } from '../../../../support/traces.ts';
import { readText } from '../support.ts';

vi.setConfig({ testTimeout: 300_000 });

const FIXTURES = fileURLToPath(new URL('../../../../fixtures/boulder/gds', import.meta.url));
const MADE = readdirSync(join(FIXTURES, 'made'));
const bytesOf = (name) => readFileSync(join(FIXTURES, 'made', name));
const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** All but the lines, which differ from one file to another. */
const gist = ({ name, author, story, caves }) => ({
  name,
  author,
  story,
  caves: caves
    .filter((entry) => entry.name)
    .map(({ refusal, replays, ...entry }) => ({ ...entry, replays: replays?.map(({ line, ...rest }) => rest) })),
});

function withBody(tag, body) {
  const header = Buffer.from(`GDash${tag}....`);
  header.writeUInt32LE(body.length, 8);
  return Buffer.concat([header, body]);
}

function expectCases(path) {
  const sets = new Map();
  const cases = readTraces(path);
  for (const { file, cave: number, name, inScope, refused, width, height, visible, runs } of cases) {
    if (!sets.has(file)) sets.set(file, readSet(file, readFileSync(join(dirname(path), file))));
    const { caves, problems } = sets.get(file);
    const entry = caves[number - 1];
    const label = `${file}, cave ${number}`;
    expect(entry?.name, label).toBe(name);
    if (!inScope) {
      expect(wordsOf((entry?.refusal ?? problems[0]).message), label).toMatch(new RegExp(refused[0], 'i'));
      continue;
    }
    expect(entry, label).toMatchObject({ playable: true, cave: { width, height, visible } });
    for (const run of runs) {
      const { frames, ...figures } = replay(entry.cave, run.moves, run);
      const boardSha = digest(startRows(entry.cave, run).join(''));
      expect(run, label).toMatchObject({ boardSha, ticks: frames.length, sha: digest(frames.join('')), ...figures });
    }
  }
  for (const [file, { caves }] of sets)
    expect(caves.length, file).toBe(cases.filter((each) => each.file === file && each.cave).length);
  return sets.size;
}

test('the files made for each subtype play frame for frame, or are refused with the cause', () => {
  expect(expectCases(join(FIXTURES, 'made.jsonl.gz'))).toBe(58);
});

test('sixty fan-made sets play frame for frame', (context) => {
  expect(expectCases(referenceFile(context, 'boulder/gds/caves.jsonl.gz'))).toBe(60);
});

test.for(MADE.filter((name) => name.endsWith('.bd')))('the .gds file converts to the caves of %s', (name) => {
  const binary = name.replace(/bd$/, 'gds');
  expect(gist(readSet(binary, bytesOf(binary)))).toEqual(gist(readSet(name, bytesOf(name))));
});

test('every real set reads the same, with the same keys, after it has been written as BDCFF', (context) => {
  const folder = referenceFile(context, 'boulder');
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(caves|replays).*\.(bd|gds)$/.test(file));
  expect(files.length).toBeGreaterThan(120);
  for (const file of files) {
    const bytes = readFileSync(join(folder, file));
    const written = Buffer.from(writeSections(readWrittenSet(file, bytes)));
    expect(gist(readSet(file.replace(/gds$/, 'bd'), written)), file).toEqual(gist(readSet(file, bytes)));
  }
});

test('a cave that is cut out to be shared keeps its key', () => {
  const bytes = bytesOf('plc_effects.gds');
  const { levels } = parseAnyPack('plc_effects.gds', bytes);
  expect(levels.length).toBeGreaterThan(0);
  for (const { number, key } of levels)
    expect(readText(cutOutCave('plc_effects.gds', bytes, number)).caves).toMatchObject([{ key }]);
});

test('the header decides, whatever the name', () => {
  for (const name of ['a.bd', 'a.xml', 'a.hl'])
    expect(parseAnyPack(name, bytesOf('plc_one_cave.gds')).levels, name).toMatchObject([{ rules: 'boulder' }]);
});

test('a file over 2 MiB is refused, and one that is all objects stops at the limit', () => {
  expect(wordsOf(readSet('a.gds', withBody('PLC', Buffer.alloc(2 ** 21))).problems[0].message)).toMatch('large');
  const bitmaps = Buffer.alloc(260 * 8000, Buffer.from([5, 1, 255, 0, 0, ...Array(255).fill(255)]));
  const { problems } = readSet('a.gds', withBody('BD2', Buffer.concat([Buffer.alloc(26), bitmaps])));
  expect(wordsOf(problems[0].message)).toMatch('too many objects');
});

test('however a file is cut or garbled, it gives caves that start, or a reason', () => {
  const files = MADE.filter((name) => /(one_cave|objects|runs|bitmap)\.gds$/.test(name));
  const tags = ['PLC', 'PCA', 'DLB', 'BD1', 'B1A', 'BD2', 'B2A', '1ST', 'CRL', 'CD7'];
  const mutation = fc.record({
    name: fc.constantFrom(...files),
    tag: fc.option(fc.constantFrom(...tags), { freq: 2 }),
    cut: fc.oneof(fc.constant(0), fc.nat(600)),
    changes: fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 40, size: 'max' }),
  });
  const holds = fc.property(mutation, ({ name, tag, cut, changes }) => {
    const bytes = bytesOf(name);
    const body = bytes.subarray(12, bytes.length - cut);
    for (const [at, byte] of changes) body[at % body.length] = byte;
    const { caves, problems } = readSet(name, withBody(tag ?? bytes.toString('latin1', 5, 8), body));
    const playable = caves.filter((entry) => entry.playable);
    expect(playable.length + problems.length).toBeGreaterThan(0);
    for (const { cave } of playable) expect(startRows(cave)).toHaveLength(22);
    for (const { message } of problems) expect(wordsOf(message)).not.toMatch(/undefined|NaN/);
  });
  fc.assert(holds, { seed: 26, numRuns: 1500 });
});
