import { expect, test } from 'vitest';
import { formatLevelText, parseLevelText } from '../../../../../shared/caves/heartlight/formats/level-text.ts';
import { wordsOf } from '../../../../../shared/words/wording.ts';
import { board } from '../../../../support/levels.ts';

const blank = { name: 'Pasted', author: 'Me', rules: 'classic' };
const rows = board('', '  *&<!');

test('a copied level pastes as it was', () => {
  const level = { name: 'A & B', author: '', rules: 'dash', rows, hint: 'Go.', solution: 'R' };
  expect(parseLevelText(formatLevelText(level), blank)).toEqual({ level });
});

test.for([
  ['bare rows', '\r\n  *&<!\r\n', blank],
  ['rows in a code fence', '```text\n\n  *B<!\n```\n', blank],
  [
    'twelve rows after empty lines',
    `\n\n${rows.with(11, '.').join('\n')}`,
    { ...blank, rows: rows.with(11, '.'.padEnd(20)) },
  ],
  ['<row> elements', '<row data=""/><row data="  *&<!"/>', blank],
  ['a .hl level', 'author: You\n{\n\n  *&<!\n}', { ...blank, author: 'You' }],
  ['a board with no hero', '...', { ...blank, rows: board('...') }],
])('pastes %s', ([, text, expected]) => {
  expect(parseLevelText(text, blank)).toEqual({ level: { rows, ...expected } });
});

test.for([
  [' \n', 'no level'],
  ['Hello', 'unknown character "H" at row 1, column 1'],
  ['.\n'.repeat(13), 'too many rows'],
  ['<level><row data="*! /></level>', 'missing quote'],
])('refuses %j', ([text, cause]) => {
  expect(wordsOf(parseLevelText(text, blank).problem)).toContain(cause);
});
