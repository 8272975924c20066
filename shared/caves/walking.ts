// Plans a walk to a clicked cell, under any engine. It tests each route by playing it.

import { type BoardEvent, type Cell, type Happening, indexOfCell, isSameCell } from './appearance.ts';
import type { Position } from './engine.ts';

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0], Q: [-1, -1], E: [1, -1], Z: [-1, 1], C: [1, 1] };
type Direction = keyof typeof STEPS;
const DIRECTIONS = Object.keys(STEPS) as Direction[];
const STRAIGHT = DIRECTIONS.slice(0, 4);
/** A diagonal covers the eighth of a circle in which the shorter way is more than this share of the longer. */
const DIAGONAL_SLOPE = Math.tan(Math.PI / 8);

/** He does these by pressing against a thing once, and does not step into its cell. */
const USES: readonly string[] = ['switched', 'tookClock', 'teleported', 'pushedBox'] satisfies Happening[];
/** On his way to somewhere else he does none of these. */
const UNASKED: readonly string[] = ['switched', 'stirred', 'tookClock'] satisfies Happening[];

/** Any detour is better than setting one more block moving, or using up a key. Digging only breaks ties. */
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

export function directionTo(from: Cell, to: Cell, diagonally = false): Direction | undefined {
  const [across, down] = [to.column - from.column, to.row - from.row];
  if (across === 0 && down === 0) return undefined;
  const [wide, tall] = [Math.abs(across), Math.abs(down)];
  const [sideways, upright] = [across < 0 ? 'L' : 'R', down < 0 ? 'U' : 'D'] as const;
  if (diagonally && Math.min(wide, tall) > DIAGONAL_SLOPE * Math.max(wide, tall)) return diagonalOf(sideways, upright);
  return wide >= tall ? sideways : upright;
}

/** The move that two straight ones make together, if they are at right angles. */
export function diagonalOf(one: string, other: string): Direction | undefined {
  if (![one, other].every((move) => STRAIGHT.includes(move as Direction))) return undefined;
  const sum = [0, 1].map((axis) => STEPS[one as Direction][axis] + STEPS[other as Direction][axis]);
  return DIRECTIONS.find((move) => STEPS[move][0] === sum[0] && STEPS[move][1] === sum[1]);
}

/** In steps. */
export function distanceBetween(a: Cell, b: Cell, diagonally = false): number {
  const [across, down] = [Math.abs(a.column - b.column), Math.abs(a.row - b.row)];
  return diagonally ? Math.max(across, down) : across + down;
}

/**
 * The moves that take the hero to `target`, or beside it if it is in the way, or as far along as he can safely stop. He
 * pushes only a block that he stands beside already, and works a switch only if it is the target.
 */
export function walkTo(start: Position, target: Cell): string {
  if (!start.hero || start.outcome !== 'playing' || isSameCell(start.hero, target)) return '';
  const standing: Way = { moves: '', position: start, cost: 0, estimate: 0 };
  let way = withUseOf(target, standing, true) ?? directStep(standing, start.hero, target) ?? approach(start, target);
  while (way?.from && !isSafeToStop(way.position, start)) way = way.from;
  return way?.moves ?? '';
}

function approach(start: Position, target: Cell): Way | undefined {
  const way = search(start, target);
  return (way && withUseOf(target, way, false)) ?? way;
}

/** Adds the one press that works the target, if it is beside him and is such a thing. A box takes a snap. */
function withUseOf(target: Cell, way: Way, maySnap: boolean): Way | undefined {
  const { hero, movesDiagonally } = way.position;
  const direction = hero && directionTo(hero, target, movesDiagonally);
  if (!direction || distanceBetween(hero, target, movesDiagonally) > 1) return undefined;
  const isBox = maySnap && way.position.board().looks[indexOfCell(way.position.board(), target)]?.texture === 'Box';
  const move = isBox ? direction.toLowerCase() : direction;
  const position = way.position.after(move);
  const isUsed = position.events.some((event) => isUseAt(target, event));
  return isUsed ? { ...way, moves: way.moves + move, position, from: way } : undefined;
}

function isUseAt(target: Cell, event: BoardEvent): boolean {
  return event.type !== 'moved' && USES.includes(event.type) && isSameCell(event.at, target);
}

function directStep(standing: Way, hero: Cell, target: Cell): Way | undefined {
  const { movesDiagonally } = standing.position;
  const direction = directionTo(hero, target, movesDiagonally);
  if (!direction || distanceBetween(hero, target, movesDiagonally) > 1) return undefined;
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
    const distance = distanceBetween(hero, target, start.movesDiagonally);
    if (distance < nearest.distance) nearest = { way, distance };

    const steps = stepsFrom(position, hero, target, (cell) => visited.has(keyOf(cell)));
    if (distance === 1 && !steps.some(({ to }) => isSameCell(to, target))) beside ??= way;
    // He may be able to enter from another side, as with a tunnel, but a long way round is not worth it.
    if (beside && way.estimate > beside.estimate + LOOSENING_COST / 100) break;
    for (const { move, next, to, events } of steps) {
      if (isSameCell(to, hero) && waited >= LONGEST_WAIT) continue;
      const count = (wanted: Happening): number => Number(events.some(({ type }) => type === wanted));
      const effort = (move === '.' ? 0 : Math.hypot(...STEPS[move as Direction])) + count('dug');
      const cost = way.cost + 1 + DIGGING_COST * effort + LOOSENING_COST * (loosenedBy(events) + count('unlocked'));
      // What a step has loosened starts to move only in the next tick.
      const estimate =
        cost + LOOSENING_COST * loosenedBy(next.after('.').events) + distanceBetween(to, target, start.movesDiagonally);
      open.push({ moves: moves + move, position: next, from: way, cost, estimate });
    }
    open.sort((a, b) => b.estimate - a.estimate);
  }
  return beside;
}

/** The moves that take him to a new cell alive, without a push. Where he cannot move at all, a wait. */
function stepsFrom(position: Position, hero: Cell, target: Cell, isVisited: (cell: Cell) => boolean): Step[] {
  function tried(move: string): Step[] {
    const next = position.after(move);
    const { hero: to, events } = next;
    const isUnasked = ({ type }: BoardEvent): boolean =>
      type === 'pushed' || (UNASKED.includes(type) && !isSameCell(to, target));
    return to && !events.some(isUnasked) ? [{ move, next, to, events }] : [];
  }
  const moves = ({ to }: Step): boolean => !isSameCell(to, hero);
  const wait = tried('.');
  // A wait comes first, so that a ride in a tunnel or on a balloon counts no steps.
  const directions = position.movesDiagonally ? DIRECTIONS : STRAIGHT;
  const onward = directions.filter((direction) => !isVisited(cellBeside(hero, direction)));
  const steps = [...wait, ...onward.flatMap(tried)].filter(moves);
  return steps.length > 0 || directions.some((direction) => tried(direction).some(moves)) ? steps : wait;
}

function cellBeside({ column, row }: Cell, direction: Direction): Cell {
  const [across, down] = STEPS[direction];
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
  return later.outcome === 'won' || (later.hero !== undefined && (!later.trouble() || start.trouble() !== undefined));
}
