import * as v from 'valibot';
import { expect, test } from 'vitest';
import { bubblesDocument } from '../../../shared/saves/bubbles.ts';
import { settingsDocument } from '../../../shared/saves/settings.ts';

const game = (number: number) => ({
  number,
  style: 'standard',
  size: '10x16',
  started: '',
  rulesVersion: 1,
  moves: '',
});

test('a game from a page that never saw the file joins those that are stored', () => {
  const saves = v.parse(bubblesDocument.schema, { history: { games: [game(1), game(2)], game: 0, move: 0 } });
  const { history } = bubblesDocument.apply(saves, { type: 'play', game: game(3), move: 0 });
  expect(history).toEqual({ games: [game(2), game(1), game(3)], game: 2, move: 0 });
});

test.for([
  [{ pause: ['KeyO'] }, { hint: ['KeyJ', 'KeyK'], quit: ['KeyQ'], pause: ['KeyO'] }],
  [{ pause: ['KeyJ', 'KeyQ'] }, { hint: ['KeyK'], pause: ['KeyJ', 'KeyQ'] }],
  [{}, {}],
])('the keys %j are added to those stored', ([keys, expected]) => {
  const settings = v.parse(settingsDocument.schema, { keys: { hint: ['KeyJ', 'KeyK'], quit: ['KeyQ'] } });
  expect(settingsDocument.apply(settings, { keys } as never).keys).toEqual(expected);
});
