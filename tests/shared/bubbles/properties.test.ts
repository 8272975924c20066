import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Board, type Cell, colourAt } from '../../../shared/bubbles/board.ts';
import { formatBoard, parseBoards } from '../../../shared/bubbles/board-text.ts';
import { type BubbleGame, groupAt, popAndRefill } from '../../../shared/bubbles/game.ts';
import { randomGame } from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES, STYLES } from '../../../shared/bubbles/styles.ts';
import { legalMoves } from './boards.ts';

/** Checks every move of some random games, in all styles and on small boards of many shapes. */
function forEveryPop(check: (before: BubbleGame, result: ReturnType<typeof popAndRefill>, move: Cell) => void) {
  const deal = fc.tuple(
    fc.integer({ min: 2, max: 8 }),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom(...STYLE_NAMES),
    fc.nat(),
  );
  const property = fc.property(deal, fc.infiniteStream(fc.nat()), (dealt, picks) => {
    let game = randomGame(...dealt);
    while (!game.over) {
      const moves = legalMoves(game.board);
      const move = moves[picks.next().value % moves.length];
      const before = structuredClone(game);
      const result = popAndRefill(game, move);
      expect(game).toEqual(before);
      check(game, result, move);
      game = result.game;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 80 });
}

const bubblesOf = (board: Board) => board.cells.filter((colour) => colour !== null);

test('no bubble is made or lost', () => {
  forEveryPop((before, { game, incoming }, move) => {
    const popped = groupAt(before.board, move).map(() => colourAt(before.board, move));
    const had = [...bubblesOf(before.board), ...incoming.flat()];
    expect([...bubblesOf(game.board), ...popped].sort()).toEqual(had.sort());
  });
});

test('no bubble floats, and no gap is left where the style closes them', () => {
  forEveryPop((_, { game }) => {
    const rows = formatBoard(game.board);
    for (let column = 0; column < game.board.columns; column++) {
      expect(rows.map((row) => row[column]).join('')).toMatch(/^\.*\d*$/);
    }
    const { shifts, refills } = STYLES[game.style];
    for (const row of shifts ? rows : rows.slice(-1)) expect(row).toMatch(/^\.*\d*$/);
    if (refills) expect(rows.at(-1)).toMatch(/^\d+$/);
  });
});

test('the game is over exactly when no move exists', () => {
  forEveryPop((_, { game }) => expect(game.over).toBe(legalMoves(game.board).length === 0));
});

test('every board of a game parses back from its text', () => {
  forEveryPop((_, { game: { board } }) => {
    expect(parseBoards(formatBoard(board).join('\n'))).toEqual([{ ok: true, board }]);
  });
});
