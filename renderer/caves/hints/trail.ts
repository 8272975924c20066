import { COLUMNS, columnOf, ROWS, rowOf } from '../../../shared/caves/grid.ts';
import type { Stretch } from '../../../shared/caves/hints/stretch.ts';
import { svg } from '../../ui/dom.ts';

const ANGLES: Readonly<Record<string, number>> = { '1,0': 0, '0,1': 90, '-1,0': 180, '0,-1': 270 };
/** Arrows keep to their right-hand side, so that a way there and back shows as two lanes. */
const LANE = 0.16;

/** Arrows over the board for each step of a stretch, with a ring where the hero waits and a target at the end. */
export function drawTrail({ path }: Stretch): SVGElement {
  const centre = (place: number): [number, number] => [columnOf(place) + 0.5, rowOf(place) + 0.5];
  const twoWay = (from: number, to: number): boolean =>
    path.some((place, index) => place === to && path[index + 1] === from);
  const marks = path.slice(1).map((to, index) => {
    const from = path[index];
    const [[x, y], [toX, toY]] = [centre(from), centre(to)];
    if (from === to) return svg('circle', { class: 'wait', cx: x, cy: y, r: 0.42 });
    const angle =
      ANGLES[`${Math.sign(toX - x)},${Math.sign(toY - y)}`] ?? (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) translate(0 ${twoWay(from, to) ? LANE : 0})`;
    return svg('path', { d: 'M-.3 -.055H.04V-.17L.3 0 .04 .17V.055H-.3Z', transform });
  });
  const [endX, endY] = centre(path[path.length - 1]);
  return svg(
    'svg',
    { class: 'over-stage trail', viewBox: `0 0 ${COLUMNS} ${ROWS}`, 'aria-hidden': 'true' },
    ...marks,
    svg('rect', { x: endX - 0.46, y: endY - 0.46, width: 0.92, height: 0.92, rx: 0.16 }),
  );
}

const WORDS: Readonly<Record<string, string>> = { U: 'up', D: 'down', L: 'left', R: 'right', '.': 'wait' };

/** Such as "Right 3, down, wait 2". */
export function describeMoves(moves: string): string {
  const text = (moves.match(/(.)\1*/g) ?? [])
    .map((run) => WORDS[run[0]] + (run.length > 1 ? `\u00a0${run.length}` : ''))
    .join(', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
