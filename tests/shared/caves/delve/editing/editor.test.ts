import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsAt } from '../../../../../shared/caves/delve/cave-definition.ts';
import { delveEditor as editor } from '../../../../../shared/caves/delve/editing/editor.ts';
import { readSet } from '../../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { formatMovements, parseMovements } from '../../../../../shared/caves/delve/formats/bdcff/replays.ts';
import { MOVES } from '../../../../../shared/caves/delve/moves.ts';
import { replay, startRows } from '../../../../../shared/caves/delve/play.ts';
import { solutionsOf } from '../../../../../shared/caves/delve/solutions.ts';
import { EditSession } from '../../../../../shared/caves/editing/edit-session.ts';
import { inspect, loadEditors } from '../../../../../shared/caves/editing/editors.ts';
import { proofOf } from '../../../../../shared/caves/editing/proof.ts';
import { resized, turned } from '../../../../../shared/caves/editing/rearranging.ts';
import { referenceFile } from '../../../../support/reference.ts';

await loadEditors();

const [{ format }] = editor.formats;
const packOf = (text: string | Buffer, name = 'set.bd') => editor.readPack(name, Buffer.from(text)).pack;
const open = (pack) => new EditSession({ pack, unsaved: false, selected: 0 }, () => {});
const setOf = (pack) => readSet('set.bd', Buffer.from(format(pack)));
const caveOf = ({ pack }: EditSession, index = 0) => setOf(pack).caves[index].cave;
const rowsOf = ({ level }: EditSession) => inspect(level).rowsAt(1);
const fieldOf = ({ level }: EditSession, id: string) => inspect(level).fields.find((field) => field.id === id);
const file = (cave: string, game = '') =>
  `[BDCFF]\nVersion=0.5\n[game]\nName=S\n${game}[cave]\n${cave}\n[/cave]\n[/game]\n[/BDCFF]\n`;
const mapped = (rows: string[], lines = '') =>
  packOf(
    file(
      `Size=${rows[0].length} ${rows.length}\nDiamondsRequired=0\nHatchingDelay=1\n${lines}[map]\n${rows.join('\n')}\n[/map]`,
    ),
  );
const CORRIDOR = ['WWWWWW', 'WPd.XW', 'WWWWWW'];
const WIN = { difficulty: 1, seed: 0, moves: '......RRR' };

const UNTIDY = `; A set by hand
[BDCFF]
Version=0.5
[mapcodes]
Length=1
+=CLOCK
[/mapcodes]

[game]
Name=Untidy
Author=Ann
CaveTime=60
[highscore]
120 Ann
[/highscore]

[cave]
Name=Map
Size=6 3
; Not yet
Mystery=1
[map]
WWWWWW
WP+dXW
WWWWWW
[/map]
[/cave]

; The second
[cave]
Name=Built
Size=8 5
RandomFill=BOULDER 60
[objects]
Point=1 1 INBOX
[Level=2]
Point=2 2 SLIME
[/Level]
Point=6 3 OUTBOX
[/objects]
[/cave]
[/game]
[/BDCFF]
`;

test.each([
  ['line feeds', UNTIDY],
  ['CR LF', UNTIDY.replaceAll('\n', '\r\n')],
])('a file with %s is written back as it was, but for the lines that were edited', (_, text) => {
  const work = open(packOf(text));
  expect(format(work.pack)).toBe(text);
  work.draw(['WWWWWW', 'WPtrXW', 'WWWWWW']);
  work.select(1);
  work.describe('name', 'Other');
  work.setField('main caveTime', [60, 50, 60, 60, 60]);
  const newline = text.includes('\r') ? '\r\n' : '\n';
  const edited = text.replace('WP+dXW', 'WP+rXW').replace('=Built', '=Other');
  expect(format(work.pack)).toBe(edited.replace('BOULDER 60', `BOULDER 60${newline}CaveTime=60 50 60 60 60`));
});

test('a cave of objects says what a map would lose, and keeps its board and its slime as a map', () => {
  const work = open(packOf(UNTIDY.replace('[Level=2]', '[Level=1,2]')));
  expect(inspect(work.level).lostByDrawing()).toEqual([]);
  work.select(1);
  expect(inspect(work.level).lostByDrawing().join()).toMatch(/objects.*random ground.*other difficulties/);
  const [before, rows] = [caveOf(work, 1), rowsOf(work)];
  work.draw(rows);
  expect(caveOf(work, 1)).toMatchObject({ ground: rows, objects: [], settings: { slimeSeed: expect.any(Array) } });
  expect(replay(caveOf(work, 1), '.'.repeat(30))).toEqual(replay(before, '.'.repeat(30)));
  expect(inspect(work.level).lostByDrawing()).toEqual([]);
});

test('a borrowed cave plays as in its own set, and takes nothing from the new one', () => {
  const old = `[BDCFF]\n[mapcodes]\n+=NUT\n[/mapcodes]\n[game]\nEngine=BD1\nSlimePermeability=0.5\nSize=10 10\nAmoebaThreshold=0.1
[cave]\nSize=5 3\n[map]\nP+saX\n[/map]\n[/cave]\n[cave]\nIntermission=true\n[objects]\nPoint=1 1 INBOX\n[/objects]\n[/cave]`;
  const work = open(packOf(UNTIDY));
  for (const level of packOf(old).levels) work.add(level);
  const [own, borrowed] = [UNTIDY, old].map((text) => readSet('set.bd', Buffer.from(text)).caves);
  const play = ({ cave }) => [startRows(cave), cave.visible, settingsAt(cave, 2)];
  expect(setOf(work.pack).caves.map(play)).toEqual([own[0], ...borrowed, own[1]].map(play));
});

test('every element can be drawn and saved, in a file of ASCII', () => {
  const work = open(mapped(CORRIDOR));
  const chars = editor.blocks.map(({ char }) => char);
  const rows = Array.from({ length: 100 }, (_, row) =>
    chars
      .slice(row * 3, row * 3 + 3)
      .join('')
      .padEnd(3),
  );
  work.draw(rows);
  expect([rowsOf(work), startRows(caveOf(work))]).toEqual([rows, rows]);
  expect(format(work.pack)).toMatch(/^[ -~\n]+$/);
});

test('any words come back from the file', () => {
  const word = fc.stringMatching(/^[a-zż[\]=;"\\]{1,8}$/);
  const property = fc.property(word, word, fc.array(word, { maxLength: 3 }), (name, theme, story) => {
    const work = open(packOf(UNTIDY));
    work.rename(name);
    work.chooseTheme(theme);
    for (const field of ['name', 'author'] as const) work.describe(field, name);
    work.describe('hint', story.join('\n'));
    const { caves, ...set } = setOf(work.pack);
    expect([set.name, set.theme, caves[0].name, caves[0].author]).toEqual([name, theme, name, name]);
    expect(caves[0].story ?? '').toBe(story.join('\n'));
    expect(format(work.pack)).not.toMatch(/^Theme/m);
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('each field of a cave with every element takes a new value, and changes no other', () => {
  const chars = editor.blocks.map(({ char }) => char).join('');
  const work = open(mapped(CORRIDOR));
  work.draw(chars.padEnd(300).match(/.{100}/g));
  const { fields } = inspect(work.level);
  expect(fields.length).toBeGreaterThan(100);
  for (const field of fields.filter(({ id }) => !/scheduling|slimeByChance|flipTime|frameMilli/.test(id))) {
    const [old] = field.values;
    const value = { number: old === 2 ? 3 : 2, flag: !old, choice: 'up', block: old === 'y' ? 't' : 'y' }[field.type];
    const values = field.values.with(-1, value);
    work.setField(field.id, values);
    const expected = fields.map((each) => [each.id, each === field ? values : each.values]);
    expect(inspect(work.level).fields.map(({ id, values }) => [id, values])).toEqual(expected);
    work.undo();
  }
});

test('an element’s properties appear with it, and those that another setting leaves idle do not', () => {
  const work = open(mapped(CORRIDOR));
  expect(fieldOf(work, 'slimeMask')).toBeUndefined();
  work.draw(CORRIDOR.with(1, 'WPdsXW'));
  expect([fieldOf(work, 'slimeMask')?.group, fieldOf(work, 'slimeChance')]).toEqual(['Slime', undefined]);
  work.setField('slimeByChance', [true]);
  work.setField('slimeChance', Array(5).fill(12.5));
  expect(caveOf(work).settings).toMatchObject({ slimeByChance: true, slimeChance: 125_000 });
  work.setField('slimeByChance', [false]);
  expect(caveOf(work).settings.slimeByChance).toBeUndefined();
});

test('a speed for one difficulty leaves the exact times of the others', () => {
  const work = open(mapped(CORRIDOR));
  work.setField('main frameMilliseconds', fieldOf(work, 'main frameMilliseconds').values.with(1, 10));
  expect(caveOf(work).settings.frameMilliseconds).toEqual([180, 100, 140, 120, 120]);
});

test('resizing keeps the number of cells at which amoeba is too large', () => {
  const work = open(mapped(CORRIDOR, 'AmoebaThreshold=0.5\n'));
  work.draw(resized(editor, rowsOf(work), 128, 128));
  expect(caveOf(work)).toMatchObject({ width: 128, visible: [0, 0, 127, 127], settings: { amoebaLimit: 9 } });
});

test('a mirror turns flies, belts and slopes', () => {
  expect([turned(editor, ['Qo<ñ'], 'mirrored'), turned(editor, ['Qo<ñ'], 'flipped')]).toEqual([['ò>oO'], ['Qq<ô']]);
});

test('a missing hero and a missing exit are both told', () => {
  const faultsOf = (row: string) =>
    inspect(mapped(CORRIDOR.with(1, row)).levels[0]).faults.map(({ message }) => message.code);
  expect(['WPd.XW', 'W.d.XW', 'WPd..W', 'W.d..W'].map(faultsOf)).toEqual([
    [],
    ['noHero'],
    ['noExit'],
    ['noHero', 'noExit'],
  ]);
});

test('a win is stored for its difficulty, and goes with the edit that breaks it', () => {
  const work = open(mapped(CORRIDOR));
  for (const difficulty of [1, 3, 1]) work.storeWin({ ...WIN, difficulty });
  const stored = () => solutionsOf(setOf(work.pack).caves[0]).map(({ difficulty }) => difficulty);
  expect([stored(), format(work.pack).match(/\[replay\]/g).length]).toEqual([[1, 3], 2]);
  work.setField('main diamondsNeeded', [0, 0, 2, 0, 0]);
  expect(stored()).toEqual([1]);
  work.draw(CORRIDOR.with(1, 'WPdwXW'));
  expect(format(work.pack)).not.toContain('replay');
  work.undo();
  expect(stored()).toEqual([1]);
});

test('a number that is typed digit by digit does not break a win on the way', () => {
  const work = open(mapped(CORRIDOR));
  work.storeWin(WIN);
  for (const seconds of [1, 10]) work.setField('main caveTime', Array(5).fill(seconds), 'time');
  expect(proofOf(work.level).wins).toEqual([WIN]);
});

test('on a large board an edit does not wait for the proof, and settles as one step of undo', () => {
  const work = open(mapped(CORRIDOR));
  const large = [`WPd.X${'.'.repeat(123)}`, ...Array(127).fill('.'.repeat(128))];
  work.draw(large);
  work.storeWin({ ...WIN, moves: '.'.repeat(50) + WIN.moves });
  work.settle();
  let dropped = 0;
  work.onWinDropped = () => dropped++;
  work.draw(large.with(0, large[0].replace('d.', 'dW')));
  expect([proofOf(work.level).isDone, dropped]).toEqual([false, 0]);
  work.settle();
  expect([inspect(work.level).recordings, dropped]).toEqual([[], 1]);
  work.undo();
  expect([rowsOf(work), inspect(work.level).recordings.length]).toEqual([large, 1]);
});

test('any moves come back from a replay', () => {
  const moves = fc.string({ unit: fc.constantFrom(...MOVES) });
  fc.assert(
    fc.property(moves, (text) => parseMovements(formatMovements(text), true) === text),
    { seed: 7 },
  );
});

test('a new cave can be won, and a cave comes back from the clipboard', () => {
  const work = open({ name: 'P', levels: [editor.starter('A')] });
  expect(replay(caveOf(work), '.'.repeat(30) + 'R'.repeat(35) + 'D'.repeat(17)).outcome).toBe('won');
  const [copied] = packOf(UNTIDY).levels;
  const { level } = editor.parseLevel(editor.formatLevel(copied), work.level);
  expect([level.name, level.author, inspect(level).level.key]).toEqual(['Map', 'Ann', inspect(copied).level.key]);
  expect(editor.parseLevel('Dear diary', work.level)).toHaveProperty('problem');
});

test('a cave that cannot be read is kept as text', () => {
  const text = file('Size=500 3');
  const work = open(packOf(text));
  work.draw(CORRIDOR);
  expect([inspect(work.level).faults[0].message.code, format(work.pack)]).toEqual(['caveSize', text]);
});

test('other people’s sets are written back unchanged, and their caves survive a move and a map', (context) => {
  const folder = referenceFile(context, 'boulder/caves');
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.bd'));
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    const bytes = readFileSync(join(folder, name));
    const pack = packOf(bytes, name);
    // A file that mixes its line endings gets one kind.
    expect(format(pack).replaceAll('\r', '') === bytes.toString().replaceAll('\r', ''), name).toBe(true);
    const work = open(packOf(UNTIDY));
    work.add(pack.levels[0]);
    const { key, cave } = readSet(name, bytes).caves[0];
    expect(setOf(work.pack).caves[1].key, name).toBe(key);
    work.draw(rowsOf(work));
    expect(startRows(caveOf(work, 1)), name).toEqual(startRows(cave));
  }
});

test('a damaged file opens or is refused, and a save changes how none of its caves play', () => {
  const lines = UNTIDY.split('\n');
  const stray = fc.constantFrom(
    '[cave]',
    '[/cave]',
    '[map]',
    '[/map]',
    '[replay]',
    '[/game]',
    '[mapcodes]',
    ' [x',
    'Size=2',
  );
  const damage = fc.array(fc.tuple(fc.nat(lines.length), fc.nat(2), fc.array(stray, { maxLength: 1 })), {
    maxLength: 4,
  });
  const keysOf = ({ caves }) => caves.map(({ key }) => key);
  const property = fc.property(damage, (cuts) => {
    const text = cuts.reduce((all, [at, count, more]) => all.toSpliced(at, count, ...more), lines).join('\n');
    const pack = packOf(text);
    if (!pack) return;
    const keys = keysOf(readSet('set.bd', Buffer.from(text)));
    expect([pack.levels.map((level) => inspect(level).level?.key), keysOf(setOf(pack))]).toEqual([keys, keys]);
    const work = open(pack);
    work.rename('Other');
    work.add(editor.starter('New'));
    expect(keysOf(setOf(work.pack)).toSpliced(1, 1)).toEqual(keys);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
