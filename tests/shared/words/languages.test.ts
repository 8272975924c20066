import { expect, test } from 'vitest';
import { chooseLanguage, languageSwitch } from '../../../shared/words/languages.ts';

test.for([
  ['system', ['pl-PL', 'en'], 'pl'],
  ['system', ['en-GB', 'pl'], 'en'],
  ['system', ['de', 'PL'], 'pl'],
  ['system', ['de'], 'en'],
  ['system', [], 'en'],
  ['en', ['pl'], 'en'],
  ['pl', ['en'], 'pl'],
  ['fr', ['pl'], 'pl'],
  ['constructor', ['pl'], 'pl'],
])('the setting %s on a system in %s gives %s', ([setting, system, tag]) => {
  expect(chooseLanguage(setting, system)).toBe(tag);
});

test('of two quick choices the later holds, though its catalogue comes first', async () => {
  const heard = [];
  const turnTo = languageSwitch(({ tag }) => heard.push(tag));
  await Promise.all([turnTo('pl'), turnTo('en')]);
  await turnTo('pl');
  await turnTo('pl');
  expect(heard).toEqual(['en', 'pl']);
});
