import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Board, type Cell, colourAt } from '../../../shared/bubbles/board.ts';
import { formatBoard, parseBoards } from '../../../shared/bubbles/board-text.ts';
import { type BubbleGame, pop } from '../../../shared/bubbles/game.ts';
import { randomGame } from '../../../shared/bubbles/numbered.ts';
import { type PopReport, reportPop } from '../../../shared/bubbles/report.ts';
import { STYLE_NAMES, STYLES } from '../../../shared/bubbles/styles.ts';
import { gameOf, legalMoves } from './boards.ts';

/** Checks every move of some random games, in all styles and on small boards of many shapes. */
function forEveryPop(check: (before: BubbleGame, report: PopReport, move: Cell) => void) {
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
      const report = reportPop(game, move);
      if (!report) throw new Error('A legal move was refused.');
      expect(game).toEqual(before);
      check(game, report, move);
      game = report.game;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 80 });
}

const bubblesOf = (board: Board) => board.cells.filter((colour) => colour !== null);

test('no bubble is made or lost', () => {
  forEveryPop((before, { game, popped, colour, incoming }) => {
    const had = [...bubblesOf(before.board), ...incoming.flat()];
    expect([...bubblesOf(game.board), ...popped.map(() => colour)].sort()).toEqual(had.sort());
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

test('a report is enough to draw the next board from the last', () => {
  forEveryPop((before, { game, popped, moved }, move) => {
    const cells = [...before.board.cells];
    const at = ({ column, row }: Cell) => row * before.board.columns + column;
    for (const cell of [...popped, ...moved.map(({ from }) => from)]) if (cell.column >= 0) cells[at(cell)] = null;
    for (const { colour, from, to } of moved) {
      if (from.column >= 0) expect(colourAt(before.board, from)).toBe(colour);
      expect(to.column >= from.column && to.row >= from.row).toBe(true);
      cells[at(to)] = colour;
    }
    expect(cells).toEqual(game.board.cells);
    expect(game).toEqual(pop(before, move));
  });
});

test('every board of a game parses back from its text', () => {
  forEveryPop((_, { game: { board } }) => {
    expect(parseBoards(formatBoard(board).join('\n'))).toEqual([{ ok: true, board }]);
  });
});

test('a report tells apart bubbles of one colour, and starts new ones left of the board', () => {
  const game = { ...gameOf('10 10', 'continuous'), nextColumn: [4] as const };
  const cell = (column: number, row: number) => ({ column, row });
  expect(reportPop(game, cell(1, 0))).toMatchObject({
    popped: [cell(1, 0), cell(1, 1)],
    points: 2,
    incoming: [[4]],
    moved: [
      { colour: 1, from: cell(0, 1), to: cell(1, 1) },
      { colour: 1, from: cell(0, 0), to: cell(1, 0) },
      { colour: 4, from: cell(-1, 1), to: cell(0, 1) },
    ],
  });
  expect(reportPop(gameOf('100'), cell(0, 0))).toBeNull();
});
