import { expect, test } from 'vitest';
import { createTimeline, snapshotOf } from '../../../renderer/caves/play/timeline.ts';
import { moversOf } from '../../../renderer/caves/view/movers.ts';
import { cellAt } from '../../../shared/caves/appearance.ts';
import { startOf } from '../../../shared/caves/engines.ts';
import { BLOCKS } from '../../../shared/caves/heartlight/blocks.ts';
import { splitRows } from '../../../shared/caves/heartlight/cave.ts';
import { readTraces } from '../../support/traces.ts';

const at = ({ column, row }) => `${column},${row}`;
const charOf = ({ texture }) => BLOCKS.find(({ look }) => look.texture === texture).char;

function snapshotAfter(rows, moves) {
  return snapshotOf(createTimeline(startOf({ rules: 'dash', rows }), moves).stateAt(moves.length));
}

function moversAfter(rows, moves) {
  return moversOf(snapshotAfter(rows, moves)).map(
    ({ look, from, to, vanishing }) => `${charOf(look)} ${at(from)}>${at(to)}${vanishing ? ' vanishing' : ''}`,
  );
}

test('a collected heart stays until the hero covers it', () => {
  expect(moversAfter(['*$', '%%'], 'R')).toEqual(['$ 1,0>1,0 vanishing', '* 0,0>1,0']);
});

test('a hero who is lifted and walks in one tick glides in one line', () => {
  expect(moversAfter(['', '*', '0'], 'R')).toEqual(['0 0,2>0,1', '* 0,1>1,0']);
});

test('a bomb is seen to fall into its own blast', () => {
  expect(moversAfter(['&%*', ' %%', '%'], '.')).toContain('& 0,0>0,1 vanishing');
});

test('the hero slides into a tunnel, is hidden inside and slides out', () => {
  const rows = ['*>> ', '%%%%'];
  expect(['R', 'R.', 'R..'].map((moves) => moversAfter(rows, moves))).toEqual([
    ['* 0,0>1,0 vanishing'],
    [],
    ['* 2,0>3,0'],
  ]);
});

test('a stone makes a quarter turn for each cell that it rolls', () => {
  expect(snapshotAfter(['*@   ', '%%%%%'], 'RR').turns[3]).toBe(2);
  expect(snapshotAfter(['   @*', '%%%%%'], 'L').turns[2]).toBe(3);
});

test.for(['dash', 'classic'])('on crowded %s boards the movers start as the old board and end as the new', (rules) => {
  const standing = (board) =>
    board.looks
      .flatMap((look, index) => (look.layer === 'mover' ? at(cellAt(board, index)) + charOf(look) : []))
      .sort();
  for (const { board, moves } of readTraces(
    new URL(`../../fixtures/traces/${rules}-crowded.jsonl.gz`, import.meta.url),
  ).filter((_, index) => index % 20 === 0)) {
    const timeline = createTimeline(startOf({ rules, rows: splitRows(board) }), moves);
    while (timeline.canRedo) {
      timeline.redo();
      const snapshot = snapshotOf(timeline.state);
      const movers = moversOf(snapshot);
      const ends = movers.filter(({ vanishing }) => !vanishing).map(({ to, look }) => at(to) + charOf(look));
      expect(ends.sort()).toEqual(standing(snapshot.board));
      const starts = new Set(movers.map(({ from, look }) => at(from) + charOf(look)));
      expect(standing(snapshot.before).filter((mover) => !starts.has(mover))).toEqual([]);
    }
  }
});
