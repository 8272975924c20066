import * as v from 'valibot';
import { expect, test } from 'vitest';
import { highScoresDocument, tableOfScores } from '../../../shared/saves/high-scores.ts';
import { keyOfSet, knownSetOf } from '../../../shared/saves/known-set.ts';
import { newPlayer, withGames } from '../../../shared/saves/players.ts';
import { caveText, packOf } from '../caves/bdcff-text.ts';

const KEY = '0123456789abcdef';
const [ola, jan] = [newPlayer('', 'Ola'), newPlayer('b0', 'Jan')];
const game = ({ games }, score, difficulty = 1, started = `${score}`) => ({
  games,
  started,
  ended: '',
  difficulty,
  score,
  cavesWon: 0,
});
const entered = (...all) =>
  all.reduce(
    (stored, score) => highScoresDocument.apply(stored, { key: KEY, set: { name: '', caves: '' }, score }),
    v.parse(highScoresDocument.schema, {}),
  ).sets[KEY].scores;
const shown = (scores, players, difficulty?) =>
  tableOfScores(scores, { current: '', players }, difficulty).map(({ games, score }) => `${games}:${score}`);

test('a table has the best ten of one difficulty, and the earlier of two equal scores first', () => {
  const scores = entered(game(jan, 12), ...Array.from({ length: 12 }, (_, i) => game(ola, i + 1)), game(jan, 99, 2));
  expect(shown(scores, [ola, jan], 1).join(' ')).toBe('b0:12 :12 :11 :10 :9 :8 :7 :6 :5 :4');
  expect(shown(scores, [ola, jan], 2)).toEqual(['b0:99']);
  expect(shown(scores, [ola, jan])[0]).toBe('b0:99');
  expect(scores).toHaveLength(12);
});

test('a removed or reset player leaves the table, and uncovers the scores below', () => {
  const scores = entered(game(ola, 1), ...Array.from({ length: 10 }, (_, i) => game(jan, i + 10)));
  expect(shown(scores, [ola, jan], 1)).not.toContain(':1');
  expect(shown(scores, [ola, { ...jan, removed: true }], 1)).toEqual([':1']);
  expect(shown(scores, [ola, withGames(jan, 'c1', '')], 1)).toEqual([':1']);
});

test('a game that ends twice counts once', () => {
  expect(shown(entered(game(ola, 5, 1, 'noon'), game(ola, 7, 1, 'noon')), [ola], 1)).toEqual([':7']);
});

test('a set is found by its caves, whatever its names, and also once a refused cave plays', () => {
  const [a, b, c] = ['PdX', 'P.dX', 'P..dX'].map((row) => caveText(row, row));
  const refused = caveText('Odd', 'PdX', 'Size=1 1');
  const known = (...parts) => knownSetOf(packOf(...parts));
  const key = keyOfSet({}, known(a, refused, c));
  const finds = (...parts) => keyOfSet({ [key]: known(a, refused, c) }, known(...parts)) === key;
  expect(finds('Name=Another', caveText('Renamed', 'PdX', 'Colors=Red Red Red'), refused, c)).toBe(true);
  expect(finds(a, b, c)).toBe(true);
  expect([finds(c, refused, a), finds(a, refused, b), finds(a, refused, c, b), finds(a, c)]).not.toContain(true);
});
