import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import catalogue from '../../../shared/words/catalogues/pl.json';
import { message } from '../../../shared/words/message.ts';
import { ENGLISH } from '../../../shared/words/phrase.ts';
import { translate, wordsOf } from '../../../shared/words/wording.ts';

const TRACKS = '{count, plural, one {# track} other {# tracks}}';
const polish = {
  tag: 'pl',
  phrases: {
    [TRACKS]: '{count, plural, one {# utwór} few {# utwory} other {# utworów}}',
    'The disk is full.': 'Dysk jest pełny.',
  },
};

test('each language has its own plurals', () => {
  const counted = (language) => [1, 2, 5, 22].map((count) => translate(language, TRACKS, { count }));
  expect(counted(ENGLISH)).toEqual(['1 track', '2 tracks', '5 tracks', '22 tracks']);
  expect(counted(polish)).toEqual(['1 utwór', '2 utwory', '5 utworów', '22 utwory']);
});

test('text from a file stays text', () => {
  expect(translate(ENGLISH, 'No <level> in {file}.', { file: "{x}'<b>#" })).toBe("No <level> in {x}'<b>#.");
});

test('a message survives JSON, and one inside it is worded in the same language', () => {
  const sent = JSON.parse(JSON.stringify(message('systemError', { error: message('diskFull') })));
  expect(wordsOf(sent, polish)).toBe('The system reported an error (Dysk jest pełny.).');
});

test("a translator's note is part of the key, and is never shown", () => {
  const language = { tag: 'pl', phrases: { Play: 'Graj', 'Play // a replay': 'Odtwórz' } };
  expect(translate(language, 'Play // a replay')).toBe('Odtwórz');
  expect(translate(ENGLISH, 'Play // a replay')).toBe('Play');
});

test('every phrase with values comes out as the library would have it', () => {
  const patterns = Object.entries(catalogue.phrases).flat();
  expect(patterns.length).toBeGreaterThan(1000);
  for (const written of [...patterns, "It''s {name}", "'{name}' is {name}"].filter((text) => text.includes('{'))) {
    const [pattern] = written.split(' // ');
    const names = [...pattern.matchAll(/\{(\w+)/g)].map(([, name]) => name);
    for (const value of /, (date|time)/.test(pattern) ? [0] : [0, 12_345, '$& {x}']) {
      const values = Object.fromEntries(names.map((name) => [name, value]));
      const expected = new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).format(values);
      expect(translate(ENGLISH, pattern, values)).toBe(expected);
    }
  }
});
