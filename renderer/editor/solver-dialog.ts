import { secondsOf } from '../../shared/caves/engines.ts';
import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import { workingSolution } from '../../shared/caves/heartlight/editing/levels.ts';
import type { SolveResult } from '../../shared/caves/heartlight/solver/solve.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import { PROOFS, SEARCH_SECONDS, Search } from '../caves/hints/search.ts';
import { formatTime } from '../caves/progress/records.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, type Child, h, setChildren } from '../ui/dom.ts';
import { focusFirst } from '../ui/focus.ts';
import { t } from '../ui/words.ts';
import type { LevelStatus } from './level-status.ts';
import { watchSolution } from './test-screen.ts';

/** Runs the solver on the selected level, from its start and knowing no solution. */
export class SolverDialog extends Dialog {
  readonly #work: EditSession;
  readonly #level: HeartlightLevel;
  readonly #words = h('div', { class: 'words', role: 'status' });
  readonly #buttons = h('div', { class: 'buttons' });
  readonly #solver = new Search(this.lifetime);

  constructor(app: App, work: EditSession, level: HeartlightLevel) {
    super(app, t('Can it be won?'), 'question solver');
    this.#work = work;
    this.#level = level;
    this.panel.append(this.#words, this.#buttons);
    this.#search(SEARCH_SECONDS.first);
  }

  #search(seconds: number): void {
    const level = this.#level;
    this.#solver.start({ level, played: '', wins: [], seconds }, (finding) => {
      if (finding.type === 'result') this.#report(finding.result, seconds);
      if (finding.type === 'breakdown') this.#show('faulty', t('The search broke down'), [], [this.exit(t('Close'))]);
    });
    this.#show('unproved', t('Searching…'), this.#solver.progress, [this.exit(t('Cancel'))]);
  }

  #report(result: SolveResult, seconds: number): void {
    const stored = workingSolution(this.#level);
    if (result.status === 'solved') {
      this.#reportWin(result.moves, stored);
    } else if (result.status === 'unwinnable') {
      this.#show('faulty', t('No, it cannot'), [h('p', {}, t(PROOFS[result.reason]))], [this.exit(t('Close'))]);
    } else {
      const advice = stored
        ? t('Your stored solution does win, so the level is simply too hard for the solver.')
        : t('There may still be one. Winning a test play proves it too.');
      const longer = button(t('Search for a minute'), () => this.#search(SEARCH_SECONDS.longer));
      this.#show(
        'unproved',
        t('No win found in {seconds, plural, one {# second} other {# seconds}}', { seconds }),
        [h('p', {}, advice)],
        [this.exit(t('Close')), longer],
      );
    }
  }

  /** A solution that works may be the one that the author means, so it is replaced only when asked. */
  #reportWin(moves: string, stored: string | undefined): void {
    const level = this.#level;
    const timeOf = (win: string): string => formatTime(secondsOf(level, { moves: win }));
    const store = (): void => this.#work.revise({ solution: moves });
    const rival = stored === moves ? undefined : stored;
    if (!rival) store();
    const time = timeOf(moves);
    const outcome = rival
      ? t('The solver wins in {time}. Your stored solution takes {yours}.', { time, yours: timeOf(rival) })
      : t('The solver wins in {time}. That is now the level’s solution.', { time });
    this.#show(
      'proved',
      t('Yes, it can'),
      [h('p', {}, outcome)],
      [
        this.exit(rival ? t('Keep mine') : t('Close')),
        rival && this.exit(t('Use the solver’s'), store),
        rival
          ? button(t('Watch it'), () => watchSolution(this.app, this.#work, level, moves))
          : this.exit(t('Watch it'), () => watchSolution(this.app, this.#work, level, moves)),
      ],
    );
  }

  #show(kind: LevelStatus['kind'], title: string, words: Child[], buttons: Child[]): void {
    this.#words.dataset.status = kind;
    setChildren(this.#words, h('strong', {}, title), ...words);
    setChildren(this.#buttons, ...buttons);
    if (this.app.screens.front === this) focusFirst(this.element);
  }
}
