import type { Cell } from '../../../shared/bubbles/board.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import { numberedPuzzle } from '../../../shared/bubbles/puzzles.ts';
import type { Solution } from '../../../shared/bubbles/solver/solve.ts';
import { button, h, setChildren } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import type { Attempt } from '../play/attempt.ts';
import type { Position } from '../play/session.ts';
import { formatScore } from '../words.ts';
import { askSolver } from './ask-solver.ts';

/** The search is timed, so asking twice about one board could give two scores. */
const solutions = new WeakMap<Attempt, Solution>();

/** For the result panel: what the solver makes of the same board, and a button to watch it. */
export function rivalOf(
  { attempt, game }: Position,
  lifetime: AbortSignal,
  watch: (moves: readonly Cell[]) => void,
): HTMLElement {
  const words = h('p', { role: 'status' }, t('The solver is trying this board…'), h('span', { class: 'meter' }));
  let moves: readonly Cell[] = [];
  const watchButton = button(t('Watch'), () => watch(moves), { disabled: true });

  function offer(found: readonly Cell[], ...children: HTMLElement[]): void {
    moves = found;
    watchButton.disabled = false;
    setChildren(words, ...children);
  }

  function compare(solution: Solution | undefined): void {
    if (!solution) {
      setChildren(words, t('The solver broke down on this board.'));
      return;
    }
    solutions.set(attempt, solution);
    const { score } = solution.end;
    const headline = t('The solver scores {score}', { score: formatScore(score) });
    offer(
      solution.moves,
      h('b', { 'data-solver-score': score }, headline),
      h('small', {}, describeLead(score - game.score)),
    );
  }

  if (attempt.style === 'puzzle') {
    offer(numberedPuzzle(attempt.grade, attempt.number).solution, h('b', {}, t('One way to clear this board')));
  } else if (solutions.has(attempt)) compare(solutions.get(attempt));
  else askSolver('game', numberedGame(attempt), lifetime, compare);
  return h('div', { class: 'rival' }, words, watchButton);
}

function describeLead(lead: number): string {
  if (lead > 0) return t('{lead, number} more than you', { lead });
  return lead < 0 ? t('You beat it!') : t('You matched it!');
}
