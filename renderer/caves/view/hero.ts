// What the hero is seen to do, worked out from the tick alone.
import type { TextureName } from '../../../shared/asset-names.ts';
import { type Cell, indexOfCell, isSameCell } from '../../../shared/caves/appearance.ts';
import { type Figure, type Instant, looping, playing, stepped } from './figures.ts';
import type { Mover } from './movers.ts';
import type { Snapshot } from './snapshot.ts';

export type HeroAction = 'walk' | 'up' | 'down' | 'dig' | 'digUp' | 'digDown' | 'push' | 'flinch' | 'cheer' | 'idle';

/** The pictures for each action, the best first. Without any, the plain picture is posed. */
const PICTURES: Record<HeroAction, readonly TextureName[]> = {
  walk: ['PlayerWalk'],
  up: ['PlayerUp', 'PlayerWalk'],
  down: ['PlayerDown', 'PlayerWalk'],
  dig: ['PlayerDig', 'PlayerWalk'],
  digUp: ['PlayerDigUp', 'PlayerUp', 'PlayerDig', 'PlayerWalk'],
  digDown: ['PlayerDigDown', 'PlayerDown', 'PlayerDig', 'PlayerWalk'],
  push: ['PlayerPush', 'PlayerWalk'],
  flinch: ['PlayerFlinch', 'PlayerIdle'],
  cheer: ['PlayerWin', 'PlayerIdle'],
  idle: ['PlayerIdle'],
};
const AT_REST: readonly HeroAction[] = ['flinch', 'cheer', 'idle'];
/** In cells: how near a blast or a falling thing must be to alarm him. */
const ALARM = 3;

export function heroActionOf(snapshot: Snapshot, { from, to }: Pick<Mover, 'from' | 'to'>): HeroAction {
  const { events } = snapshot;
  const isBeside = ({ column, row }: Cell): boolean => Math.abs(column - to.column) + Math.abs(row - to.row) <= 1;
  const dug = events.flatMap((event) =>
    (event.type === 'dug' || event.type === 'snapped') && isBeside(event.at) ? [event.at] : [],
  )[0];
  if (events.some(({ type }) => type === 'pushed' || type === 'pushedBox' || type === 'strained')) return 'push';
  if (events.some(({ type }) => type === 'hammered')) return 'dig';
  if (dug) return dug.row < from.row ? 'digUp' : dug.row > from.row ? 'digDown' : 'dig';
  const isLifted = events.some(
    (event) => event.type === 'moved' && event.look.manner === 'sways' && isSameCell(event.to, from),
  );
  if (to.column !== from.column) return 'walk';
  if (to.row !== from.row && !isLifted) return to.row < from.row ? 'up' : 'down';
  if (snapshot.outcome === 'won') return 'cheer';
  return isAlarmed(snapshot, to) ? 'flinch' : 'idle';
}

function isAlarmed({ board, events }: Snapshot, { column, row }: Cell): boolean {
  const overhead = board.looks[indexOfCell(board, { column, row: row - 1 })];
  if (overhead?.texture === 'Stone' || overhead?.texture === 'Bomb') return true;
  const isFallingOnHim = events.some(
    (event) =>
      event.type === 'moved' &&
      event.to.row > event.from.row &&
      event.to.column === column &&
      event.to.row < row &&
      event.to.row >= row - ALARM,
  );
  return (
    isFallingOnHim ||
    board.looks.some(
      ({ layer, manner }, index) =>
        (layer === 'blast' || manner === 'flashes') &&
        Math.hypot((index % board.columns) - column, Math.floor(index / board.columns) - row) <= ALARM,
    )
  );
}

/** `hop` is how far to lift him, in cells. */
export function heroFigure(
  action: HeroAction,
  { tick, facesLeft }: Pick<Snapshot, 'tick' | 'facesLeft'>,
  instant: Instant,
): Figure & { hop: number } {
  const { pictures, progress, reducedMotion } = instant;
  const name = PICTURES[action].find((wanted) => pictures[wanted]);
  const still = { mirrored: facesLeft, hop: 0 };
  if (name && reducedMotion) return { name, frame: 0, ...still };
  if (reducedMotion || AT_REST.includes(action)) return { ...looping(name ?? 'Player', instant), ...still };
  // A cycle of frames is two steps long, one for each foot.
  if (name) return { ...playing(name, instant, ((tick % 2) + progress * 0.999) / 2), ...still };
  const swing = Math.sin(progress * Math.PI);
  const degrees = action === 'push' ? 10 : stepped(swing * (tick % 2 ? 7 : -7), 3.5);
  return { ...looping('Player', instant), mirrored: facesLeft, degrees, hop: swing * 0.05 };
}
