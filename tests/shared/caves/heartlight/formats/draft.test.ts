import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isUnparsed, readDraftPack } from '../../../../../shared/caves/heartlight/formats/draft.ts';
import { parsePack } from '../../../../../shared/caves/heartlight/formats/pack.ts';
import { formatHlPack } from '../../../../../shared/caves/heartlight/formats/write-hl.ts';
import { formatXmlPack } from '../../../../../shared/caves/heartlight/formats/write-xml.ts';
import { anyBoard, anyMoves, board, levelText } from '../../../../support/levels.ts';

const open = (name, text) => readDraftPack(name, Buffer.from(text)).pack;
const anyText = fc
  .string({ unit: fc.constantFrom(...'ab &<>"\';:{}#ż💎', '&amp;', '<level>', 'author:', '-->'), minLength: 1 })
  .map((text) => text.trim() || 'x');
const anyLevel = fc.record(
  {
    name: anyText,
    author: anyText,
    rules: fc.constantFrom('dash', 'classic'),
    rows: anyBoard,
    hint: anyText,
    solution: anyMoves,
  },
  { requiredKeys: ['name', 'author', 'rules', 'rows'] },
);

/** A sample with pieces cut out and pieces of markup or raw bytes put in. */
const anyMutant = fc
  .tuple(
    fc.constantFrom('sample.xml', 'damaged.xml', 'sample.hl'),
    fc.array(
      fc.tuple(
        fc.nat(999),
        fc.nat(8),
        fc.oneof(
          fc.constantFrom(
            '',
            '"',
            '<',
            '>',
            '\n',
            '\n{\n',
            '\n}\n',
            '<!--',
            '<level>',
            '</level>',
            '<unreadable>',
            '&#10;',
          ),
          fc.string({ unit: 'binary', maxLength: 3 }),
          fc.uint8Array({ maxLength: 3 }),
        ),
      ),
      { minLength: 1, maxLength: 5 },
    ),
  )
  .map(([name, edits]) => ({
    name,
    bytes: edits.reduce(
      (bytes, [place, cut, piece]) => {
        const at = place % bytes.length;
        return Buffer.concat([bytes.subarray(0, at), Buffer.from(piece), bytes.subarray(at + cut)]);
      },
      Buffer.from(levelText(name)),
    ),
  }));

describe.for([
  ['saved.xml', formatXmlPack],
  ['saved.hl', formatHlPack],
])('%s', ([saved, format]) => {
  test('what is formatted parses back the same', () => {
    fc.assert(
      fc.property(anyText, fc.array(anyLevel, { minLength: 1, maxLength: 3 }), (name, levels) => {
        const text = format({ name, levels });
        expect(open(saved, text)).toEqual({ name, levels });
        const numbered = levels.map((level, index) => ({ ...level, number: index + 1 }));
        expect(parsePack(saved, Buffer.from(text))).toEqual({ name, levels: numbered, problems: [], warnings: [] });
      }),
      { seed: 1 },
    );
  });

  test('a theme is kept', () => {
    const pack = {
      name: 'Mine',
      theme: 'Ice & snow',
      levels: [{ name: 'A', author: '', rules: 'dash', rows: board('*!') }],
    };
    expect(open(saved, format(pack))).toEqual(pack);
    expect(parsePack(saved, Buffer.from(format(pack))).theme).toBe('Ice & snow');
  });

  test('an empty pack, and a level with no hero yet, can be saved and opened again', () => {
    for (const levels of [[], [{ name: 'New', author: '', rules: 'dash', rows: board() }]]) {
      expect(open(saved, format({ name: 'Mine', levels }))).toEqual({ name: 'Mine', levels });
    }
  });

  test('levels that cannot be played keep their place and all that they held', () => {
    const draft = open('damaged.xml', levelText('damaged.xml'));
    const text = format(draft);
    const { levels } = open(saved, text);
    expect(levels.map(({ name, author }) => [name, author])).toEqual(
      draft.levels.map(({ name, author }) => [name, author]),
    );
    expect(levels.map(isUnparsed)).toEqual([false, false, true, true, true, false]);
    expect(levels[2].rows).toEqual(['*!', '..x']);
    expect(levels[3].rules).toBe('Sokoban');
    expect(levels[4].source ?? levels[4].rows.join('\n')).toContain('<row data="*$$$! />');
    expect(format({ name: draft.name, levels })).toBe(text);
  });

  test('a level with a hundred rows is kept whole', () => {
    const rows = Array.from({ length: 100 }, (_, row) => `row ${row}.`);
    const text = format(open('a.hl', `{\n${rows.join('\n')}\n}`));
    for (const row of rows) expect(text).toContain(row);
  });

  test('a damaged file never throws, and saving it changes neither which levels play nor how', () => {
    fc.assert(
      fc.property(anyMutant, ({ name, bytes }) => {
        const before = parsePack(name, bytes);
        const draft = readDraftPack(name, bytes);
        if (before.levels.length === 0) expect(before.problems).not.toEqual([]);
        if ('refusal' in draft) return;
        const text = format(draft.pack);
        expect(parsePack(saved, Buffer.from(text)).levels).toEqual(before.levels);
        expect(open(saved, text).levels).toHaveLength(draft.pack.levels.length);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

test('XML is escaped, and always has Name and Author', () => {
  const level = { name: '"A" <b>\0', author: '', rules: 'dash', rows: ['*&<>!'] };
  expect(formatXmlPack({ name: 'R&D', levels: [level] })).toBe(`<?xml version="1.0" encoding="utf-8"?>
<levelInfo Name="R&amp;D">
  <level Name="&quot;A&quot; &lt;b&gt;" Author="" Rules="dash">
    <row data="*&amp;&lt;&gt;!" />
  </level>
</levelInfo>
`);
});

test('a plain classic level is written as Heartlight wrote it', () => {
  const level = { name: 'Level 1', author: 'Me', rules: 'classic', rows: ['*!'] };
  expect(formatHlPack({ name: 'Mine', levels: [level] })).toBe('pack-name: Mine\r\n\r\nauthor: Me\r\n{\r\n*!\r\n}\r\n');
});

test('a file that is no pack is refused, not opened as an empty one', () => {
  expect(readDraftPack('notes.xml', Buffer.from('<notes>Buy milk</notes>'))).toEqual({
    refusal: { code: 'noXmlLevels' },
  });
});
