import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../shared/words/all-messages.ts';
import { LANGUAGES, loadLanguage } from '../../shared/words/languages.ts';
import { allEnglish, faultsIn } from '../../tools/words/faults.ts';
import { literalsIn, literalsUnder } from '../../tools/words/phrases.ts';

const page = literalsUnder('renderer');
const rest = literalsUnder('shared', 'electron');
const SENTENCE = /^[A-Z][a-z]*,? [a-z]|^[A-Z][a-z]+[.!…]$/;

test('phrases are told from other strings', () => {
  const source = "h('p', {}, t('One {n}', { n }), `Two`);\nphrase('Three'); throw new Error('Four');";
  expect(literalsIn('a.ts', source)).toMatchObject({
    phrases: [{ text: 'One {n}' }, { text: 'Three', place: 'a.ts:2' }],
    others: [{ text: 'p' }, { text: 'Two' }],
  });
});

test('the page shows no sentence that a translator would miss', () => {
  expect(page.others.filter(({ text }) => SENTENCE.test(text))).toEqual([]);
  expect(page.phrases.filter(({ text }) => SENTENCE.test(text)).length).toBeGreaterThan(100);
});

test('every phrase is well formed', () => {
  for (const { text, place } of [...page.phrases, ...rest.phrases])
    expect(() => new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }), place).not.toThrow();
});

test('every message has a use', () => {
  const strings = new Set([...page.others, ...rest.others].map(({ text }) => text));
  expect(Object.keys(MESSAGES).filter((code) => !strings.has(code))).toEqual([]);
});

test.for(Object.keys(LANGUAGES).filter((tag) => tag !== 'en'))('the catalogue of %s is complete', async (tag) => {
  expect(faultsIn(await loadLanguage(tag), allEnglish()), 'see docs/languages.md').toEqual([]);
});

test('each kind of fault in a catalogue is found', () => {
  const HEARTS = '{n, plural, =0 {None} one {# heart} other {# hearts}}';
  const PUSH = '{block, select, bomb {Push a bomb} other {Push}}';
  const faultOf = (text: string, translation: string) =>
    faultsIn(
      { tag: 'pl', phrases: { [text]: translation }, campaign: {} },
      { phrases: [{ text, place: 'a.ts:1' }], campaign: [] },
    ).join();
  expect(faultOf(HEARTS, '{n, plural, =0 {a} one {b} few {c} many {d} other {e}}')).toBe('');
  expect(faultOf(HEARTS, '{n, plural, =0 {a} one {b} other {e}}')).toMatch(/^lacks the plural forms \[few many\]/);
  expect(faultOf(HEARTS, '{n, plural, one {b} few {c} many {d} other {e}}')).toMatch(/^has the placeholders/);
  expect(faultOf(PUSH, '{block, select, other {Pchaj}}')).toMatch(/^has the placeholders/);
  expect(faultOf('By {name}', 'Autor: {nazwa}')).toMatch(/^has the placeholders \[nazwa\] instead of \[name\]/);
  expect(faultOf('By {name}', 'Autor: {name')).toMatch(/^malformed/);
  expect(faultOf('Play', '')).toBe('missing from phrases (a.ts:1): "Play": "",');
  const stale = { tag: 'pl', phrases: { Gone: 'Nie ma' }, campaign: { Old: 'Stary' } };
  expect(faultsIn(stale, { phrases: [], campaign: [{ text: 'New', place: 'Geode, level 1' }] })).toEqual([
    'unused in phrases: "Gone"',
    'missing from campaign (Geode, level 1): "New": "",',
    'unused in campaign: "Old"',
  ]);
});
