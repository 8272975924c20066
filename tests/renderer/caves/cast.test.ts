import { expect, test } from 'vitest';
import { createTimeline } from '../../../renderer/caves/play/timeline.ts';
import { castOf } from '../../../renderer/caves/view/cast.ts';
import { charOf } from '../../../shared/caves/blocks.ts';
import { splitRows } from '../../../shared/caves/cave.ts';
import { columnOf, PLACES, placeAt, rowOf } from '../../../shared/caves/grid.ts';
import { readTraces } from '../../support/traces.ts';

function momentAfter(rows, moves, rules = 'dash') {
  return createTimeline({ name: '', author: '', rules, rows }, moves).stateAt(moves.length);
}

function castAfter(rows, moves) {
  const at = (place) => `${columnOf(place)},${rowOf(place)}`;
  return castOf(momentAfter(rows, moves)).map(
    ({ block, from, to, vanishing }) => `${charOf(block)} ${at(from)}>${at(to)}${vanishing ? ' vanishing' : ''}`,
  );
}

test('a collected heart stays until the hero covers it', () => {
  expect(castAfter(['*$', '%%'], 'R')).toEqual(['$ 1,0>1,0 vanishing', '* 0,0>1,0']);
});

test('a hero who is lifted and walks in one tick glides in one line', () => {
  expect(castAfter(['', '*', '0'], 'R')).toEqual(['0 0,2>0,1', '* 0,1>1,0']);
});

test('a bomb is seen to fall into its own blast', () => {
  expect(castAfter(['&%*', ' %%', '%'], '.')).toContain('& 0,0>0,1 vanishing');
});

test('the hero slides into a tunnel, is hidden inside and slides out', () => {
  const rows = ['*>> ', '%%%%'];
  expect(['R', 'R.', 'R..'].map((moves) => castAfter(rows, moves))).toEqual([
    ['* 0,0>1,0 vanishing'],
    [],
    ['* 2,0>3,0'],
  ]);
});

test('a stone makes a quarter turn for each cell that it rolls', () => {
  expect(momentAfter(['*@   ', '%%%%%'], 'RR').turns[placeAt(3, 0)]).toBe(2);
  expect(momentAfter(['   @*', '%%%%%'], 'L').turns[placeAt(2, 0)]).toBe(3);
});

test.for(['dash', 'classic'])('on crowded %s boards the cast starts as the old board and ends as the new', (rules) => {
  const movers = (cave) =>
    PLACES.filter((place) => '$@&0*'.includes(charOf(cave.cells[place])))
      .map((place) => `${place}${charOf(cave.cells[place])}`)
      .sort();
  for (const { board, moves } of readTraces(
    new URL(`../../fixtures/traces/${rules}-crowded.jsonl.gz`, import.meta.url),
  ).filter((_, index) => index % 20 === 0)) {
    const timeline = createTimeline({ name: '', author: '', rules, rows: splitRows(board) }, moves);
    while (timeline.canRedo) {
      timeline.redo();
      const cast = castOf(timeline.state);
      expect(
        cast
          .filter(({ vanishing }) => !vanishing)
          .map(({ to, block }) => `${to}${charOf(block)}`)
          .sort(),
      ).toEqual(movers(timeline.state.cave));
      const starts = new Set(cast.map(({ from, block }) => `${from}${charOf(block)}`));
      expect(movers(timeline.state.before).filter((mover) => !starts.has(mover))).toEqual([]);
    }
  }
});
