import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../shared/words/message.ts';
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
