import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { endsEarly, parseAnyPack } from '../../../shared/caves/any-pack.ts';
import { wordsOf } from '../../../shared/words/wording.ts';
import { referenceFile } from '../../support/reference.ts';

const cave = (rows, ...lines) => `[cave]\nSize=4 3\n${lines.join('\n')}\n[map]\n${rows}\n[/map]\n[/cave]\n`;
const setOf = (...caves) => parseAnyPack('a.bd', Buffer.from(`[BDCFF]\n[game]\n${caves.join('')}[/game]\n[/BDCFF]`));

test.for([
  ['a.xml', '<levelInfo>', '<level Name="A"><row data="*$!"/></level>\n', '</levelInfo>'],
  ['a.xml', '', '<level Name="A"><row data="*$!"/></level>\n', ''],
  ['a.hl', '', '{\r\n*$!\r\n}\r\n', ''],
  ['a.bd', '[BDCFF]\n[game]\n', cave('PdX'), '[/game]'],
])('%s, %j: a file that stops anywhere inside a level ends early', ([name, head, level, tail]) => {
  const endsAt = (text) => endsEarly(name, Buffer.from(text));
  expect(endsAt(head + level + level + tail)).toBe(false);
  const inside = [...level].map((_, length) => level.slice(0, length)).slice(name === 'a.hl' ? 1 : 7, -3);
  expect(inside.filter((part) => !endsAt(head + level + part))).toEqual([]);
});

test('no whole file of ours or of the community is taken to end early', (context) => {
  const folders = ['levels', referenceFile(context, 'boulder/caves'), referenceFile(context, 'heartlight-1994')];
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  const packs = files.filter((file) => /\.(xml|hl|bd)$/i.test(file));
  expect(packs.length).toBeGreaterThan(60);
  expect(packs.filter((file) => endsEarly(file, readFileSync(file)))).toEqual([]);
});

test("a story's escapes are read as C's", () => {
  const [{ hint }] = setOf(cave('PdX', String.raw`Story=He\342\200\231ll say \"no\".\nC:\\new \7!`)).levels;
  expect(hint).toBe('He’ll say "no".\nC:\\new  !');
});

test('a cave lacks an exit or a hero only if no difficulty and no luck gives it one', () => {
  const { levels, refused } = setOf(
    cave('Pd.'),
    cave('.dX'),
    cave('PdH'),
    cave('Pd.', '[objects]', '[Level=4]', 'Point=2 0 OUTBOX', '[/Level]', '[/objects]'),
    cave('Pa.', 'Effect=AMOEBADIAMONDeffect OUTBOX'),
    cave('P@X'),
  );
  expect([levels.map(({ lacks }) => lacks), refused.length]).toEqual([
    ['exit', 'hero', undefined, undefined, undefined],
    1,
  ]);
});

test.for(['levelinfos', 'Levels', 'level-info'])('a root tag spelt <%s> keeps its name, and gets a warning', (tag) => {
  const text = `<?xml version="1.0"?>\n<${tag} Name="Mine" Theme="Geode"><level><row data="*$!"/></level></${tag}>`;
  const { name, theme, levels, warnings } = parseAnyPack('a.xml', Buffer.from(text));
  expect([name, theme, levels.length]).toEqual(['Mine', 'Geode', 1]);
  expect(warnings.map(({ line, message }) => [line, wordsOf(message)])).toEqual([
    [2, `Outside the levels: the tag "${tag}" should be "levelInfo".`],
  ]);
});
