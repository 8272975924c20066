// Biters, which eat their way through a cave.
import { BOULDER, DIRT, elementOf, has, OPEN, SPACE } from '../elements.ts';
import { beside, turned } from '../grid.ts';
import { type CaveScan, matches, put, step, write } from './scan.ts';

const [FIRST_CHOICE, EMPTY, LAST_CHOICE] = [DIRT, SPACE, BOULDER].map((cell) => elementOf(cell).char);
/** Ahead, to its left, and to its right. */
const QUARTER_TURNS = [0, -1, 1];

export function biterTurn(scan: CaveScan, place: number): void {
  const { game, setup, cells } = scan;
  if (game.biterWait !== 0) return;
  const { phase: facing, forms } = elementOf(cells[place]);
  for (const wanted of [FIRST_CHOICE, setup.biterFood, EMPTY, LAST_CHOICE]) {
    for (const quarters of QUARTER_TURNS) {
      const direction = turned(facing, quarters);
      const at = beside(setup, place, direction);
      if (!matches(cells[at], wanted)) continue;
      if (!has(cells[at], OPEN)) scan.events?.push({ type: 'bitten', at, cell: cells[at] });
      step(scan, place, direction, forms[direction]);
      // It cannot swallow a boulder, and leaves it behind.
      if (wanted === LAST_CHOICE) put(scan, place, BOULDER);
      return;
    }
  }
  write(scan, place, forms[turned(facing, 1)]);
}
