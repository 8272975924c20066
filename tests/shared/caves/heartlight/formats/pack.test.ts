import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parsePack } from '../../../../../shared/caves/heartlight/formats/pack.ts';
import { wins } from '../../../../../shared/caves/heartlight/play.ts';
import { LIMITS } from '../../../../../shared/limits.ts';
import { levelKey } from '../../../../../shared/saves/progress.ts';
import { board, levelText, worded } from '../../../../support/levels.ts';
import { referenceFile } from '../../../../support/reference.ts';

const parse = (name, content) => worded(parsePack(name, Buffer.from(content)));
const xml = levelText('sample.xml');
const hl = levelText('sample.hl');
const first = board('%%%%%%%%%%%%%%%%%%%%', '%*.$.!  &#0<<>>=@..%', '  %%%%%%.%');
const second = board('', ' *$!', '%%%%');
const GOOD = '<level><row data="*!"/></level>';

test('reads XML', () => {
  expect(parse('sample.xml', xml)).toEqual({
    name: 'Sample caves',
    levels: [
      {
        number: 1,
        name: 'Café “Crème”',
        author: 'Tëst – €',
        rules: 'dash',
        rows: first,
        hint: 'Walk right.',
        solution: 'RRRR',
      },
      { number: 2, name: 'Patience', author: 'Sample', rules: 'classic', rows: second },
    ],
    problems: [],
    warnings: [],
  });
});

test('reads .hl, naming the pack for its file and levels for their place', () => {
  expect(parse('C:\\levels\\Old ones.HL', hl)).toEqual({
    name: 'Old ones',
    levels: [
      { number: 1, name: 'Level 1', author: 'Tëst – €', rules: 'classic', rows: first },
      { number: 2, name: 'Level 2', author: '', rules: 'classic', rows: second },
    ],
    problems: [],
    warnings: [],
  });
});

test('reads all 70 levels of 1994, with their authors', (context) => {
  const { levels, problems } = parsePack(
    'LEVELS.HL',
    readFileSync(referenceFile(context, 'heartlight-1994/LEVELS.HL')),
  );
  expect(problems).toEqual([]);
  expect(levels).toHaveLength(70);
  expect(levels.filter(({ author }) => author === 'Maciej Janiec')).toHaveLength(3);
  expect(new Set(levels.map(({ author }) => author)).size).toBe(6);
});

describe('a file as people save it gives the same pack', () => {
  const either = {
    'a byte order mark': (text) => `\ufeff${text}`,
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    'CRLF converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
    'no last line ending': (text) => text.trimEnd(),
    'Ctrl-Z and padding': (text) => `${text.trimEnd()}\x1a\0\0`,
    'blanks at the ends of lines': (text) => text.replaceAll('\n', ' \t \n'),
    'spaces after column 20': (text) => text.replace('@..%', '@..%    '),
    'no-break spaces': (text) => text.replace('!  ', '!\u00a0\u00a0'),
    'B for a bomb': (text) => text.replace(/&(amp;)?#0/, 'B#0'),
  };
  const onlyXml = {
    'any letter case': (text) => text.replace(/<\/?\w+| \w+=|classic/g, (name) => name.toUpperCase()),
    'single quotes': (text) => text.replaceAll('"', "'"),
    'spaces round =': (text) => text.replaceAll('data=', 'data = '),
    'bare &, < and >': (text) => text.replaceAll('&amp;', '&').replaceAll('&lt;', '<').replaceAll('&gt;', '>'),
    'character references': (text) => text.replace('&amp;', '&#38;').replace('é', '&#xE9;'),
    comments: (text) => text.replaceAll('<row', `<!-- ${GOOD} --><row`),
    'rows with closing tags': (text) => text.replaceAll(' />', '></row>'),
    'rows never closed': (text) => text.replaceAll(' />', '>'),
    'one line': (text) => text.replace(/\n */g, ''),
    'a wrapping element': (text) => `${text.replace('<levelInfo', '<game xmlns="urn:x"><levelInfo')}</game>`,
    'unknown attributes': (text) => text.replaceAll('<row', '<row n="1"').replace('Hint', 'Time="9" Hint'),
    'a spaced, lower-case solution': (text) => text.replace('RRRR', 'rr\n rr'),
    'a wrapped hint': (text) => text.replace('Walk right', 'Walk\n      right'),
    'blank rows past the twelfth': (text) => text.replace('</level>', `${'<row data=" "/>'.repeat(80)}</level>`),
  };
  const onlyHl = {
    'AUTHOR :': (text) => text.replace('author:', '  AUTHOR :  '),
    'indented braces': (text) => text.replace(/^[{}]/gm, '  $&'),
    'blank rows past the twelfth': (text) => text.replace(/^}/m, `${'\n'.repeat(80)}}`),
  };

  test.for(Object.entries({ ...either, ...onlyXml }))('XML with %s', ([, save]) => {
    expect(save(xml)).not.toBe(xml);
    expect(parse('a.xml', save(xml))).toEqual(parse('a.xml', xml));
  });

  test.for(Object.entries({ ...either, ...onlyHl }))('.hl with %s', ([, save]) => {
    expect(save(hl)).not.toBe(hl);
    expect(parse('a.hl', save(hl))).toEqual(parse('a.hl', hl));
  });

  test('the wrong extension', () => {
    expect(parse('a.hl', xml)).toEqual(parse('a.xml', xml));
    expect(parse('a.txt', hl)).toEqual(parse('a.hl', hl));
  });
});

test.for([
  ['a.xml', xml],
  ['a.hl', hl],
])('%s in an undeclared code page plays the same levels, with a warning', ([name, text]) => {
  const { levels, problems, warnings } = parse(name, Buffer.from(text.replace(/[“”–€]/g, '\x93'), 'latin1'));
  expect(levels.map(levelKey)).toEqual(parse(name, text).levels.map(levelKey));
  expect([problems, warnings]).toEqual([[], [expect.anything()]]);
  expect(JSON.stringify(warnings)).toMatch(/notUtf8|not UTF-8/);
});

describe('one bad level is reported and its neighbours load', () => {
  const level = (...rows) => `<level Name="Bad">\n${rows.map((row) => `<row data="${row}"/>\n`).join('')}</level>`;

  test.for([
    [level('.!'), 3, 'no hero'],
    [level('*!', '..*'), 5, 'two heroes (*), the second at row 2, column 3'],
    [level('*'), 3, 'no exit'],
    [level('*!', '.x'), 5, 'unknown character "x" at row 2, column 2'],
    [level('*!+'), 4, 'unknown character "+" at row 1, column 3'],
    [level('*\t!'), 4, 'a tab'],
    [level('*!\u200b.'), 4, 'U+200B'],
    [level(`*!${'.'.repeat(19)}`), 4, 'too many columns (a row has at most 20) at row 1, column 21'],
    [level('*!', ...'.'.repeat(12)), 16, 'too many rows (a level has at most 12) at row 13'],
    [level('*!').replace('>', ' Rules="chess">'), 3, 'unknown rules "chess"'],
    [level('*!').replace('!"', '!'), 4, 'missing quote'],
    [level('*!', '.').replace('/>', ''), 4, 'tag is broken'],
    [level('*!').replace('</level>', '</level'), 5, 'tag is broken'],
    [level('*!').replace('"*!"', '“*!”'), 4, 'curly quotes'],
    [level('*!', '.').replace('row data=".', 'rowdata=".'), 5, 'tag is broken'],
    [level('*!').replace('<row', 'row'), 4, 'outside any <row'],
    [level('*!').replace('<row', '<rwo'), 4, '"rwo" should be "row"'],
    [level('*!').replace('data', 'date'), 4, 'no data attribute'],
  ])('%j', ([bad, line, cause]) => {
    const { levels, problems } = parse('a.xml', ['<levelInfo>', GOOD, bad, GOOD, '</levelInfo>'].join('\r\n'));
    expect(levels.map(({ number }) => number)).toEqual([1, 3]);
    expect(problems).toEqual([{ line, message: expect.stringContaining(cause) }]);
    expect(problems[0].message).toMatch(/^Level 2 "Bad": /);
  });

  test.for([
    ['{\n*!\n.x\n}', 6, 'unknown character "x" at row 2, column 2'],
    ['{\n*!', 4, 'no line with "}"'],
    ['*!\n}', 5, 'no line with "{"'],
  ])('%j', ([bad, line, cause]) => {
    const { levels, problems } = parse('a.hl', `{\n*!\n}\n${bad}\n{\n*!\n}`);
    expect(levels.map(({ number }) => number)).toEqual([1, 3]);
    expect(problems).toEqual([{ line, message: expect.stringContaining(cause) }]);
  });
});

test.for([
  ['a.xml', xml.slice(0, xml.indexOf('<row data="%%%%" />')), 'ends before "</level>"'],
  ['a.xml', xml.slice(0, xml.indexOf('<level Name="Patience"')), 'ends before "</levelInfo>"'],
  ['a.xml', xml.replace('<level Name="Patience"', '<!-- $&'), 'comment is never closed'],
  ['a.xml', xml.slice(0, xml.lastIndexOf('/>') + 1), 'tag is broken'],
  ['a.hl', hl.slice(0, -4), 'ends before "}"'],
])('a cut-off %s says so and gives its whole levels (%#)', ([name, text, cause]) => {
  const { levels, problems } = parse(name, text);
  expect(levels).toHaveLength(1);
  expect(problems).toEqual([{ line: expect.any(Number), message: expect.stringContaining(cause) }]);
});

test('a broken <levelInfo> tag does not renumber the levels', () => {
  const { levels, problems } = parse('a.xml', xml.replace('caves"', 'caves'));
  expect(levels).toEqual(parse('a.xml', xml).levels);
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining('missing quote') }]);
});

test('a malformed solution is reported and the level still plays', () => {
  const { levels, problems } = parse('a.xml', xml.replace('RRRR', 'RRX'));
  expect(levels[0]).toMatchObject({ number: 1, rows: first });
  expect(levels[0]).not.toHaveProperty('solution');
  expect(problems).toEqual([{ line: 3, message: expect.stringContaining('solution is ignored') }]);
});

test.for(['', '<levelInfo/>', '<html><row data="x"/></html>', '\x89PNG\r\n\x1a\n\0\0'])(
  '%j holds no levels',
  (text) => {
    expect(parse('a.xml', text)).toEqual({
      name: 'a',
      levels: [],
      problems: [{ line: 1, message: expect.stringContaining('no levels') }],
      warnings: [],
    });
  },
);

describe('limits', () => {
  test('the size of a file', () => {
    expect(parse('a.xml', GOOD.padEnd(LIMITS.levelFileBytes)).levels).toHaveLength(1);
    expect(parse('a.xml', GOOD.padEnd(LIMITS.levelFileBytes + 1))).toMatchObject({
      levels: [],
      problems: [{ line: 1, message: expect.stringContaining('8 MiB') }],
    });
  });

  test.for([
    ['a.xml', GOOD],
    ['a.hl', '{\n*!\n}\n'],
  ])('the number of levels in %s', ([name, level]) => {
    expect(parse(name, level.repeat(10_000)).levels).toHaveLength(10_000);
    expect(parse(name, level.repeat(10_001))).toMatchObject({
      levels: [],
      problems: [{ line: 1, message: expect.stringContaining('10,000') }],
    });
  });

  test('the number of problems', () => {
    const { problems } = parse('a.hl', '{\n*\n}\n'.repeat(500));
    expect(problems).toHaveLength(101);
    expect(problems[100]).toEqual({ line: 301, message: expect.stringContaining('400 more') });
  });

  test('entity definitions are not expanded', () => {
    const doctype = '<!DOCTYPE levelInfo [<!ENTITY a "ha"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "sample.hl">]>';
    const { levels } = parse('a.xml', doctype + GOOD.replace('<level', '<level Name="&b;&c;"'));
    expect(levels[0].name).toBe('&b;&c;');
  });
});

test('the example in the manual is one pack in both formats', () => {
  const manual = readFileSync(new URL('../../../../../docs/level-format.md', import.meta.url), 'utf8');
  const [inXml, inHl] = [...manual.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, example]) => parse('example', example));
  const { name, author, rows } = inXml.levels[0];
  expect([inXml.problems, inHl.problems]).toEqual([[], []]);
  expect(inHl).toMatchObject({ name: inXml.name, levels: [{ name, author, rows }] });
  expect(wins(inXml.levels[0], inXml.levels[0].solution)).toBe(true);
});
