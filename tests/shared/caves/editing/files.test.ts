import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultInName } from '../../../../electron/library/names.ts';
import { beyondHl, hasExtras, stemFor } from '../../../../shared/caves/editing/files.ts';
import { starterLevel } from '../../../../shared/caves/editing/levels.ts';
import { formatXmlPack } from '../../../../shared/caves/formats/write-xml.ts';

test.each([
  ['My caves', 'My caves'],
  ['What? A/B: "c"', 'What A B c'],
  ['.hidden', 'hidden'],
  ['con', 'Pack con'],
  [' ?? ', 'Levels'],
])('the pack %j is saved as %j', (name, stem) => {
  expect(stemFor(name)).toBe(stem);
  expect(faultInName(`${stem}.xml`)).toBeUndefined();
});

test('any pack name gives a file name that the host accepts', () => {
  const awkward = fc.constantFrom('.', ' ', '~', '$', '/', 'nul', 'COM1', '\u00a0', '\n', '\ud83d', '😀'.repeat(70));
  const name = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 2 })) });
  fc.assert(
    fc.property(name, (text) => [' 2.xml', '.xml'].every((end) => !faultInName(stemFor(text) + end))),
    { seed: 7, numRuns: 500 },
  );
});

const own = formatXmlPack({ name: 'P', levels: [{ ...starterLevel('A'), hint: `say x='y'`, solution: 'R' }] });

test.each([
  ['nothing added', own, false],
  ['a comment', own.replace('<level ', '<!-- mine --><level '), true],
  ['an unknown attribute', own.replace('<level ', '<level Music="a.mp3" '), true],
  ['a garbled solution', own.replace('Solution="R"', 'Solution="go east"'), true],
])('a file with %s', (_, text, extras) => {
  expect(hasExtras('p.xml', new TextEncoder().encode(text))).toBe(extras);
});

test('counts what .hl has no place for', () => {
  const plain = { ...starterLevel('Level 1'), rules: 'classic' as const };
  const rich = { ...starterLevel('Cellar'), hint: 'Dig.', solution: 'R' };
  const kept = { ...starterLevel('Level 3'), rules: 'sokoban', problems: ['unknown rules'] };
  const counts = beyondHl({ name: '', levels: [plain, rich, kept] });
  expect(counts).toEqual({ dashRules: 1, names: 1, hints: 1, solutions: 1, unreadable: 1 });
});
