import { STONE } from '../../../shared/caves/blocks.ts';
import { type Cave, copyCave, createCave, giveUp } from '../../../shared/caves/cave.ts';
import type { CaveEvent } from '../../../shared/caves/events.ts';
import { columnOf, GRID_SIZE } from '../../../shared/caves/grid.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { type Move, movesOf } from '../../../shared/caves/moves.ts';
import { RULE_SETS } from '../../../shared/caves/play.ts';
import type { RuleSet } from '../../../shared/caves/rule-set.ts';
import { History } from '../../../shared/history.ts';

export type Step = Move | 'giveUp';

/** A cave, and all that is needed to show how it got there, forwards or backwards. */
export interface Moment {
  rules: RuleSet;
  cave: Cave;
  before: Cave;
  events: CaveEvent[];
  /** The quarter turns that the stone at each place has made. */
  turns: Uint8Array;
  facesLeft: boolean;
}

export type Timeline = History<Moment, Step>;

const TICKS_BETWEEN_CHECKPOINTS = 64;

export function createTimeline(level: Level, moves = ''): Timeline {
  const cave = createCave(level.rows);
  const start = {
    rules: RULE_SETS[level.rules],
    cave,
    before: cave,
    events: [],
    turns: new Uint8Array(GRID_SIZE),
    facesLeft: false,
  };
  return new History<Moment, Step>(start, nextMoment, movesOf(moves), TICKS_BETWEEN_CHECKPOINTS);
}

function nextMoment({ rules, cave: before, turns: oldTurns, facesLeft }: Moment, step: Step): Moment {
  const cave = copyCave(before);
  const events: CaveEvent[] = [];
  if (step === 'giveUp') {
    events.push({ type: 'exploded', at: cave.hero });
    giveUp(cave);
  } else {
    rules.tick(cave, step, events);
  }
  let turns = oldTurns;
  for (const event of events) {
    if (event.type !== 'moved' || event.block !== STONE) continue;
    if (turns === oldTurns) turns = oldTurns.slice();
    turns[event.to] = (turns[event.from] + columnOf(event.to) - columnOf(event.from)) & 3;
  }
  return { rules, cave, before, events, turns, facesLeft: step === 'L' || (facesLeft && step !== 'R') };
}

/** Whether this moment looks just like the one before. */
export function isStill({ cave, before, events }: Moment): boolean {
  return events.length === 0 && cave.cells.every((cell, place) => cell === before.cells[place]);
}
