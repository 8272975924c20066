import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allEditors, loadEditors } from '../../../../shared/caves/editing/editors.ts';
import {
  cleared,
  copyOf,
  placed,
  resized,
  shifted,
  stamped,
  turned,
} from '../../../../shared/caves/editing/rearranging.ts';
import { heartlightEditor as editor } from '../../../../shared/caves/heartlight/editing/editor.ts';

await loadEditors();
const at = (column: number, row: number) => ({ column, row });

test('a mirror turns tunnels round, and a flip leaves them', () => {
  expect(turned(editor, ['>$.', '#<@'], 'mirrored')).toEqual(['.$<', '@>#']);
  expect(turned(editor, ['>$.', '#<@'], 'flipped')).toEqual(['#<@', '>$.']);
});

test('a shift wraps round', () => {
  const rows = ['abc', 'def', 'ghi'];
  expect([shifted(rows, 1, 0), shifted(rows, 0, -1)]).toEqual([
    ['cab', 'fde', 'igh'],
    ['def', 'ghi', 'abc'],
  ]);
});

test('a piece is pushed back onto the board, and cut off only if it is larger', () => {
  const rows = ['...', '...'];
  expect(stamped(editor, rows, ['##'], placed(rows, ['##'], at(2, -4)))).toEqual(['.##', '...']);
  const large = ['#@$=', '%%%%', '0000'];
  expect(stamped(editor, rows, large, placed(rows, large, at(1, 1)))).toEqual(['#@$', '%%%']);
});

test('a pasted hero takes the place of the only one, unless there may be many', () => {
  expect(stamped(editor, ['*..'], ['*'], at(2, 0))).toEqual([' .*']);
  expect(stamped({ ...editor, allowsManyHeroes: true }, ['*..'], ['*'], at(2, 0))).toEqual(['*.*']);
});

test('resizing keeps the border whole, and does not multiply an exit in it', () => {
  const rows = ['%%%%', '%*$%', '%@@!', '%%!%'];
  expect(resized(editor, rows, 6, 5)).toEqual(['%%%%%%', '%*$..%', '%@@..!', '%....%', '%%!%%%']);
  expect(resized(editor, rows, 3, 3)).toEqual(['%%%', '%*%', '%%%']);
});

test.each(allEditors())('any board of $title comes back from each change and its opposite', (editor) => {
  const chars = editor.blocks.filter(({ role }) => role !== 'hero').map(({ char }) => char);
  const row = fc.string({ unit: fc.constantFrom(...chars), minLength: 5, maxLength: 5 });
  const property = fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), fc.nat(3), fc.nat(2), (rows, x, y) => {
    for (const turn of ['mirrored', 'flipped'] as const)
      expect(turned(editor, turned(editor, rows, turn), turn)).toEqual(rows);
    expect(shifted(shifted(rows, x, y), -x, -y)).toEqual(rows);
    expect(resized(editor, resized(editor, rows, 5 + x, 4 + y), 5, 4)).toEqual(rows);
    const region = { ...at(x, y), columns: 2, rows: 2 };
    expect(stamped(editor, cleared(editor, rows, region), copyOf(rows, region), region)).toEqual(rows);
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});
