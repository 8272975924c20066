import { type Board, type Cell, indexOfCell, isSameCell } from '../../../shared/caves/appearance.ts';
import { svg } from '../../ui/dom.ts';
import type { Snapshot } from './snapshot.ts';

/** Arrows keep to their right-hand side, so that a way there and back shows as two lanes. */
const LANE = 0.16;
const ARROW = 'M-.3 -.055H.04V-.17L.3 0 .04 .17V.055H-.3Z';
/** Two heads, so that haste does not show by colour alone. */
const HURRY_ARROW = 'M-.32 -.19-.02 0-.32 .19ZM.02 -.19.32 0 .02 .19Z';
const BRACKETS = 'M-.58 -.24V-.58H-.24M.24 -.58H.58V-.24M.58 .24V.58H.24M-.24 .58H-.58V.24';

export interface Step extends Cell {
  waits?: boolean;
  hurries?: boolean;
}

/**
 * A hint, drawn over the board. Its way is used up as the hero follows it, and goes when he leaves it. Its goal stays
 * until it is reached or moves.
 */
export class Trail {
  readonly #marks = svg('g', { class: 'way' });
  readonly #goalMark = svg('g', { class: 'goal' });
  readonly element = svg('svg', { class: 'over-stage trail', 'aria-hidden': 'true' }, this.#goalMark, this.#marks);
  /** The hero's cell, and then those still ahead. Each has one mark, in the same order. */
  #way: Cell[] = [];
  #goal?: Cell;
  #tick = 0;

  /** Every cell that has a mark. */
  get way(): readonly Cell[] {
    return this.#goal ? [...this.#way, this.#goal] : this.#way;
  }

  setSize({ columns, rows }: Board): void {
    this.element.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
  }

  show(way: readonly Step[], goal?: Cell): void {
    this.#showWay(way);
    this.#showGoal(goal);
  }

  follow({ hero, outcome, tick, board, before }: Snapshot): void {
    if (outcome !== 'playing' || tick < this.#tick) this.show([]);
    this.#tick = tick;
    const goal = this.#goal && indexOfCell(board, this.#goal);
    // An exit that opens is still the goal.
    const isGone = goal !== undefined && board.looks[goal] !== before.looks[goal] && board.looks[goal].layer !== 'exit';
    if (isGone) this.#showGoal(undefined);
    const here = this.#way[0];
    if (!here || isSameCell(here, hero)) return;
    while (isSameCell(this.#way[0], here)) {
      this.#way.shift();
      this.#marks.firstChild?.remove();
    }
    if (!isSameCell(this.#way[0], hero) || this.#way.length === 1) this.#showWay([]);
  }

  #showWay(way: readonly Step[]): void {
    this.#way = [...way];
    this.#marks.replaceChildren(...way.map((_, index) => markFor(way, index)));
  }

  #showGoal(goal: Cell | undefined): void {
    this.#goal = goal;
    const transform = goal && `translate(${centreOf(goal).join(' ')})`;
    const layers = transform
      ? ['edge', 'face'].map((name) => svg('path', { class: name, d: BRACKETS, transform }))
      : [];
    this.#goalMark.replaceChildren(...layers);
  }
}

function centreOf({ column, row }: Cell): [number, number] {
  return [column + 0.5, row + 0.5];
}

/** An arrow for a step, a ring for a wait, and a target at the end. */
function markFor(way: readonly Step[], index: number): SVGElement {
  const [from, to] = [way[index], way[index + 1]];
  const [x, y] = centreOf(from);
  if (!to) return svg('rect', { x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.16 });
  if (from.waits || isSameCell(to, from)) return svg('circle', { class: 'wait', cx: x, cy: y, r: 0.42 });
  const [toX, toY] = centreOf(to);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const twoWay = way.some((cell, other) => isSameCell(cell, to) && isSameCell(way[other + 1], from));
  const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) translate(0 ${twoWay ? LANE : 0})`;
  return svg('path', from.hurries ? { class: 'hurry', d: HURRY_ARROW, transform } : { d: ARROW, transform });
}
