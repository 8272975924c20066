import { type Cave, copyCave, createCave, giveUp } from '../cave.ts';
import type { Level } from '../level.ts';
import { playMoves, RULE_SETS } from '../play.ts';
import { type SolveProgress, type SolveResult, solveCave } from '../solver/solve.ts';
import { type FirstMoves, firstMovesOf } from './first-moves.ts';
import { KnownWins } from './known-wins.ts';

export interface Question {
  level: Pick<Level, 'rules' | 'rows'>;
  /** The moves that led to the present position, less any after the hero gave up. */
  played: string;
  gaveUp?: boolean;
  /** Known wins, each from the level's start. */
  wins: string[];
  seconds: number;
}

export type Advice =
  | { type: 'progress'; progress: SolveProgress }
  /** For the present position. A win comes with as much of it as a hint shows. */
  | { type: 'result'; result: SolveResult; hint?: FirstMoves }
  /** `moves` win from `position` ticks after the start. Each such advice is later than the one before. */
  | { type: 'earlier'; position: number; moves: string }
  | { type: 'done' };

/** The shares of the question's time for a search from the start, and for each one from further on. */
const START_SHARE = 0.5;
const PROBE_SHARE = 0.1;

/** Finds a win from the present position, or else the latest earlier one from which there is a win. */
export function advise(question: Question, now: () => number, report: (advice: Advice) => void): void {
  const { level, played, seconds } = question;
  const rules = RULE_SETS[level.rules];
  const start = createCave(level.rows);
  const present = playMoves(rules, start, played);
  if (question.gaveUp) giveUp(present);
  const known = new KnownWins(rules, start, question.wins);
  const stored = known.from(present);
  const result: SolveResult =
    stored === undefined
      ? solveCave(rules, present, { seconds, now, onProgress: (progress) => report({ type: 'progress', progress }) })
      : { status: 'solved', moves: stored };
  if (result.status === 'solved') {
    report({ type: 'result', result, hint: firstMovesOf(rules, present, result.moves) });
  } else {
    const past = pastPositions(question, start, present);
    let [low, high] = [past.findLastIndex((cave) => known.from(cave) !== undefined), past.length];
    if (low >= 0) report({ type: 'earlier', position: past[low].tick, moves: known.from(past[low]) ?? '' });
    report({ type: 'result', result });
    // A position that can be won has only such positions before it, so halving finds the last.
    while (high - low > 1) {
      const middle = low < 0 ? 0 : (low + high) >> 1;
      const probe = solveCave(rules, past[middle], {
        seconds: seconds * (middle === 0 ? START_SHARE : PROBE_SHARE),
        now,
      });
      if (probe.status === 'solved') {
        low = middle;
        report({ type: 'earlier', position: past[low].tick, moves: probe.moves });
      } else {
        high = middle;
      }
    }
  }
  report({ type: 'done' });
}

/** The earlier positions in which the hero lives, with one for each spell of standing still. */
function pastPositions({ level, played }: Question, start: Cave, present: Cave): Cave[] {
  const past = [start];
  playMoves(RULE_SETS[level.rules], start, played, (cave) => {
    if (cave.outcome !== 'playing' || (cave.tick === present.tick && present.outcome === 'playing')) return;
    if (sameBoard(past[past.length - 1], cave)) past.pop();
    past.push(copyCave(cave));
  });
  return past.filter((cave) => !sameBoard(cave, present));
}

function sameBoard(a: Cave, b: Cave): boolean {
  return a.hero === b.hero && a.cells.every((cell, place) => cell === b.cells[place]);
}
