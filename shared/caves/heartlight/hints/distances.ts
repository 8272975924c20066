import { BLAST_PROOF, HEART, HERO, has, PUSHED, SOFT } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { GRID_SIZE, NEIGHBOURS } from '../grid.ts';
import { tunnelDirection } from '../motion.ts';
import { type Move, movesOf, offsetOf } from '../moves.ts';

export const TOO_FAR = 255;
const DIRECTIONS = movesOf('LRUD');

/** The cost of stepping into a cell in the direction of `offset`. */
type StepCost = (cell: number, offset: number) => number;

/** Costs on the board exactly as it is. */
export const onFoot: StepCost = (cell, offset) =>
  has(cell, SOFT) || cell === HEART || cell === HERO || tunnelDirection(cell) === offset ? 1 : TOO_FAR;

/** Costs on a similar board, where blocks may have moved and walls may have been blown away. */
export const roughly: StepCost = (cell, offset) => {
  if (onFoot(cell, offset) === 1) return 1;
  if (has(cell, BLAST_PROOF)) return TOO_FAR;
  return has(cell, PUSHED) ? 4 : 12;
};

/** The distance from each cell to `target`, whatever block is there. */
export function distancesTo({ cells }: Cave, target: number, stepCost: StepCost): Uint8Array {
  const distances = new Uint8Array(GRID_SIZE).fill(TOO_FAR);
  distances[target] = 0;
  const queue = [target];
  for (const to of queue) {
    for (const offset of NEIGHBOURS) {
      const from = to - offset;
      const distance = distances[to] + (to === target ? 1 : stepCost(cells[to], offset));
      const carriedOff = tunnelDirection(cells[from]) !== 0 && tunnelDirection(cells[from]) !== offset;
      if (distance >= distances[from] || carriedOff || stepCost(cells[from], offset) === TOO_FAR) continue;
      distances[from] = distance;
      queue.push(from);
    }
  }
  return distances;
}

/** The keys of a shortest walk down `distances`, going straight for as long as it can. `first` is tried first. */
export function walkDown({ cells, hero }: Cave, distances: Uint8Array, first: Move): string {
  let keys = '';
  let key = first;
  for (let place = hero; distances[place] > 0; place += offsetOf(key)) {
    const leadsOn = (move: Move): boolean => {
      const to = place + offsetOf(move);
      return distances[to] === distances[place] - 1 && (distances[to] === 0 || onFoot(cells[to], offsetOf(move)) === 1);
    };
    const next = leadsOn(key) ? key : DIRECTIONS.find(leadsOn);
    if (!next) break;
    key = next;
    keys += key;
  }
  return keys;
}
