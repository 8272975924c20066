// The board as sets of cells, so that a whole row is tested at once. `readSets` refills this one shared board.
import { BLOCKS, METAL, stateOf, tableOf, UNKNOWN } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { columnOf, GRID_SIZE, ROWS, rowOf } from '../grid.ts';
import { CELL_WORDS, ScratchCave } from './scratch-cave.ts';

const SET_SIZE = 16;

/** A set of cells has one number per row and one bit per column. Rows count from 1, so each has two neighbours. */
export function createCellSet(): Int32Array {
  return new Int32Array(SET_SIZE);
}

/** Stands for a block in `holding`: one that the solver does not know. */
export const UNKNOWN_BLOCK = BLOCKS.length;
/** Likewise: any block whose state is not 0. */
export const RESTLESS_BLOCK = BLOCKS.length + 1;

/** A set for each block except metal, indexed by the block's `solvesAs`. */
const byBlock = new Int32Array((RESTLESS_BLOCK + 1) * SET_SIZE);
const SET_STARTS = tableOf(({ solvesAs }) => (solvesAs === UNKNOWN ? UNKNOWN_BLOCK : solvesAs) * SET_SIZE);
const SET_ROWS = Uint8Array.from({ length: GRID_SIZE }, (_, place) => rowOf(place) + 1);
const SET_BITS = Int32Array.from({ length: GRID_SIZE }, (_, place) => 1 << columnOf(place));
const fresh = new ScratchCave();
const known = new ScratchCave();
known.cells.fill(METAL);

/** Boards that are read in turn are much alike, so only the cells that differ are looked at. */
export function readSets(cave: Cave): void {
  const { words, cells } = fresh.copy(cave);
  for (let word = 0; word < CELL_WORDS; word++) {
    if (words[word] === known.words[word]) continue;
    for (let place = 4 * word; place < 4 * word + 4; place++) {
      if (cells[place] === known.cells[place]) continue;
      toggle(place, known.cells[place]);
      toggle(place, cells[place]);
    }
    known.words[word] = words[word];
  }
}

function toggle(place: number, cell: number): void {
  byBlock[SET_STARTS[cell] + SET_ROWS[place]] ^= SET_BITS[place];
  if (stateOf(cell) !== 0) byBlock[RESTLESS_BLOCK * SET_SIZE + SET_ROWS[place]] ^= SET_BITS[place];
}

/** The cells of a row that hold `block`. */
export function holding(block: number, row: number): number {
  return byBlock[block * SET_SIZE + row];
}

/** Whether the board holds a block that could do anything at all, so that nothing is out of reach for certain. */
export function holdsUnknown(): boolean {
  for (let row = 1; row <= ROWS; row++) if (holding(UNKNOWN_BLOCK, row) !== 0) return true;
  return false;
}

export function beside(cells: number): number {
  return (cells << 1) | (cells >> 1);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
