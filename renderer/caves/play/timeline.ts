import { type Board, type Cell, indexOfCell } from '../../../shared/caves/appearance.ts';
import type { Position } from '../../../shared/caves/engine.ts';
import { History } from '../../../shared/history.ts';
import type { Snapshot } from '../view/snapshot.ts';

/** Giving up is stored in a timeline as if it were a move. */
export const GIVE_UP = 'giveUp';

/** A position, and all that is needed to show how it came about, forwards or backwards. */
export interface Moment extends Pick<Snapshot, 'hero' | 'facesLeft' | 'turns'> {
  position: Position;
  before: Position;
  /** Since the first move, at normal speed. */
  milliseconds: number;
  gaveUp: boolean;
}

export type Timeline = History<Moment, string>;

const TICKS_BETWEEN_CHECKPOINTS = 16;

export function createTimeline(start: Position, moves = ''): Timeline {
  const { columns, rows } = start.board();
  const first: Moment = {
    position: start,
    before: start,
    milliseconds: 0,
    gaveUp: false,
    hero: start.hero,
    facesLeft: false,
    turns: new Uint8Array(columns * rows),
  };
  return new History(
    first,
    (moment, move) => nextMoment(moment, move, { columns, rows }),
    moves,
    TICKS_BETWEEN_CHECKPOINTS,
  );
}

function nextMoment(last: Moment, move: string, size: Pick<Board, 'columns' | 'rows'>): Moment {
  const before = last.position;
  const position = move === GIVE_UP ? before.afterGivingUp() : before.after(move);
  const index = (cell: Cell): number => indexOfCell(size, cell);
  let { turns } = last;
  for (const event of position.events) {
    if (event.type !== 'moved' || event.look.manner !== 'rolls') continue;
    if (turns === last.turns) turns = turns.slice();
    turns[index(event.to)] = ((turns[index(event.from)] ?? 0) + event.to.column - event.from.column) & 3;
  }
  const hasMoved = last.milliseconds > 0 || (move !== '.' && move !== GIVE_UP);
  const way = move.toUpperCase();
  return {
    position,
    before,
    milliseconds: hasMoved ? last.milliseconds + position.milliseconds : 0,
    gaveUp: last.gaveUp || move === GIVE_UP,
    hero: position.hero ?? last.hero,
    facesLeft: 'LQZ'.includes(way) || (last.facesLeft && !'REC'.includes(way)),
    turns,
  };
}

/** Whether nothing is seen to move or change in this moment's tick. */
export function isStill({ position, before }: Moment): boolean {
  if (position.events.some(({ type }) => type === 'moved')) return false;
  const earlier = before.board().looks;
  return position.board().looks.every((look, index) => look === earlier[index]);
}

/** Only the moment on show has a snapshot, so that the history holds no boards. */
let latest: { moment: Moment; snapshot: Snapshot } | undefined;

export function snapshotOf(moment: Moment): Snapshot {
  if (latest?.moment === moment) return latest.snapshot;
  const { position, before, hero, facesLeft, turns } = moment;
  const snapshot: Snapshot = {
    board: position.board(),
    before: before.board(),
    events: position.events,
    hero,
    facesLeft,
    turns,
    isNewborn: Boolean(position.isHatching || before.isHatching),
    tick: position.tick,
    outcome: position.outcome,
    justLost: position.outcome === 'lost' && before.outcome === 'playing',
    seconds: Math.round(moment.milliseconds) / 1000,
    counters: position.counters(),
    badges: position.badges?.() ?? [],
    text: position.text(),
  };
  latest = { moment, snapshot };
  return snapshot;
}
