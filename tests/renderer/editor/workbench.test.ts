import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { formatSaved, parseSaved } from '../../../electron/saves/file-format.ts';
import { type Opening, Workbench } from '../../../renderer/editor/workbench.ts';
import { Saves } from '../../../renderer/state/saves.ts';
import type { EditSession } from '../../../shared/caves/editing/edit-session.ts';
import { loadEditors } from '../../../shared/caves/editing/editors.ts';
import { starterLevel } from '../../../shared/caves/heartlight/editing/levels.ts';
import type { Host } from '../../../shared/contract.ts';
import type { SavedData } from '../../../shared/saves/documents.ts';
import { editorDocument } from '../../../shared/saves/editor.ts';
import { board } from '../../support/levels.ts';

await loadEditors();

const file = { name: 'p.xml', revision: 'one', extras: false };
const kept = { name: 'K', author: '', rules: 'odd', rows: ['x'], source: '<row', problems: ['broken'] };
const saved: Opening = { pack: { name: 'P', levels: [starterLevel('A'), kept] }, file, unsaved: false };

/** A workbench whose changes pass through the schemas and JSON, as on their way to the disk and back. */
function setUp(stored: object = {}, pageHasIt = false) {
  let disk = v.parse(editorDocument.schema, stored);
  const call = async (_: string, { change }: { change: unknown }) => {
    const data = editorDocument.apply(disk, v.parse(editorDocument.changeSchema, change));
    const parsed = parseSaved(editorDocument, formatSaved(editorDocument, { data, unknown: [] }));
    if (parsed.state === 'good') disk = parsed.data;
  };
  const saves = new Saves(
    { call, on() {} } as unknown as Host,
    { editor: v.parse(editorDocument.schema, pageHasIt ? stored : {}) } as SavedData,
  );
  return {
    saves,
    bench: new Workbench(saves, saved),
    drafts: () => Object.values(disk.drafts),
    place: () => disk.place,
  };
}

const ACTIONS: ((work: EditSession, number: number) => void)[] = [
  (work) => work.addBlank(),
  (work) => work.add(work.level),
  (work) => work.remove(),
  (work, number) => work.move(number % 2 ? 1 : -1),
  (work, number) => work.select(number),
  (work, number) => work.rename(`Pack ${number}`),
  (work, number) => work.describe('hint', `Hint ${number}`),
  (work, number) => work.draw(board('@'.repeat(number))),
  (work, number) => work.chooseTheme(number ? `World ${number}` : undefined),
  (work) => work.undo(),
  (work) => work.redo(),
];

test('after any edits the disk has the pack as it is, and undoing them all leaves no draft', () => {
  const steps = fc.array(fc.tuple(fc.nat(ACTIONS.length - 1), fc.nat(5)), { maxLength: 50, size: 'max' });
  const property = fc.property(steps, (all) => {
    const { bench, drafts } = setUp();
    const { work } = bench;
    for (const [action, number] of all) {
      ACTIONS[action](work, number);
      expect(drafts()).toEqual(work.unsaved ? [{ pack: work.pack, file, unsaved: true }] : []);
    }
    while (work.canUndo) work.undo();
    expect([work.pack, drafts()]).toEqual([saved.pack, []]);
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('a saved pack is remembered by its file alone', () => {
  const { bench, drafts, place } = setUp();
  bench.work.addBlank();
  bench.markSaved(bench.work.pack, { ...file, name: 'q.xml' });
  expect([drafts(), place()]).toMatchObject([[], { fileName: 'q.xml', selected: 1 }]);
});

test('fields that this version does not know stay through edits', () => {
  const pack = {
    name: 'P',
    music: 'a',
    levels: [
      { ...starterLevel('A'), par: 3 },
      { ...kept, par: 4 },
    ],
  };
  const draft = { pack, file: { ...file, mode: 1 }, unsaved: true, stars: 5 };
  const place = { id: 'abc', selected: 0, zoom: 2 };
  const { saves, drafts, place: placeOnDisk } = setUp({ drafts: { abc: draft }, place }, true);
  const { work } = new Workbench(saves, { ...saves.get('editor').value.drafts.abc, id: 'abc' });
  work.draw(board('*!'));
  work.describe('hint', 'Go.');
  work.move(1);
  expect(drafts()).toMatchObject([{ ...draft, pack: { music: 'a', levels: [{ par: 4 }, { par: 3, hint: 'Go.' }] } }]);
  expect(placeOnDisk()).toEqual({ ...place, selected: 1 });
});

test('discarding work leaves alone a draft that this run could not read at its start', () => {
  const earlier = { pack: { name: 'Earlier', levels: [starterLevel('E')] }, unsaved: true };
  const { bench, drafts } = setUp({ drafts: { abc: earlier } });
  bench.work.addBlank();
  expect(drafts()).toHaveLength(2);
  bench.open(saved);
  expect(drafts()).toEqual([earlier, expect.objectContaining({ discardedAt: expect.any(Number) })]);
});
