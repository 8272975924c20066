// Walking to a cell that was clicked, under any engine. It learns what a way does by playing it.
import type { Position } from './engine.ts';
import { type Cell, isSameCell } from './looks.ts';

type Direction = 'U' | 'D' | 'L' | 'R';

/** A way that sets one more block moving loses to any detour. Digging only breaks ties. */
const LOOSENING_COST = 1000;
const DIGGING_COST = 0.01;
/** It is safe to stop where standing still this long does no harm. */
const SAFE_TICKS = 12;
/** For a hero who cannot move for a moment, as at the end of a tunnel. */
const LONGEST_WAIT = 3;
/** Enough for a whole cave of 40x22. */
const MOST_PLACES = 900;

interface Way {
  moves: string;
  position: Position;
  from?: Way;
  /** The cost of its ticks and of what has moved in them; and that with what is about to move, and the distance left. */
  cost: number;
  estimate: number;
}

export function directionTo(from: Cell, to: Cell): Direction | undefined {
  const [across, down] = [to.column - from.column, to.row - from.row];
  if (across === 0 && down === 0) return undefined;
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? 'L' : 'R';
  return down < 0 ? 'U' : 'D';
}

export function distanceBetween(a: Cell, b: Cell): number {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}

/**
 * The moves that take the hero to `target`, or beside it if it is in the way, or as far along as he can safely stop. He
 * pushes only a block that he stands beside already.
 */
export function walkTo(start: Position, target: Cell): string {
  if (!start.hero || start.outcome !== 'playing' || isSameCell(start.hero, target)) return '';
  let way = directStep(start, start.hero, target) ?? search(start, target);
  while (way?.from && !isSafeToStop(way.position, start)) way = way.from;
  return way?.moves ?? '';
}

function directStep(start: Position, hero: Cell, target: Cell): Way | undefined {
  const direction = directionTo(hero, target);
  if (!direction || distanceBetween(hero, target) > 1) return undefined;
  const moves = start.putsOff(direction) ? `.${direction}` : direction;
  const position = [...moves].reduce((before, move) => before.after(move), start);
  const standing = { moves: '', position: start, cost: 0, estimate: 0 };
  return { ...standing, moves, position, from: standing };
}

/** A* over the hero's cells. */
function search(start: Position, target: Cell): Way | undefined {
  const loosenedIn = looseningCounter(start);
  const open: Way[] = [{ moves: '', position: start, cost: 0, estimate: 0 }];
  const visited = new Set<string>();
  let beside: Way | undefined;
  for (let way = open.pop(); way && visited.size < MOST_PLACES; way = open.pop()) {
    const { position, moves } = way;
    const { hero } = position;
    if (!hero || isSameCell(hero, target)) return way;
    const waited = moves.length - moves.replace(/\.+$/, '').length;
    const key = `${hero.column} ${hero.row} ${isSameCell(hero, way.from?.position.hero) ? waited : 0}`;
    if (visited.has(key) || position.outcome === 'won') continue;
    visited.add(key);

    // A wait comes first, so that a ride in a tunnel or on a balloon counts no steps.
    const tries = [...'.UDLR'].map((move) => ({ move, next: position.after(move) }));
    const allowed = tries.filter(({ next }) => next.hero && !next.events.some(({ type }) => type === 'pushed'));
    const moving = allowed.filter(({ next }) => !isSameCell(next.hero, hero));
    if (distanceBetween(hero, target) === 1 && !moving.some(({ next }) => isSameCell(next.hero, target)))
      beside ??= way;
    // Another side may let him in, as with a tunnel, but not one that is far round.
    if (beside && way.estimate > beside.estimate + LOOSENING_COST / 100) break;
    const isStuck = moving.length === 0 && waited < LONGEST_WAIT;
    for (const { move, next } of isStuck ? allowed.slice(0, 1) : moving) {
      const dug = next.events.some(({ type }) => type === 'dug');
      const cost =
        way.cost + 1 + (move === '.' ? 0 : DIGGING_COST) + (dug ? DIGGING_COST : 0) + LOOSENING_COST * loosenedIn(next);
      // What a step has loosened starts to move only in the next tick.
      const estimate = cost + LOOSENING_COST * loosenedIn(next.after('.')) + distanceBetween(next.hero ?? hero, target);
      open.push({ moves: moves + move, position: next, from: way, cost, estimate });
    }
    open.sort((a, b) => b.estimate - a.estimate);
  }
  return beside;
}

/** Counts what moves in a tick from a cell in which it would have stayed, had the hero stood still. */
function looseningCounter(start: Position): (position: Position) => number {
  const { columns, looks } = start.board();
  const resting = new Set(
    looks.flatMap(({ layer, manner }, index) => (layer === 'mover' && manner !== 'walks' ? index : [])),
  );
  const startsOf = ({ events }: Position): number[] =>
    events.flatMap((event) =>
      event.type === 'moved' && event.look.manner !== 'walks' ? event.from.row * columns + event.from.column : [],
    );
  let idle = start;
  for (let tick = 0; tick < SAFE_TICKS; tick++) {
    idle = idle.after('.');
    for (const index of startsOf(idle)) resting.delete(index);
  }
  return (position) => startsOf(position).filter((index) => resting.has(index)).length;
}

function isSafeToStop(position: Position, start: Position): boolean {
  let later = position;
  for (let tick = 0; tick < SAFE_TICKS && later.outcome === 'playing'; tick++) later = later.after('.');
  return (
    later.outcome === 'won' || (later.outcome === 'playing' && (!later.trouble() || start.trouble() !== undefined))
  );
}
