import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { secondsOf } from '../../shared/caves/engines.ts';
import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import { workingSolution } from '../../shared/caves/heartlight/editing/levels.ts';
import type { SolveResult } from '../../shared/caves/heartlight/solver/solve.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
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

interface Report {
  kind: LevelStatus['kind'];
  title: string;
  text?: string;
  buttons: (VNode | false)[];
}

/** Runs the solver on the selected level, from its start and knowing no solution. */
export function SolverDialog({ work, level }: { work: EditSession; level: HeartlightLevel }): VNode {
  const app = useApp();
  const { lifetime } = useScreen();
  const solver = useOnce(() => new Search(lifetime));
  const stored = useOnce(() => workingSolution(level));
  const [{ seconds, result }, setSearch] = useState<{ seconds: number; result?: SolveResult | 'breakdown' }>({
    seconds: 0,
  });
  const close = <CloseButton label={t('Close')} />;

  function search(seconds: number): void {
    setSearch({ seconds });
    solver.start({ level, played: '', wins: [], seconds }, (found) => {
      if (found.type === 'breakdown') setSearch({ seconds, result: 'breakdown' });
      if (found.type !== 'result') return;
      // A solution that works may be the one that the author means, so it is replaced only when asked.
      if (found.result.status === 'solved' && !stored) work.revise({ solution: found.result.moves });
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
    const timeOf = (win: string): string => formatTime(secondsOf(level, { moves: win }));
    const watch = (): void => watchSolution(app, work, level, moves);
    const [won, time] = [{ kind: 'proved', title: t('Yes, it can') } as const, timeOf(moves)];
    if (!stored || stored === moves) {
      const text = t('The solver wins in {time}. That is now the level’s solution.', { time });
      return { ...won, text, buttons: [close, <CloseButton label={t('Watch it')} onClosed={watch} />] };
    }
    return {
      ...won,
      text: t('The solver wins in {time}. Your stored solution takes {yours}.', { time, yours: timeOf(stored) }),
      buttons: [
        <CloseButton label={t('Keep mine')} />,
        <CloseButton label={t('Use the solver’s')} onClosed={() => work.revise({ solution: moves })} />,
        <Button label={t('Watch it')} onClick={watch} />,
      ],
    };
  }

  const { kind, title, text, buttons } = report();
  return (
    <Dialog title={t('Can it be won?')} class="question solver">
      <div class="words" role="status" data-status={kind}>
        <strong>{title}</strong>
        {text && <p>{text}</p>}
        {!result && <SearchProgress search={solver} />}
      </div>
      <div class="buttons" key={title}>
        {buttons}
      </div>
    </Dialog>
  );
}
