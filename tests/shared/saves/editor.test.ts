import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSaved } from '../../../electron/saves/file-format.ts';
import { formatSet } from '../../../shared/caves/delve/editing/set-files.ts';
import { readSet } from '../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { editorDocument } from '../../../shared/saves/editor.ts';

const text = readFileSync(new URL('../../fixtures/saves/editor-drafts-format-1.json', import.meta.url), 'utf8');

test('format 1 is read with nothing left out', () => {
  const { format: _, ...data } = JSON.parse(text);
  expect(parseSaved(editorDocument, text)).toEqual({ state: 'good', data, unknown: [] });
});

test.each([
  ['an unknown block', '*$!', '*x!'],
  ['a short row', '*$! ', '*$!'],
  ['a solution that is not moves', '"RR"', '"east"'],
])('a draft with %s is set aside, not taken for damage', (_, good, bad) => {
  const parsed = parseSaved(editorDocument, text.replace(good, bad));
  expect(parsed).toMatchObject({ state: 'good', unknown: [{ path: ['drafts', expect.any(String)] }] });
});

test('a draft of Deep Delve caves is read whole, and gives the caves that were drawn', () => {
  const stored = readFileSync(
    new URL('../../fixtures/saves/editor-delve-draft-format-1.json', import.meta.url),
    'utf8',
  );
  const { format: _, ...data } = JSON.parse(stored);
  expect(parseSaved(editorDocument, stored)).toEqual({ state: 'good', data, unknown: [] });
  const [{ pack }] = Object.values(data.drafts);
  const { theme, caves } = readSet('draft.bd', Buffer.from(formatSet(pack)));
  expect([theme, caves[0].cave.ground[1], caves[0].cave.settings.caveTime]).toEqual(['Abyss', 'WPtyXW', 60]);
});
