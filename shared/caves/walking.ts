// Plans a walk to a clicked cell, under any engine. It tests each route by playing it.

import { type BoardEvent, type Cell, indexOfCell, isSameCell } from './appearance.ts';
import type { Position } from './engine.ts';

const DIRECTIONS = ['U', 'D', 'L', 'R'] as const;
type Direction = (typeof DIRECTIONS)[number];

/** Any detour is better than setting one more block moving. Digging only breaks ties. */
const LOOSENING_COST = 1000;
const DIGGING_COST = 0.01;
/** It is safe to stop where standing still this long does no harm. */
const SAFE_TICKS = 12;
/** For a hero who cannot move for a moment, as at the end of a tunnel. */
const LONGEST_WAIT = 3;
/** Under some rules a stone gives way by chance. */
const LONGEST_PUSH = 60;
/** Places searched times cells in the cave: enough for the whole of one of 40x22. */
const MOST_CELLS_PLAYED = 900_000;

interface Way {
  moves: string;
  position: Position;
  from?: Way;
  /** `cost` counts ticks and blocks moved so far. `estimate` adds blocks about to move, and the distance left. */
  cost: number;
  estimate: number;
}

interface Step {
  move: string;
  next: Position;
  to: Cell;
  /** Read once, since an engine may have to play the tick again to give them. */
  events: readonly BoardEvent[];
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
  const standing: Way = { moves: '', position: start, cost: 0, estimate: 0 };
  let { moves, position } = standing;
  while (isSameCell(position.hero, hero) && position.outcome === 'playing' && moves.length < LONGEST_PUSH) {
    const move = position.delaysMove(direction) ? '.' : direction;
    [moves, position] = [moves + move, position.after(move)];
  }
  return isSameCell(position.hero, hero) ? standing : { ...standing, moves, position, from: standing };
}

/** A* over the hero's cells. In a cave too large to search, it gives the way that has come nearest. */
function search(start: Position, target: Cell): Way | undefined {
  const loosenedBy = looseningCounter(start);
  const mostPlaces = MOST_CELLS_PLAYED / start.board().looks.length;
  const open: Way[] = [{ moves: '', position: start, cost: 0, estimate: 0 }];
  const visited = new Set<string>();
  const keyOf = ({ column, row }: Cell, waited = 0): string => `${column} ${row} ${waited}`;
  let beside: Way | undefined;
  let nearest = { way: open[0], distance: Infinity };
  for (let way = open.pop(); way; way = open.pop()) {
    const { position, moves } = way;
    const { hero } = position;
    if (!hero || isSameCell(hero, target)) return way;
    if (visited.size > mostPlaces) return nearest.way;
    const waited = isSameCell(hero, way.from?.position.hero) ? moves.length - moves.replace(/\.+$/, '').length : 0;
    if (visited.has(keyOf(hero, waited)) || position.outcome === 'won') continue;
    visited.add(keyOf(hero, waited));
    const distance = distanceBetween(hero, target);
    if (distance < nearest.distance) nearest = { way, distance };

    const steps = stepsFrom(position, hero, (cell) => visited.has(keyOf(cell)));
    if (distance === 1 && !steps.some(({ to }) => isSameCell(to, target))) beside ??= way;
    // He may be able to enter from another side, as with a tunnel, but a long way round is not worth it.
    if (beside && way.estimate > beside.estimate + LOOSENING_COST / 100) break;
    for (const { move, next, to, events } of steps) {
      if (isSameCell(to, hero) && waited >= LONGEST_WAIT) continue;
      const effort = Number(move !== '.') + Number(events.some(({ type }) => type === 'dug'));
      const cost = way.cost + 1 + DIGGING_COST * effort + LOOSENING_COST * loosenedBy(events);
      // What a step has loosened starts to move only in the next tick.
      const estimate = cost + LOOSENING_COST * loosenedBy(next.after('.').events) + distanceBetween(to, target);
      open.push({ moves: moves + move, position: next, from: way, cost, estimate });
    }
    open.sort((a, b) => b.estimate - a.estimate);
  }
  return beside;
}

/** The moves that take him to a new cell alive, without a push. Where he cannot move at all, a wait. */
function stepsFrom(position: Position, hero: Cell, isVisited: (cell: Cell) => boolean): Step[] {
  function tried(move: string): Step[] {
    const next = position.after(move);
    const { hero: to, events } = next;
    return to && !events.some(({ type }) => type === 'pushed') ? [{ move, next, to, events }] : [];
  }
  const moves = ({ to }: Step): boolean => !isSameCell(to, hero);
  const wait = tried('.');
  // A wait comes first, so that a ride in a tunnel or on a balloon counts no steps.
  const onward = DIRECTIONS.filter((direction) => !isVisited(cellBeside(hero, direction)));
  const steps = [...wait, ...onward.flatMap(tried)].filter(moves);
  return steps.length > 0 || DIRECTIONS.some((direction) => tried(direction).some(moves)) ? steps : wait;
}

function cellBeside({ column, row }: Cell, direction: Direction): Cell {
  const [across, down] = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] }[direction];
  return { column: column + across, row: row + down };
}

/** Counts what moves in a tick from a cell in which it would have stayed, had the hero stood still. */
function looseningCounter(start: Position): (events: readonly BoardEvent[]) => number {
  const board = start.board();
  const resting = new Set(
    board.looks.flatMap(({ layer, manner }, index) => (layer === 'mover' && manner !== 'walks' ? index : [])),
  );
  const startsOf = (events: readonly BoardEvent[]): number[] =>
    events.flatMap((event) =>
      event.type === 'moved' && event.look.manner !== 'walks' ? indexOfCell(board, event.from) : [],
    );
  let idle = start;
  for (let tick = 0; tick < SAFE_TICKS; tick++) {
    idle = idle.after('.');
    for (const index of startsOf(idle.events)) resting.delete(index);
  }
  return (events) => startsOf(events).filter((index) => resting.has(index)).length;
}

function isSafeToStop(position: Position, start: Position): boolean {
  let later = position;
  for (let tick = 0; tick < SAFE_TICKS && later.outcome === 'playing'; tick++) later = later.after('.');
  return (
    later.outcome === 'won' || (later.outcome === 'playing' && (!later.trouble() || start.trouble() !== undefined))
  );
}
