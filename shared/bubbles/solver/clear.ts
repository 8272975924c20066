import { createRandom } from '../../random.ts';
import type { Board, Cell } from '../board.ts';
import { collapse } from '../collapse.ts';
import { cellAtIndex, countColours, emptyGrid, type Grid, isEmpty, toGrid } from '../grid.ts';
import { groupBuffer, listGroups, takeGroup } from '../groups.ts';
import { clearAtRandom } from '../puzzles.ts';
import { STYLES } from '../styles.ts';
import type { SolverOptions } from './solve.ts';

/** `impossible` is a proof, and `unknown` means that time ran out. */
export type Clearing = { status: 'clearable'; moves: Cell[] } | { status: 'impossible' | 'unknown' };

const LUCKY_BATCHES = 50;
const GAMES_IN_BATCH = 100;
const POSITIONS_BETWEEN_LOOKS_AT_CLOCK = 256;

/** Moves that empty the board in the standard style, or a proof that there are none. */
export function findClearing(board: Board, { now, milliseconds }: SolverOptions): Clearing {
  const deadline = now() + milliseconds;
  // Random games come first, because trying every order can spend all its time on one bad first move.
  const random = createRandom(0);
  for (let batch = 0; batch < LUCKY_BATCHES && now() < deadline; batch++) {
    const [moves] = clearAtRandom(board, GAMES_IN_BATCH, random);
    if (moves) return { status: 'clearable', moves };
  }
  return tryEveryOrder(board, () => now() > deadline);
}

export function tryEveryOrder(board: Board, isLate: () => boolean): Clearing {
  const grids = [toGrid(board)];
  const scratch = emptyGrid(board);
  const group = groupBuffer(scratch);
  // Whole boards and not hashes, since a collision would spoil the proof.
  const tried = new Set<string>();
  const moves: Cell[] = [];

  function search(depth: number): Clearing['status'] {
    const grid = grids[depth];
    if (isEmpty(grid)) return 'clearable';
    if (countColours(grid).includes(1)) return 'impossible';
    const key = keyOf(grid);
    if (tried.has(key)) return 'impossible';
    tried.add(key);
    if (tried.size % POSITIONS_BETWEEN_LOOKS_AT_CLOCK === 0 && isLate()) return 'unknown';
    grids[depth + 1] ??= emptyGrid(board);
    const next = grids[depth + 1];
    for (const move of listGroups(grid, scratch, group)) {
      next.cells.set(grid.cells);
      collapse(next, group, takeGroup(next, move, group), STYLES.standard);
      const status = search(depth + 1);
      if (status === 'clearable') moves.unshift(cellAtIndex(grid, move));
      if (status !== 'impossible') return status;
    }
    return 'impossible';
  }

  const status = search(0);
  return status === 'clearable' ? { status, moves } : { status };
}

function keyOf({ cells, stride }: Grid): string {
  const columns = new Uint16Array(cells.buffer, stride, (cells.length - 2 * stride) / 2);
  return Reflect.apply(String.fromCharCode, null, columns);
}
