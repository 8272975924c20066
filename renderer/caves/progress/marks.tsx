import type { VNode } from 'preact';
import type { StartOptions } from '../../../shared/caves/engine.ts';
import { solutionAt } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { stepsOf, withoutWaits } from '../../../shared/caves/steps.ts';
import type { Progress, Win } from '../../../shared/saves/progress.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { listOf, t } from '../../ui/words.ts';
import { countSolved, isUnaided, keyOf, recordingOf } from './records.ts';

const NAMES = { solved: phrase('Solved'), unaided: phrase('No help'), par: phrase('Few steps') };

export type Mark = keyof typeof NAMES;
/** A level with no stored solution has no `par`. */
export type Marks = Partial<Record<Mark, boolean>>;

const steps = new WeakMap<Win, number>();

/** Each difficulty has its own. */
export function parFor(level: Level, { difficulty }: StartOptions = {}): number | undefined {
  const solution = solutionAt(level, difficulty);
  return solution && withoutWaits(solution.moves);
}

/** Whether help would now cost the player a mark that he could still earn with his next win. */
export function isUnaidedAtStake(progress: Progress, level: Level): boolean {
  const { wins = [], hinted } = progress.levels[keyOf(level)] ?? {};
  return !hinted && !wins.some(isUnaided);
}

export function stepsIn(level: Level, win: Win): number {
  const count = steps.get(win) ?? stepsOf(level, recordingOf(win));
  steps.set(win, count);
  return count;
}

/** Worked out from the stored wins. Each mark may come from a different win. */
export function marksOf(progress: Progress, level: Level): Marks {
  const wins = progress.levels[keyOf(level)]?.wins ?? [];
  const marks = { solved: wins.length > 0, unaided: wins.some(isUnaided) };
  const makesPar = (win: Win): boolean => {
    const par = parFor(level, recordingOf(win));
    return par !== undefined && (withoutWaits(win.moves) <= par || stepsIn(level, win) <= par);
  };
  const hasPar = wins.some((win) => parFor(level, recordingOf(win)) !== undefined) || parFor(level) !== undefined;
  return hasPar ? { ...marks, par: wins.some(makesPar) } : marks;
}

/** As `marksOf`, but it takes an unsolved level to have a par, since finding out means playing its solution. */
export function shownMarks(progress: Progress, level: Level): Marks {
  return countSolved(progress, [level]) ? marksOf(progress, level) : { solved: false, unaided: false, par: false };
}

export function markName(mark: Mark): string {
  return t(NAMES[mark]);
}

export function entriesOfMarks(marks: Marks): [Mark, boolean][] {
  return Object.entries(marks) as [Mark, boolean][];
}

export function earnedNames(marks: Marks): string {
  return listOf(entriesOfMarks(marks).flatMap(([mark, earned]) => (earned ? markName(mark) : [])));
}

const SHAPES: Record<Mark, string> = {
  solved: 'M12 21.5 3.4 12.6a5.6 5.6 0 1 1 8.6-7.1 5.6 5.6 0 1 1 8.6 7.1z',
  unaided: 'm12 1.8 3.1 6.6 7.1.9-5.2 5 1.3 7.1-6.3-3.5-6.3 3.5L7 14.3l-5.2-5 7.1-.9z',
  par: 'M4 2h2.6v1.6L21 8.4 6.6 13.8V22H4z',
};

export function MarkIcon({ mark, earned }: { mark: Mark; earned: boolean }): VNode {
  return (
    <svg class={`mark ${mark} ${earned ? 'earned' : ''}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[mark]} />
    </svg>
  );
}
