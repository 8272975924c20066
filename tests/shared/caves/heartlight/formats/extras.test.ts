import { expect, test } from 'vitest';
import { starterLevel } from '../../../../../shared/caves/heartlight/editing/levels.ts';
import { readDraftPack } from '../../../../../shared/caves/heartlight/formats/draft.ts';
import { formatXmlPack } from '../../../../../shared/caves/heartlight/formats/write-xml.ts';

const kept = { name: 'K', author: '', rules: 'dash', rows: [], source: '{\n*!', problems: [] };
const own = formatXmlPack({ name: 'P', levels: [{ ...starterLevel('A'), hint: `say x='y'`, solution: 'R' }, kept] });
const extrasIn = (text: string) => readDraftPack('p.xml', new TextEncoder().encode(text)).extras;

test.for([own, own.replaceAll('<level ', '<LEVEL '), `${own}\r\n\x1a\0\0`])('a save keeps all of file %#', (text) => {
  expect(extrasIn(text)).toBe(false);
});

test.for([
  '<!-- mine -->',
  '<notes>my long notes</notes>',
  '<notes/>',
  '</notes>',
  '*...$..!',
  '&amp;',
  '\n{\n*..$!\n}\n',
  '<levl Name="B"><rw>*..!</rw></levl>',
  '<![CDATA[mine]]>',
  '<!DOCTYPE levelInfo>',
  '<?xml-stylesheet href="a.xsl"?>',
  '<levelInfo Name="Other">',
])('%j would be lost before, between or after the levels', (extra) => {
  const places = [0, own.lastIndexOf('<level '), own.indexOf('</levelInfo>'), own.length];
  expect(places.filter((at) => !extrasIn(own.slice(0, at) + extra + own.slice(at)))).toEqual([]);
});

test.for([
  ['an unknown attribute', '<level ', '<level Music="a.mp3" '],
  ["a level's attribute on the pack", '<levelInfo ', '<levelInfo Author="Me" '],
  ["a level's attribute on a row", '<row ', '<row Name="top" '],
  ["a row's attribute on a level", '<level ', '<level data="*!" '],
  ['an attribute given twice', '<level ', '<level Hint="first" '],
  ['an unknown tag in a level', '<row ', '<music/><row '],
  ['a garbled solution', 'Solution="R"', 'Solution="go east"'],
  ['the end of a very long hint', 'Hint="', `Hint="${'a'.repeat(10_000)}`],
  ['text after Ctrl-Z', '</levelInfo>', '</levelInfo>\x1amine'],
  ['a tag that the end cuts off', '</levelInfo>\n', '</levelInfo><notes'],
])('%s would be lost', ([, before, after]) => {
  expect(extrasIn(own.replace(before, after))).toBe(true);
});

test('the debris in a broken level is kept, and does not hide a loss before it', () => {
  const broken = own.replace('<row data="', '<row data="*! /></level><level Name="Two words"><row data="');
  expect([broken, `<notes/>${broken}`].map(extrasIn)).toEqual([false, true]);
});
