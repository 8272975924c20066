import { afterEach, expect, test } from 'vitest';
import { levelFilter, searchPacks } from '../../../renderer/caves/levels/search.ts';
import { asWritten, translatedIndex } from '../../../renderer/caves/levels/translated-packs.ts';
import { formatTime, keyOf } from '../../../renderer/caves/progress/records.ts';
import { language } from '../../../renderer/ui/words.ts';
import { starterLevel } from '../../../shared/caves/heartlight/editing/levels.ts';
import { loadLanguage } from '../../../shared/words/languages.ts';
import { ENGLISH } from '../../../shared/words/phrase.ts';
import { libraryOf } from './packs.ts';

const polish = await loadLanguage('pl');
afterEach(() => (language.value = ENGLISH));

const HINT = 'Dig under a stone and it falls. Keep walking, and it falls behind you.';
const NAMES = ['Tortoise and Hare', 'Settings', 'Level 3', 'Level 9', 'Cave 5', 'toString'];
const levels = NAMES.map((name, index) => ({ ...starterLevel(name), number: index + 1, hint: HINT }));
const packOf = (campaign: boolean) => ({ id: 'a', fileName: 'a.xml', name: 'First Steps', campaign, levels });
async function translated(written) {
  const { packs, openPacks } = await libraryOf(written);
  return openPacks.open(translatedIndex(packs.value)[0]);
}
const namesIn = (pack) => [pack.name, ...pack.levels.map(({ name }) => name)];

test('the campaign is translated, but for what a player has changed in it', async () => {
  language.value = polish;
  const pack = await translated(packOf(true));
  expect(namesIn(pack)).toEqual(['Pierwsze kroki', 'Żółw i zając', 'Settings', 'Poziom 3', ...NAMES.slice(3)]);
  expect(pack.levels[1].hint).toMatch(/^Podkop kamień/);
  expect(keyOf(pack.levels[0])).toBe(keyOf(levels[0]));
  expect(asWritten(pack.levels[0])).toBe(levels[0]);
  expect(searchPacks([pack], 'zolw')).toEqual([pack]);
  expect(pack.levels.filter(levelFilter(pack, 'zolw'))).toEqual([pack.levels[0]]);
});

test("a player's pack keeps its words, and only an unnamed level gets the game's", async () => {
  language.value = polish;
  const pack = await translated(packOf(false));
  expect(namesIn(pack)).toEqual(['First Steps', ...NAMES.with(2, 'Poziom 3')]);
  expect(pack.levels.map(({ hint }) => hint)).toEqual(NAMES.map(() => HINT));
});

test("a time has the language's decimal sign", () => {
  expect([formatTime(62.34), formatTime(59.96), formatTime(7, 0)]).toEqual(['1:02.3', '1:00.0', '0:07']);
  language.value = polish;
  expect(formatTime(62.34)).toBe('1:02,3');
});
