import { workingSolution } from '../../shared/caves/editing/levels.ts';
import type { Work } from '../../shared/caves/editing/work.ts';
import { secondsOf } from '../../shared/caves/engines.ts';
import type { Level } from '../../shared/caves/level.ts';
import type { SolveResult } from '../../shared/caves/solver/solve.ts';
import type { App } from '../app.ts';
import { PROOFS, SEARCH_SECONDS, Search } from '../caves/hints/search.ts';
import { formatTime } from '../caves/records.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, type Child, h, setChildren } from '../ui/dom.ts';
import { focusFirst } from '../ui/focus.ts';
import { t } from '../ui/words.ts';
import { watchSolution } from './test-screen.ts';

/** Runs the solver on the selected level, from its start and knowing no solution. */
export class SolverDialog extends Dialog {
  readonly #work: Work;
  readonly #level: Level;
  readonly #words = h('div', { class: 'words', role: 'status' });
  readonly #buttons = h('div', { class: 'buttons' });
  readonly #solver = new Search(this.lifetime);

  constructor(app: App, work: Work, level: Level) {
    super(app, 'Can it be won?', 'question solver');
    this.#work = work;
    this.#level = level;
    this.panel.append(this.#words, this.#buttons);
    this.#search(SEARCH_SECONDS.first);
  }

  #search(seconds: number): void {
    const level = this.#level;
    this.#solver.start({ level, played: '', wins: [], seconds }, (finding) => {
      if (finding.type === 'result') this.#report(finding.result, seconds);
      if (finding.type === 'breakdown') this.#say('faulty', 'The search broke down', [], [this.exit('Close')]);
    });
    this.#say('unproved', 'Searching…', this.#solver.progress, [this.exit('Cancel')]);
  }

  #report(result: SolveResult, seconds: number): void {
    const stored = workingSolution(this.#level);
    if (result.status === 'solved') {
      this.#reportWin(result.moves, stored);
    } else if (result.status === 'unwinnable') {
      this.#say('faulty', 'No, it cannot', [h('p', {}, t(PROOFS[result.reason]))], [this.exit('Close')]);
    } else {
      const outlook = stored
        ? 'Your stored solution does win, so the level is simply too hard for the solver.'
        : 'There may still be one. Winning a test play proves it too.';
      const longer = button('Search for a minute', () => this.#search(SEARCH_SECONDS.longer));
      this.#say('unproved', `No win found in ${seconds} seconds`, [h('p', {}, outlook)], [this.exit('Close'), longer]);
    }
  }

  /** A solution that works may be the one that the author means, so it is replaced only when asked. */
  #reportWin(moves: string, stored: string | undefined): void {
    const level = this.#level;
    const timeOf = (win: string): string => formatTime(secondsOf(level, { moves: win }));
    const store = (): void => this.#work.revise({ solution: moves });
    const rival = stored === moves ? undefined : stored;
    if (!rival) store();
    const outcome = rival ? `Your stored solution takes ${timeOf(rival)}.` : 'That is now the level’s solution.';
    this.#say(
      'proved',
      'Yes, it can',
      [h('p', {}, `The solver wins in ${timeOf(moves)}. ${outcome}`)],
      [
        this.exit(rival ? 'Keep mine' : 'Close'),
        rival && this.exit('Use the solver’s', store),
        rival
          ? button('Watch it', () => watchSolution(this.app, this.#work, level, moves))
          : this.exit('Watch it', () => watchSolution(this.app, this.#work, level, moves)),
      ],
    );
  }

  #say(kind: string, title: string, words: Child[], buttons: Child[]): void {
    this.#words.dataset.verdict = kind;
    setChildren(this.#words, h('strong', {}, title), ...words);
    setChildren(this.#buttons, ...buttons);
    if (this.app.screens.front === this) focusFirst(this.element);
  }
}
