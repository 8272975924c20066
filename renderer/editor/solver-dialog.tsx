import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EditSession } from '../../shared/caves/editing/edit-session.ts';
import { winOf } from '../../shared/caves/editing/proof.ts';
import type { StartOptions } from '../../shared/caves/engine.ts';
import { type Recording, secondsOf } from '../../shared/caves/engines.ts';
import type { SolveResult } from '../../shared/caves/hints/hints.ts';
import type { Level } from '../../shared/caves/level.ts';
import { stepsOf } from '../../shared/caves/steps.ts';
import { useApp } from '../app.ts';
import { PROOFS, SEARCH_SECONDS, Search, SearchProgress } from '../caves/hints/search.tsx';
import { formatTime } from '../caves/progress/records.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { useOnce } from '../ui/hooks.ts';
import { useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import type { LevelStatus } from './level-status.ts';
import { watchSolution } from './test-game.tsx';

/** A win that saves fewer steps than this, or a smaller share of them, is only a tidier walk of the same route. */
const SHORTCUT = { steps: 3, share: 0.15 };

interface Figures {
  steps: number;
  time: string;
}

function figuresOf(level: Level, win: Recording): Figures {
  return { steps: stepsOf(level, win), time: formatTime(secondsOf(level, win)) };
}

function verdictOn(authors: number, solvers: number): string {
  const saved = authors - solvers;
  if (saved <= 0) return t('It found no shortcut.');
  if (saved < SHORTCUT.steps || saved < authors * SHORTCUT.share)
    return t('It found no real shortcut, but saves {saved, plural, one {# step} other {# steps}}.', { saved });
  return t('It found a shortcut that saves {saved, plural, one {# step} other {# steps}}. Watch it to see where.', {
    saved,
  });
}

interface Report {
  kind: LevelStatus['kind'];
  title: string;
  text?: string;
  solver?: Figures;
  author?: Figures;
  buttons: (VNode | false)[];
}

interface Props {
  work: EditSession;
  level: Level;
  options?: StartOptions;
}

/** Runs the solver on the selected level, from its start and knowing no solution. */
export function SolverDialog({ work, level, options = {} }: Props): VNode {
  const app = useApp();
  const { lifetime } = useScreen();
  const solver = useOnce(() => new Search(lifetime));
  const stored = useOnce(() =>
    [winOf(work.level, options.difficulty)].find((win) => win?.difficulty === options.difficulty),
  );
  const [{ seconds, result }, setSearch] = useState<{ seconds: number; result?: SolveResult | 'breakdown' }>({
    seconds: 0,
  });
  const close = <CloseButton label={t('Close')} />;

  function search(seconds: number): void {
    setSearch({ seconds });
    solver.start({ level, options, played: '', wins: [], seconds }, (found) => {
      if (found.type === 'breakdown') setSearch({ seconds, result: 'breakdown' });
      if (found.type !== 'result') return;
      // A solution that works may be the one that the author means, so it is replaced only when asked.
      if (found.result.status === 'solved' && !stored) work.storeWin({ ...options, moves: found.result.moves });
      setSearch({ seconds, result: found.result });
    });
  }
  useLayoutEffect(() => search(SEARCH_SECONDS.first), []);

  function report(): Report {
    if (!result) return { kind: 'unproved', title: t('Searching…'), buttons: [<CloseButton label={t('Cancel')} />] };
    if (result === 'breakdown') return { kind: 'faulty', title: t('The search broke down'), buttons: [close] };
    if (result.status === 'solved') return reportWin(result.moves);
    if (result.status === 'unwinnable')
      return { kind: 'faulty', title: t('No, it cannot'), text: t(PROOFS[result.reason]), buttons: [close] };
    return {
      kind: 'unproved',
      title: t('No win found in {seconds, plural, one {# second} other {# seconds}}', { seconds }),
      text: stored
        ? t('Your stored solution does win, so the level is simply too hard for the solver.')
        : t('There may still be one. Winning a test play proves it too.'),
      buttons: [close, <Button label={t('Search for a minute')} onClick={() => search(SEARCH_SECONDS.longer)} />],
    };
  }

  function reportWin(moves: string): Report {
    const win = { ...options, moves };
    const watch = (): void => watchSolution(app, work, level, win);
    const [won, solver] = [{ kind: 'proved', title: t('Yes, it can') } as const, figuresOf(level, win)];
    if (!stored || stored.moves === moves) {
      const text = stored
        ? t('The solver found the stored solution, and no shortcut.')
        : t('The solver’s win is now the level’s solution.');
      return { ...won, text, solver, buttons: [close, <CloseButton label={t('Watch it')} onClosed={watch} />] };
    }
    const author = figuresOf(level, stored);
    return {
      ...won,
      text: verdictOn(author.steps, solver.steps),
      solver,
      author,
      buttons: [
        <CloseButton label={t('Keep mine')} />,
        <CloseButton label={t('Use the solver’s')} onClosed={() => work.storeWin(win)} />,
        <Button label={t('Watch it')} onClick={watch} />,
      ],
    };
  }

  const { kind, title, text, buttons, ...wins } = report();
  const line = (whose: string, figures?: Figures): VNode | undefined =>
    figures && (
      <tr>
        <th scope="row">{whose}</th>
        <td>{figures.steps}</td>
        <td>{figures.time}</td>
      </tr>
    );
  return (
    <Dialog title={t('Can it be won?')} class="question solver">
      <div class="words" role="status" data-status={kind}>
        <strong>{title}</strong>
        {options.difficulty && <p>{t('At difficulty {list}', { list: String(options.difficulty) })}</p>}
        {wins.solver && (
          <table>
            <tr>
              <td />
              <th scope="col">{t('Steps')}</th>
              <th scope="col">{t('Time')}</th>
            </tr>
            {line(t('The solver'), wins.solver)}
            {line(t('Your solution'), wins.author)}
          </table>
        )}
        {text && <p>{text}</p>}
        {!result && <SearchProgress search={solver} />}
      </div>
      <div class="buttons" key={title}>
        {buttons}
      </div>
    </Dialog>
  );
}
