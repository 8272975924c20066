import { type Board, type Cell, isSameCell } from '../../../shared/caves/looks.ts';
import { svg } from '../../ui/dom.ts';

/** Arrows keep to their right-hand side, so that a way there and back shows as two lanes. */
const LANE = 0.16;

/** A hint's way, drawn over the board. It is used up as the hero follows it, and goes when he leaves it. */
export class Trail {
  readonly element = svg('svg', { class: 'over-stage trail', 'aria-hidden': 'true' });
  #way: Cell[] = [];

  /** The hero's cell, and then those still ahead. Each has one mark, in the same order. */
  get way(): readonly Cell[] {
    return this.#way;
  }

  setSize({ columns, rows }: Board): void {
    this.element.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
  }

  show(way: readonly Cell[]): void {
    this.#way = [...way];
    this.element.replaceChildren(...way.map((_, index) => markFor(way, index)));
  }

  follow(hero: Cell | undefined): void {
    const here = this.#way[0];
    if (!here || isSameCell(here, hero)) return;
    while (isSameCell(this.#way[0], here)) {
      this.#way.shift();
      this.element.firstChild?.remove();
    }
    if (!isSameCell(this.#way[0], hero) || this.#way.length === 1) this.show([]);
  }
}

function centreOf({ column, row }: Cell): [number, number] {
  return [column + 0.5, row + 0.5];
}

/** An arrow for a step, a ring for a wait, and a target at the end. */
function markFor(way: readonly Cell[], index: number): SVGElement {
  const [from, to] = [way[index], way[index + 1]];
  const [x, y] = centreOf(from);
  if (!to) return svg('rect', { x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.16 });
  if (isSameCell(to, from)) return svg('circle', { class: 'wait', cx: x, cy: y, r: 0.42 });
  const [toX, toY] = centreOf(to);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const twoWay = way.some((cell, other) => isSameCell(cell, to) && isSameCell(way[other + 1], from));
  const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) translate(0 ${twoWay ? LANE : 0})`;
  return svg('path', { d: 'M-.3 -.055H.04V-.17L.3 0 .04 .17V.055H-.3Z', transform });
}
