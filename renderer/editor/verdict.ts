import { createCave } from '../../shared/caves/cave.ts';
import { workingSolution } from '../../shared/caves/editing/levels.ts';
import { secondsOf } from '../../shared/caves/engines.ts';
import { levelProblems } from '../../shared/caves/formats/board.ts';
import { type DraftLevel, isKept } from '../../shared/caves/formats/draft.ts';
import { formatTime } from '../caves/records.ts';
import { h, kbd, setText } from '../ui/dom.ts';
import { plural, say } from '../ui/words.ts';
import type { Commands } from './commands.ts';
import { TEST_KEY } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

export interface Verdict {
  kind: 'faulty' | 'unproved' | 'proved';
  title: string;
  detail: string;
}

const verdicts = new WeakMap<DraftLevel, Verdict>();

export function verdictOn(level: DraftLevel): Verdict {
  const verdict = verdicts.get(level) ?? judge(level);
  verdicts.set(level, verdict);
  return verdict;
}

function judge(level: DraftLevel): Verdict {
  const faulty = (title: string, problems: string[]): Verdict => ({
    kind: 'faulty',
    title,
    detail: problems.map((problem) => problem.replace(/^./, (first) => first.toUpperCase())).join('\n'),
  });
  if (isKept(level)) return faulty('Unreadable', level.problems);
  // The palette shows pictures, so a block's character would mean nothing here.
  const problems = levelProblems(level.rows).map(({ message }) => say(message).replace(/ \(.\)/, ''));
  if (problems.length > 0) return faulty('Cannot be played', problems);
  const hearts = plural(createCave(level.rows).heartsLeft, 'heart');
  const moves = workingSolution(level);
  if (moves) {
    const time = formatTime(secondsOf(level, { moves }));
    return { kind: 'proved', title: 'Can be won', detail: `${hearts} in ${time}` };
  }
  const detail = level.solution
    ? 'Its stored solution does not win.'
    : `${hearts}. Win a test play, or ask the solver.`;
  return { kind: 'unproved', title: 'No solution yet', detail };
}

/** What is wrong with the selected level or proved about it, and the two ways to a proof. */
export function createVerdict(bench: Workbench, commands: Commands, lifetime: AbortSignal): HTMLElement[] {
  const [title, detail] = [h('strong'), h('small')];
  const watch = commands.button('watch', 'Watch', { title: 'Watch the stored solution' });
  const card = h('div', { class: 'card verdict' }, h('div', { role: 'status' }, title, detail), watch);
  bench.follow(({ level }) => {
    const verdict = verdictOn(level);
    card.dataset.verdict = verdict.kind;
    setText(title, verdict.title);
    setText(detail, verdict.detail);
    watch.hidden = verdict.kind !== 'proved';
  }, lifetime);
  return [
    card,
    commands.button('solve', 'Can it be won?', { class: 'solve' }),
    commands.button('test', [kbd(TEST_KEY), 'Test play'], { class: 'primary', 'aria-label': 'Test play' }),
  ];
}
