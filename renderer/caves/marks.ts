import type { Level } from '../../shared/caves/level.ts';
import { parOf, stepsOf, withoutWaits } from '../../shared/caves/steps.ts';
import type { Progress, Win } from '../../shared/saves/progress.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { h, svg } from '../ui/dom.ts';
import { t } from '../ui/words.ts';
import { isUnaided, keyOf, recordingOf } from './records.ts';

const MARKS = {
  solved: { name: phrase('Solved'), shape: 'M12 21.5 3.4 12.6a5.6 5.6 0 1 1 8.6-7.1 5.6 5.6 0 1 1 8.6 7.1z' },
  unaided: {
    name: phrase('Unaided'),
    shape: 'm12 1.8 3.1 6.6 7.1.9-5.2 5 1.3 7.1-6.3-3.5-6.3 3.5L7 14.3l-5.2-5 7.1-.9z',
  },
  par: { name: phrase('Par'), shape: 'M4 2h2.6v1.6L21 8.4 6.6 13.8V22H4z' },
};

export type Mark = keyof typeof MARKS;
/** A level with no stored solution has no `par`. */
export type Marks = Partial<Record<Mark, boolean>>;

const pars = new WeakMap<Level, number | undefined>();
const steps = new WeakMap<Win, number>();

export function parFor(level: Level): number | undefined {
  if (!pars.has(level)) pars.set(level, parOf(level, { moves: level.solution ?? '' }));
  return pars.get(level);
}

export function stepsIn(level: Level, win: Win): number {
  const count = steps.get(win) ?? stepsOf(level, recordingOf(win));
  steps.set(win, count);
  return count;
}

/** Worked out from the stored moves, so wins from before there were marks earn theirs. Each may come from another win. */
export function marksOf(progress: Progress, level: Level): Marks {
  const wins = progress.levels[keyOf(level)]?.wins ?? [];
  const par = parFor(level);
  const marks = { solved: wins.length > 0, unaided: wins.some(isUnaided) };
  if (par === undefined) return marks;
  return { ...marks, par: wins.some((win) => withoutWaits(win.moves) <= par || stepsIn(level, win) <= par) };
}

export function markName(mark: Mark): string {
  return t(MARKS[mark].name);
}

export function markIcon(mark: Mark, earned: boolean): SVGElement {
  const attributes = { class: `mark ${mark} ${earned ? 'earned' : ''}`, viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: MARKS[mark].shape }));
}

export function entriesOfMarks(marks: Marks): [Mark, boolean][] {
  return Object.entries(marks) as [Mark, boolean][];
}

export function earnedNames(marks: Marks): string {
  return entriesOfMarks(marks)
    .flatMap(([mark, earned]) => (earned ? markName(mark) : []))
    .join(', ');
}

export function marksRow(marks: Marks): HTMLElement {
  return h(
    'span',
    { class: 'marks', title: earnedNames(marks) },
    ...entriesOfMarks(marks).map((entry) => markIcon(...entry)),
  );
}
