import { COLUMNS, columnOf, ROWS, rowOf } from '../../../shared/caves/grid.ts';
import { svg } from '../../ui/dom.ts';

/** Arrows keep to their right-hand side, so that a way there and back shows as two lanes. */
const LANE = 0.16;

/** A hint's way, drawn over the board. It is used up as the hero follows it, and goes when he leaves it. */
export class Trail {
  readonly element = svg('svg', {
    class: 'over-stage trail',
    viewBox: `0 0 ${COLUMNS} ${ROWS}`,
    'aria-hidden': 'true',
  });
  /** The hero's place, and then those still ahead. Each has one mark, in the same order. */
  #path: number[] = [];

  show(path: number[]): void {
    this.#path = [...path];
    this.element.replaceChildren(...path.map((_, index) => markFor(path, index)));
  }

  follow(hero: number): void {
    const here = this.#path[0];
    if (here === undefined || here === hero) return;
    while (this.#path[0] === here) {
      this.#path.shift();
      this.element.firstChild?.remove();
    }
    if (this.#path[0] !== hero || this.#path.length === 1) this.show([]);
  }
}

function centreOf(place: number): [number, number] {
  return [columnOf(place) + 0.5, rowOf(place) + 0.5];
}

/** An arrow for a step, a ring for a wait, and a target at the end. */
function markFor(path: number[], index: number): SVGElement {
  const [from, to] = [path[index], path[index + 1]];
  const [x, y] = centreOf(from);
  if (to === undefined) return svg('rect', { x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.16 });
  if (to === from) return svg('circle', { class: 'wait', cx: x, cy: y, r: 0.42 });
  const [toX, toY] = centreOf(to);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const twoWay = path.some((place, other) => place === to && path[other + 1] === from);
  const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) translate(0 ${twoWay ? LANE : 0})`;
  return svg('path', { d: 'M-.3 -.055H.04V-.17L.3 0 .04 .17V.055H-.3Z', transform });
}

const WORDS: Readonly<Record<string, string>> = { U: 'up', D: 'down', L: 'left', R: 'right', '.': 'wait' };

/** Such as "Right 3, down, wait 2". */
export function describeMoves(moves: string): string {
  const text = (moves.match(/(.)\1*/g) ?? [])
    .map((run) => WORDS[run[0]] + (run.length > 1 ? `\u00a0${run.length}` : ''))
    .join(', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
