import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Cell, indexOfCell, isSameCell } from '../../../shared/caves/appearance.ts';
import type { Waypoint } from '../../../shared/caves/hints/hints.ts';
import type { Size } from './camera.ts';
import type { Snapshot } from './snapshot.ts';

/** Arrows keep to their right-hand side, so that a way there and back shows as two lanes. */
const LANE = 0.16;
const ARROW = 'M-.3 -.055H.04V-.17L.3 0 .04 .17V.055H-.3Z';
/** Two heads, so that haste does not show by colour alone. */
const HURRY_ARROW = 'M-.32 -.19-.02 0-.32 .19ZM.02 -.19.32 0 .02 .19Z';
const BRACKETS = 'M-.58 -.24V-.58H-.24M.24 -.58H.58V-.24M.58 .24V.58H.24M-.24 .58H-.58V.24';

/** A hand's reach into the next cell: a short stem and a ring. */
const REACH = 'M.3 -.05H.74V.05H.3ZM.72 0a.17 .17 0 1 0 .34 0a.17 .17 0 1 0-.34 0Z';

/**
 * A hint, drawn over the board. Its way is used up as the hero follows it, and goes when he leaves it. Its goal stays
 * until it is reached or moves.
 */
export class Trail {
  /** The hero's cell, and then those still ahead. */
  readonly way = signal<readonly Waypoint[]>([]);
  readonly goal = signal<Cell | undefined>(undefined);
  #tick = 0;

  /** Every cell that has a mark. */
  get cells(): readonly Cell[] {
    return this.goal.value ? [...this.way.value, this.goal.value] : this.way.value;
  }

  show(way: readonly Waypoint[], goal?: Cell): void {
    if (way.length + this.way.value.length > 0) this.way.value = way;
    this.goal.value = goal;
  }

  follow({ hero, outcome, tick, board, before }: Snapshot): void {
    if (outcome !== 'playing' || tick < this.#tick) this.show([]);
    this.#tick = tick;
    const goal = this.goal.value && indexOfCell(board, this.goal.value);
    // An exit that opens is still the goal.
    if (goal !== undefined && board.looks[goal] !== before.looks[goal] && board.looks[goal].layer !== 'exit')
      this.goal.value = undefined;
    const way = this.way.value;
    if (way.length === 0 || isSameCell(way[0], hero)) return;
    const next = way.findIndex((step) => !isSameCell(step, way[0]));
    this.way.value = isSameCell(way[next], hero) && next < way.length - 1 ? way.slice(next) : [];
  }
}

export function TrailMarks({ trail, size: { columns, rows } }: { trail: Trail; size: Size }): VNode {
  const [way, goal] = [trail.way.value, trail.goal.value];
  return (
    <svg class="over-stage trail" aria-hidden="true" viewBox={`0 0 ${columns} ${rows}`}>
      <g class="goal">
        {goal &&
          ['edge', 'face'].map((name) => (
            <path key={name} class={name} d={BRACKETS} transform={`translate(${centreOf(goal).join(' ')})`} />
          ))}
      </g>
      <g class="way">{way.map((_, index) => markFor(way, index))}</g>
    </svg>
  );
}

function centreOf({ column, row }: Cell): [number, number] {
  return [column + 0.5, row + 0.5];
}

/** An arrow for a step, a pin for a snap, a ring for a wait, and a target at the end. */
function markFor(way: readonly Waypoint[], index: number): VNode {
  const [from, to] = [way[index], way[index + 1]];
  const [x, y] = centreOf(from);
  if (!to) return <rect x={x - 0.46} y={y - 0.46} width={0.92} height={0.92} rx={0.16} />;
  const stays = isSameCell(to, from);
  if (!from.facing && (from.waits || stays)) return <circle class="wait" cx={x} cy={y} r={0.42} />;
  const [toX, toY] = centreOf(from.facing ?? to);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const look = from.hurries ? 'hurry' : undefined;
  if (stays) return <path class={look} d={REACH} transform={`translate(${x} ${y}) rotate(${angle})`} />;
  const twoWay = way.some((cell, other) => isSameCell(cell, to) && isSameCell(way[other + 1], from));
  const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) translate(0 ${twoWay ? LANE : 0})`;
  return <path class={look} d={from.hurries ? HURRY_ARROW : ARROW} transform={transform} />;
}
