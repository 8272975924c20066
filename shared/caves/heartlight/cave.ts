import type { Outcome } from '../engine.ts';
import { blockOf, blockOfChar, charOf, EXIT, EXPLOSION, HEART, HERO, METAL } from './blocks.ts';
import { COLUMNS, GRID_SIZE, NOWHERE, PLACES, placeAt, ROWS } from './grid.ts';

/** Everything that decides what happens next. Rule sets change it in place: copy it to keep it. */
export interface Cave {
  readonly cells: Uint8Array;
  /** The number of the next tick. */
  tick: number;
  heartsLeft: number;
  /** The hero's place, which may be a tunnel that he is inside, or NOWHERE once he is lost. */
  hero: number;
  outcome: Outcome;
}

/** Rows hold level characters only. Cells that short or missing rows leave out are empty. */
export function createCave(rows: readonly string[]): Cave {
  const cells = new Uint8Array(GRID_SIZE).fill(METAL);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      cells[placeAt(column, row)] = blockOfChar(rows[row]?.[column] ?? ' ');
    }
  }
  const hero = cells.indexOf(HERO);
  return {
    cells,
    tick: 0,
    heartsLeft: countBlocks(cells, HEART),
    hero,
    outcome: hero === NOWHERE ? 'lost' : 'playing',
  };
}

export function copyCave(cave: Cave): Cave {
  return {
    cells: cave.cells.slice(),
    tick: cave.tick,
    heartsLeft: cave.heartsLeft,
    hero: cave.hero,
    outcome: cave.outcome,
  };
}

/** The board as 240 characters, row by row. */
export function formatCave(cave: Cave): string {
  return PLACES.map((place) => charOf(cave.cells[place])).join('');
}

export function splitRows(board: string): string[] {
  return Array.from({ length: ROWS }, (_, row) => board.slice(row * COLUMNS, (row + 1) * COLUMNS));
}

export function loseHero(cave: Cave): void {
  // Nothing undoes a win.
  if (cave.outcome === 'won') return;
  cave.hero = NOWHERE;
  cave.outcome = 'lost';
}

/** Between ticks: the hero explodes, or inside a tunnel is just lost. */
export function giveUp(cave: Cave): void {
  if (cave.outcome !== 'playing') return;
  const block = blockOf(cave.cells[cave.hero]);
  cave.cells[cave.hero] = block === HERO ? EXPLOSION : block;
  loseHero(cave);
}

/** Which thing needed for a win a blast has destroyed, if any. */
export function destroyedGoal(cave: Cave): 'heart' | 'exit' | undefined {
  if (cave.outcome === 'won') return undefined;
  if (countBlocks(cave.cells, HEART) < cave.heartsLeft) return 'heart';
  return countBlocks(cave.cells, EXIT) === 0 ? 'exit' : undefined;
}

function countBlocks(cells: Uint8Array, block: number): number {
  let count = 0;
  for (let place = 0; place < cells.length; place++) if (blockOf(cells[place]) === block) count++;
  return count;
}
