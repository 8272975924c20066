import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stemFor } from '../../../../shared/caves/editing/names.ts';
import { faultInName } from '../../../../shared/file-names.ts';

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
