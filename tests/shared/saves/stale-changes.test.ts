import * as v from 'valibot';
import { expect, test } from 'vitest';
import { bubblesDocument, GAMES_KEPT } from '../../../shared/saves/bubbles.ts';
import { settingsDocument } from '../../../shared/saves/settings.ts';

/** Games by number, with `*` on the present one and `?` on one that has no move yet. */
function history(text: string) {
  const words = text.split(' ');
  const games = words.map((word) => {
    const number = Number.parseInt(word, 10);
    const started = new Date(number * 1000).toISOString();
    const moves = word.includes('?') ? '' : '0,0';
    return { number, style: 'standard', size: '10x16', started, rulesVersion: 1, moves, hinted: false, rewound: false };
  });
  return { games, game: words.findIndex((word) => word.includes('*')), move: 0 };
}

const run = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i).join(' ');

test.for([
  ['unseen games stay, undone ones too', '1* 2', '3*', '1 2 3*'],
  ['and go on staying', '1 2 3*', '3 4*', '1 2 3 4*'],
  ['a mere deal leaves the stored game in front', '1* 2', '3*?', '1* 2'],
  ["another tab's game stays", '1 2*', '1 3*', '1 2 3*'],
  ['an undone game that was played over goes', '1* 2', '1*', '1*'],
  ['the oldest game goes', `${run(1, GAMES_KEPT + 1)}*`, `${run(2, GAMES_KEPT + 2)}*`, `${run(2, GAMES_KEPT + 2)}*`],
])('in Bubble Breaker, %s', ([, stored, sent, expected]) => {
  const saves = v.parse(bubblesDocument.schema, { history: history(stored) });
  expect(bubblesDocument.apply(saves, { type: 'play', history: history(sent) }).history).toEqual(history(expected));
});

test.for([
  [{ pause: ['KeyO'] }, { hint: ['KeyJ', 'KeyK'], quit: ['KeyQ'], pause: ['KeyO'] }],
  [{ pause: ['KeyJ', 'KeyQ'] }, { hint: ['KeyK'], pause: ['KeyJ', 'KeyQ'] }],
  [{}, {}],
])('the keys %j are added to those stored', ([keys, expected]) => {
  const settings = v.parse(settingsDocument.schema, { keys: { hint: ['KeyJ', 'KeyK'], quit: ['KeyQ'] } });
  expect(settingsDocument.apply(settings, { keys } as never).keys).toEqual(expected);
});
