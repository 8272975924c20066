// Levels that cannot be read, on their way through the editor.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnparsed, readDraftPack } from '../../../../../shared/caves/heartlight/formats/draft.ts';
import { faultsOfUnparsed } from '../../../../../shared/caves/heartlight/formats/level-text.ts';
import { parsePack } from '../../../../../shared/caves/heartlight/formats/pack.ts';
import { FENCE } from '../../../../../shared/caves/heartlight/formats/read-xml.ts';
import { formatHlPack } from '../../../../../shared/caves/heartlight/formats/write-hl.ts';
import { formatXmlPack } from '../../../../../shared/caves/heartlight/formats/write-xml.ts';
import { wordsOf } from '../../../../../shared/words/wording.ts';
import { levelText } from '../../../../support/levels.ts';

const open = (text, name = 'a.xml') => readDraftPack(name, Buffer.from(text));
const parse = (text, name = 'a.xml') => parsePack(name, Buffer.from(text));
const namesIn = (text) => parse(text).levels.map(({ name }) => name);
const level = (name) => `<level Name="${name}" Hint="the boys' turn"><row data="*!"/></level>`;
const SECOND = `<LEVEL name='Two' Music="a&b.mp3">\r\n\t<!-- mine -->\r\n\t<row data="*$!"/>\r\n</LEVEL>`;
const packWith = (second) => ['<levelInfo>', level('One'), second, level('Three'), '</levelInfo>'].join('\r\n');

test.for([
  ['a missing quote', '*$!"', '*$!'],
  ['a missing single quote', "'Two'", "'Two"],
  ['an unknown block', '*$!', '*x!'],
  ['unknown rules', ' Music', ' Rules="chess" Music'],
  ['a misspelt <level>', '<LEVEL', '<LEVLE'],
])('a level with %s is saved as it was, and putting it right mends it', ([, good, bad]) => {
  const damaged = SECOND.replace(good, () => bad);
  const { pack } = open(packWith(damaged));
  const text = formatXmlPack({ ...pack, levels: pack.levels.with(0, { ...pack.levels[0], name: 'Changed' }) });
  expect(text).toContain(damaged);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(namesIn(text)).toEqual(['Changed', 'Three']);
  const mended = parse(text.replace(damaged, () => SECOND));
  expect(mended).toMatchObject({ levels: [{}, { name: 'Two' }, {}], problems: [], warnings: [] });
});

test('a fence is written only after a level that would swallow the next', () => {
  expect(formatXmlPack(open(levelText('damaged.xml')).pack)).not.toContain(FENCE);
  const { pack } = open(packWith(SECOND.replace('-->', '')));
  expect(formatXmlPack(pack)).not.toContain(FENCE);
  const moved = formatXmlPack({ ...pack, levels: pack.levels.toReversed() });
  expect(namesIn(moved)).toEqual(['One']);
  const mended = moved.replace('mine', 'mine -->');
  expect(parse(mended)).toMatchObject({ levels: [{ name: 'Two' }, { name: 'Three' }, { name: 'One' }], problems: [] });
});

test('a level that the end of its file cut off does not become a playable half', () => {
  const { pack } = open(`<levelInfo>${level('One')}<level><row data="*!"/>`);
  expect(namesIn(formatXmlPack(pack))).toEqual(['One']);
});

test.for([
  ['sample.xml', formatXmlPack],
  ['damaged.xml', formatXmlPack],
  ['sample.hl', formatHlPack],
])('however %s is damaged and its levels are moved, each comes back as it was', ([name, format]) => {
  const debris = fc.constantFrom(...`|"|'|<|>|<!--|<?|<![CDATA[|<level>|</level>|\n{\n|\n}\n|x`.split('|'));
  const edits = fc.array(fc.tuple(fc.nat(999), fc.nat(8), debris), { minLength: 1, maxLength: 4 });
  const essence = (draft) => (isUnparsed(draft) ? draft.source : draft);
  const property = fc.property(edits, fc.array(fc.nat(9), { minLength: 1, maxLength: 5 }), (changes, order) => {
    const damaged = changes.reduce((text, [place, cut, piece]) => {
      const at = place % text.length;
      return text.slice(0, at) + piece + text.slice(at + cut);
    }, levelText(name));
    const { pack } = open(damaged, name);
    fc.pre(pack?.levels.length > 0 && pack.levels.every((draft) => name.endsWith(draft.format ?? '')));
    const levels = order.map((index) => pack.levels[index % pack.levels.length]);
    expect(open(format({ ...pack, levels }), name).pack.levels.map(essence)).toEqual(levels.map(essence));
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
});

test('a file that holds <unreadable> opens, and a save gives the level its own text back', () => {
  const { pack, extras } = open(levelText('with-unreadable.xml'));
  expect([pack.levels.map(isUnparsed), extras]).toEqual([[false, false, true, true, true, false], false]);
  const mended = formatXmlPack(pack).replace('$! />', '$!" />');
  expect(namesIn(mended)).toEqual(['Good', 'Open quote', 'Wrong way']);
});

test('so does a draft that has only the broken markup', () => {
  const source = '<level><row data="*! /></level>';
  const kept = { name: 'Level 1', author: '', rules: 'dash', rows: [], source, problems: [] };
  expect(formatXmlPack({ name: 'Old', levels: [kept] })).toContain(source);
});

test.for([
  ['damaged.xml', levelText('damaged.xml')],
  ['a.hl', 'level-rules: chess\n{\n*x!\n}\n*!\n}\n{\n*!\nauthor: B\n{\n*!\n}'],
])('the faults of the kept levels of %s are found again from the draft', ([name, text]) => {
  const kept = open(text, name).pack.levels.filter(isUnparsed);
  expect(kept).toHaveLength(3);
  const found = kept.map((draft) => faultsOfUnparsed(draft).map((fault) => wordsOf(fault)));
  expect(found).toEqual(kept.map(({ problems }) => problems));
});
