import { countColours } from '../grid.ts';
import type { Position } from './position.ts';

const LONE_PENALTY = 40;
const LAST_OF_COLOUR_PENALTY = 500;

/** Guesses the final score of a position. */
export class Appraisal {
  value = 0;
  hash = 0;

  measure(position: Position): void {
    const { cells, stride } = position.grid;
    const counts = countColours(position.grid);
    let value = position.score + position.style.popPoints(Math.max(2, ...counts));
    if (position.style.endPoints([]) > 0 && counts.includes(1)) value -= LAST_OF_COLOUR_PENALTY;
    let hash = Number(position.nextColumnUsed);
    for (let index = stride; index < cells.length - stride; index++) {
      const byte = cells[index];
      const around = cells[index - 1] | cells[index + 1] | cells[index - stride] | cells[index + stride];
      if ((byte & ~around) !== 0) value -= LONE_PENALTY;
      hash = Math.imul(hash ^ (hash >>> 15) ^ byte, 0x2c1b3c6d) + 1;
    }
    this.value = value;
    this.hash = hash | 0;
  }
}
