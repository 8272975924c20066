import { answer } from '../../../../../shared/caves/heartlight/hints/advise.ts';
import { wins } from '../../../../../shared/caves/heartlight/play.ts';
import { wordDirections } from '../../../../../shared/caves/hints/keys.ts';
import { wordsOf } from '../../../../../shared/words/wording.ts';
import { hesitantVersions } from '../../../../../tools/bench/hints.ts';

/** The rows at the top left of a board of metal. */
export const level = (rules, ...rows) => ({
  rules,
  rows: Array.from({ length: 12 }, (_, row) => (rows[row] ?? '').padEnd(20, '%')),
});

/** Gains a little at each look, so that a result does not depend on the machine. */
export function steppingClock(step = 2) {
  let time = 0;
  return () => (time += step);
}

export function ask(level, played, known = [], seconds = 10) {
  const { result, hint } = answer({ level, played, wins: known, seconds }, steppingClock());
  return {
    ...result,
    ...hint?.stretch,
    moves: result.moves,
    stretch: hint?.stretch.moves,
    goal: hint && [wordsOf(hint.goal.words), hint.goal.cell.column, hint.goal.cell.row],
    words: hint?.stretch.directions.map((part) => wordDirections(part, wordsOf).replaceAll('\u00a0', ' ')).join(' '),
  };
}

export const survivesHesitation = (level, played, moves) =>
  [...hesitantVersions(moves), '.'.repeat(120) + moves].every((version) => wins(level, played + version));
