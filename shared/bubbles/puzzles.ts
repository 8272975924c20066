// A puzzle is a random board that random play has cleared. Its grade depends on how often that happens. Every step here
// affects which board a number gives, so none of it may ever change.
import { createRandom, nextBelow, type Random } from '../random.ts';
import { type Board, type Cell, type Colour, PALETTES } from './board.ts';
import { collapse } from './collapse.ts';
import { cellAtIndex, emptyGrid, isEmpty, toGrid } from './grid.ts';
import { groupBuffer, listGroups, takeGroup } from './groups.ts';
import { STYLES } from './styles.ts';

export const GRADE_NAMES = ['easy', 'medium', 'hard'] as const;
export type GradeName = (typeof GRADE_NAMES)[number];

interface Grade {
  side: number;
  colours: readonly Colour[];
  /** Of this many games of random pops, from `fewest` to `most` must clear the board. */
  tries: number;
  fewest: number;
  most: number;
}

export const GRADES: Readonly<Record<GradeName, Grade>> = {
  easy: { side: 6, colours: PALETTES[3], tries: 100, fewest: 20, most: 40 },
  medium: { side: 7, colours: PALETTES[4], tries: 300, fewest: 6, most: 15 },
  hard: { side: 8, colours: PALETTES[5], tries: 600, fewest: 1, most: 2 },
};

export interface Puzzle {
  readonly board: Board;
  /** Moves that clear it, in the standard style. */
  readonly solution: readonly Cell[];
}

/** A cache, because finding a hard puzzle takes a few frames. */
const found = new Map<string, Puzzle>();

export function numberedPuzzle(grade: GradeName, number: number): Puzzle {
  const key = `${grade} ${number}`;
  const puzzle = found.get(key) ?? findPuzzle(GRADES[grade], createRandom(number));
  found.set(key, puzzle);
  return puzzle;
}

function findPuzzle({ side, colours, tries, fewest, most }: Grade, random: Random): Puzzle {
  for (;;) {
    const cells = Array.from({ length: side * side }, () => colours[nextBelow(random, colours.length)]);
    const board = { columns: side, rows: side, cells };
    const clears = clearAtRandom(board, tries, random);
    if (clears.length >= fewest && clears.length <= most) return { board, solution: clears[0] };
  }
}

/** Plays `tries` games, choosing each group with equal chance, and returns those that clear the board. */
export function clearAtRandom(board: Board, tries: number, random: Random): Cell[][] {
  const [start, grid, scratch] = [toGrid(board), emptyGrid(board), emptyGrid(board)];
  const group = groupBuffer(grid);
  const clears: Cell[][] = [];
  for (let game = 0; game < tries; game++) {
    grid.cells.set(start.cells);
    const moves: number[] = [];
    for (let open = listGroups(grid, scratch, group); open.length > 0; open = listGroups(grid, scratch, group)) {
      const move = open[nextBelow(random, open.length)];
      moves.push(move);
      collapse(grid, group, takeGroup(grid, move, group), STYLES.standard);
    }
    if (isEmpty(grid)) clears.push(moves.map((move) => cellAtIndex(grid, move)));
  }
  return clears;
}
