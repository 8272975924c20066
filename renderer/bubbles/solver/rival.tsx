import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import { numberedPuzzle } from '../../../shared/bubbles/puzzles.ts';
import type { Solution } from '../../../shared/bubbles/solver/solve.ts';
import { Button } from '../../ui/controls.tsx';
import { useOnce } from '../../ui/hooks.ts';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import type { Attempt } from '../play/attempt.ts';
import type { Position } from '../play/session.ts';
import { formatScore } from '../words.ts';
import { askSolver } from './ask-solver.ts';

/** The search is timed, so asking twice about one board could give two scores. */
const solutions = new WeakMap<Attempt, Solution>();

/** For the result panel: what the solver makes of the same board, and a button to watch it. */
export function Rival({
  position: { attempt, game },
  watch,
}: {
  position: Position;
  watch(moves: readonly Cell[]): void;
}): VNode {
  const { lifetime } = useScreen();
  const [solution, setSolution] = useState<Solution | 'brokeDown' | undefined>(solutions.get(attempt));
  const clear = useOnce(() =>
    attempt.style === 'puzzle' ? numberedPuzzle(attempt.grade, attempt.number).solution : undefined,
  );
  useLayoutEffect(() => {
    if (clear || solution) return;
    askSolver('game', numberedGame(attempt), lifetime, (found) => {
      if (found) solutions.set(attempt, found);
      setSolution(found ?? 'brokeDown');
    });
  }, []);

  function words(): ComponentChildren {
    if (clear) return <b>{t('One way to clear this board')}</b>;
    if (!solution) return [t('The solver is trying this board…'), <span class="meter" />];
    if (solution === 'brokeDown') return t('The solver broke down on this board.');
    const { score } = solution.end;
    return [
      <b data-solver-score={score}>{t('The solver scores {score}', { score: formatScore(score) })}</b>,
      <small>{describeLead(score - game.score)}</small>,
    ];
  }

  const moves = solution === 'brokeDown' ? undefined : (clear ?? solution?.moves);
  return (
    <div class="rival">
      <p role="status">{words()}</p>
      <Button label={t('Watch')} disabled={!moves} onClick={() => moves && watch(moves)} />
    </div>
  );
}

function describeLead(lead: number): string {
  if (lead > 0) return t('{lead, number} more than you', { lead });
  return lead < 0 ? t('You beat it!') : t('You matched it!');
}
