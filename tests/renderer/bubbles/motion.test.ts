import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Flights } from '../../../renderer/bubbles/view/flights.ts';
import { travelsOf } from '../../../renderer/bubbles/view/travel.ts';
import { colourAt } from '../../../shared/bubbles/board.ts';
import { pop, popAndRefill } from '../../../shared/bubbles/game.ts';
import { formatMoves } from '../../../shared/bubbles/moves.ts';
import { numberedGame, SIZE_NAMES } from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { gameOf } from '../../shared/bubbles/boards.ts';
import { playOut } from './games.ts';

const REST = { x: 0, y: 0, squash: 0, scale: 1 };

test('bubbles are followed down, across, and in from the left', () => {
  const game = { ...gameOf('20. 103 004', 'continuous'), nextColumn: [3] as const };
  const paths = travelsOf(game, { column: 1, row: 1 }).map(({ from, to }) => formatMoves([from, to]));
  expect(paths.sort()).toEqual(['-1,2 0,2', '0,0 1,1', '0,1 1,2', '2,1 2,1', '2,2 2,2']);
});

test('in every style, each bubble sets out from where it was drawn and comes to rest where the rules have it', () => {
  const deals = fc.record({ number: fc.integer({ min: 1, max: 1e6 }), size: fc.constantFrom(...SIZE_NAMES) });
  let entries = 0;
  for (const style of STYLE_NAMES) {
    const property = fc.property(deals, (deal) => {
      let game = numberedGame({ ...deal, style });
      const flights = new Flights();
      // Moves come faster than bubbles settle.
      let time = 0;
      for (const move of playOut(game).moves) {
        time += 90;
        const { game: next, incoming } = popAndRefill(game, move);
        const travels = travelsOf(game, move);
        const drawnAt = (cell) => {
          const { x, y } = flights.poseAt(cell, time);
          return [cell.column + x, cell.row + y].map((place) => Math.round(place * 1e4 + 0.123) + 0.5);
        };
        const before = travels.map(({ from }) => drawnAt(from));
        flights.collapse(travels, time, time + 60);
        expect(travels.map(({ to }) => drawnAt(to))).toEqual(before);
        const carried = travels.map(({ from }) =>
          from.column < 0 ? incoming[-from.column - 1][game.board.rows - 1 - from.row] : colourAt(game.board, from),
        );
        expect(carried).toEqual(travels.map(({ to }) => colourAt(next.board, to)));
        expect(carried).toHaveLength(next.board.cells.filter((cell) => cell !== null).length);
        expect(travels.map(({ to }) => flights.poseAt(to, flights.until))).toEqual(travels.map(() => REST));
        entries += incoming.length;
        game = pop(game, move);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 2 });
  }
  expect(entries).toBeGreaterThan(0);
});

test('an undone move sends its bubbles back, and the popped ones grow from nothing', () => {
  const flights = new Flights();
  const move = { column: 0, row: 2 };
  flights.restore(travelsOf(gameOf('1 0 0'), move), [move], 0);
  expect(flights.poseAt({ column: 0, row: 0 }, 0)).toEqual({ ...REST, y: 2 });
  expect(flights.poseAt(move, 0).scale).toBe(0);
  expect(flights.poseAt(move, flights.until)).toEqual(REST);
});
