import { type Cell, countBubbles } from '../../shared/bubbles/board.ts';
import { type BubbleGame, groupAt, pop, startGame } from '../../shared/bubbles/game.ts';
import { cellAtIndex, emptyGrid, toGrid } from '../../shared/bubbles/grid.ts';
import { groupBuffer, listGroups } from '../../shared/bubbles/groups.ts';
import { clearAtRandom, GRADE_NAMES, numberedPuzzle } from '../../shared/bubbles/puzzles.ts';
import { findClearing } from '../../shared/bubbles/solver/clear.ts';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { median } from '../support/statistics.ts';
import { cpuMilliseconds } from './cpu-clock.ts';

const PUZZLES = 100;
const RANDOM_GAMES = 2000;
const SEARCH = { now: cpuMilliseconds, milliseconds: 800 };

/** How the grades differ for three kinds of player, and how often the search can tell whether a clear is in reach. */
export function benchPuzzles(): void {
  const random = createRandom(0);
  for (const grade of GRADE_NAMES) {
    const dealing: number[] = [];
    const games = Array.from({ length: PUZZLES }, (_, index) => {
      const start = cpuMilliseconds();
      const { board } = numberedPuzzle(grade, index + 1);
      dealing.push(cpuMilliseconds() - start);
      return startGame(board, 'standard');
    });
    const byChance = games.flatMap(({ board }) => clearAtRandom(board, RANDOM_GAMES, random)).length;
    const clearedBy = (choose: (game: BubbleGame) => Cell): number =>
      games.filter((game) => countBubbles((positionsOf(game, choose).pop() ?? game).board) === 0).length;
    const statuses = games
      .flatMap((game) => positionsOf(game, (now) => movesOf(now)[nextBelow(random, movesOf(now).length)]))
      .filter(({ over }) => !over)
      .map(({ board }) => findClearing(board, SEARCH).status);
    console.log(`Puzzles 1 to ${PUZZLES}, ${grade}`);
    console.log(`  cleared by random pops: ${((100 * byChance) / PUZZLES / RANDOM_GAMES).toFixed(2)}%`);
    console.log(`  by the largest group: ${clearedBy(largest)}; by looking one move ahead: ${clearedBy(tidiest)}`);
    console.log(
      `  undecided in 0.8 s: ${statuses.filter((status) => status === 'unknown').length} of ${statuses.length}`,
    );
    console.log(`  dealt in: median ${median(dealing).toFixed(0)} ms, at most ${Math.max(...dealing).toFixed(0)} ms`);
  }
}

function positionsOf(game: BubbleGame, choose: (game: BubbleGame) => Cell): BubbleGame[] {
  return game.over ? [game] : [game, ...positionsOf(pop(game, choose(game)), choose)];
}

function movesOf({ board }: BubbleGame): Cell[] {
  const grid = toGrid(board);
  return listGroups(grid, emptyGrid(board), groupBuffer(grid)).map((index) => cellAtIndex(grid, index));
}

function largest(game: BubbleGame): Cell {
  return movesOf(game).sort((a, b) => groupAt(game.board, b).length - groupAt(game.board, a).length)[0];
}

/** The move that leaves the fewest bubbles with no neighbour of their colour. */
function tidiest(game: BubbleGame): Cell {
  const loneAfter = (move: Cell): number => {
    const next = pop(game, move);
    return movesOf(next).reduce((lone, cell) => lone - groupAt(next.board, cell).length, countBubbles(next.board));
  };
  return movesOf(game).sort((a, b) => loneAfter(a) - loneAfter(b))[0];
}
