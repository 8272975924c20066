import { type Stretch, wordDirections } from '../../../shared/caves/hints/stretch.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { Cell } from '../../../shared/caves/looks.ts';
import type { SolveResult } from '../../../shared/caves/solver/solve.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { button, type Child, h, setChildren } from '../../ui/dom.ts';
import { focusFirst } from '../../ui/focus.ts';
import { Screen } from '../../ui/screen.ts';
import { say, t } from '../../ui/words.ts';
import type { CaveRun } from '../play/cave-run.ts';
import { GIVE_UP } from '../play/timeline.ts';
import { keyOf } from '../records.ts';
import { type Finding, PROOFS, SEARCH_SECONDS, Search } from './search.ts';

/** Wins that earlier hints found, from the start of each level, so that the next hint needs no new search. */
const foundWins = new Map<string, string[]>();

/** A strip over the paused cave: the search, and then the way on or the way back. */
export class HintDialog extends Screen {
  override readonly overlay = true;
  readonly #run: CaveRun;
  readonly #level: Level;
  readonly #showWay: (way: Cell[]) => void;
  readonly #text = h('div', { class: 'words', role: 'status' });
  readonly #buttons = h('div', { class: 'buttons' });
  readonly #solver = new Search(this.lifetime);
  #failure?: Exclude<SolveResult, { status: 'solved' }>;
  #earlier?: number;

  constructor(app: App, run: CaveRun, level: Level, showWay: (way: Cell[]) => void) {
    super(app, h('div', { class: 'screen' }));
    this.#run = run;
    this.#level = level;
    this.#showWay = showWay;
    showWay([]);
    this.element.append(
      h(
        'div',
        { class: 'frame' },
        h('div', { class: 'panel hint', role: 'dialog', 'aria-label': t('Hint') }, this.#text, this.#buttons),
      ),
    );
    this.#keepClearOf(run.moment.hero ? [run.moment.hero] : []);
    if (run.engine.hasSolver) this.#search(SEARCH_SECONDS.first);
    else
      this.#say(
        [h('strong', {}, t('There is no solver for this kind of cave'))],
        [button(t('Close'), () => this.close())],
      );
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'hint' && !repeat) this.close();
    return action === 'hint';
  }

  get #played(): string {
    return this.#run.attempt.timeline.played.join('').split(GIVE_UP)[0];
  }

  #search(seconds: number): void {
    const level = this.#level;
    const own = this.app.saves.get('progress').value.levels[keyOf(level)]?.wins ?? [];
    const wins = [level.solution ?? '', ...own.map(({ moves }) => moves), ...(foundWins.get(keyOf(level)) ?? [])];
    this.#failure = undefined;
    this.#earlier = undefined;
    const question = { level, played: this.#played, gaveUp: this.#run.moment.gaveUp, wins, seconds };
    this.#solver.start(question, (finding) => this.#onAdvice(finding));
    this.#say(
      [h('strong', {}, t('Looking for a way…')), ...this.#solver.progress],
      [button(t('Cancel'), () => this.close())],
    );
  }

  #onAdvice(advice: Finding): void {
    if (advice.type === 'breakdown') {
      this.#failure = undefined;
      this.#say([h('strong', {}, t('The search broke down'))], [button(t('Close'), () => this.close())]);
    } else if (advice.type === 'earlier') {
      this.#earlier = advice.position;
      this.#remember(this.#played.slice(0, advice.position) + advice.moves);
    } else if (advice.type === 'result') {
      if (advice.result.status !== 'solved') this.#failure = advice.result;
      else if (advice.hint) this.#showHint(advice.result.moves, advice.hint.stretch);
    }
    if (this.#failure) this.#showFailure(this.#failure, advice.type !== 'done');
  }

  #remember(win: string): void {
    const key = keyOf(this.#level);
    foundWins.set(key, [...(foundWins.get(key) ?? []), win].slice(-8));
  }

  #showHint(win: string, hint: Stretch): void {
    const run = this.#run;
    run.noteHint();
    this.#remember(this.#played + win);
    this.#showWay(hint.way);
    this.#keepClearOf(hint.way);
    const play = (): void => {
      this.close();
      run.guide(hint.moves);
    };
    this.#say(
      [
        h('strong', {}, hint.wins ? t('This wins it') : t('The next stretch')),
        h('small', {}, hint.directions.map((part) => wordDirections(part, say)).join(' ')),
      ],
      [button(t('Play it'), play, { class: 'primary' }), button(t("I'll do it"), () => this.close())],
    );
  }

  #showFailure(failure: Exclude<SolveResult, { status: 'solved' }>, stillLooking: boolean): void {
    const run = this.#run;
    const position = this.#earlier;
    const proved = failure.status === 'unwinnable';
    let lookingBack =
      position === undefined ? t('No earlier point is known to win.') : t('An earlier point is known to win.');
    if (stillLooking)
      lookingBack = position === undefined ? t('Looking further back…') : t('Looking for the latest point that wins…');
    const seconds = ((run.attempt.timeline.position - (position ?? 0)) * run.moment.position.milliseconds) / 1000;
    const rewind = (): void => {
      this.close();
      run.rewindTo(position ?? 0);
      run.noteHint();
    };
    this.#say(
      [
        h('strong', {}, proved ? t('There is no win from here') : t('No win found in time')),
        h('small', {}, `${proved ? t(PROOFS[failure.reason]) : t('There may still be one.')} ${lookingBack}`),
      ],
      [
        position !== undefined &&
          button(t('Rewind {seconds, number, ::.0} s', { seconds }), rewind, { class: 'primary' }),
        !proved && button(t('Search longer'), () => this.#search(SEARCH_SECONDS.longer)),
        button(t('Close'), () => this.close()),
      ],
    );
  }

  /** If the same buttons come again, the focus keeps its place among them. */
  #say(words: Child[], buttons: Child[]): void {
    const before = [...this.#buttons.children];
    const focused = before.findIndex((element) => element.matches(':focus'));
    setChildren(this.#text, ...words);
    setChildren(this.#buttons, ...buttons);
    const same = this.#buttons.children[focused];
    if (this.#failure && before.length === this.#buttons.childElementCount && same instanceof HTMLElement) same.focus();
    else if (this.app.screens.front === this) focusFirst(this.element);
  }

  #keepClearOf(cells: Cell[]): void {
    const rows = cells.map(({ row }) => row);
    const lastRow = this.#run.moment.position.board().rows - 1;
    this.element.classList.toggle('hint-on-top', Math.min(...rows) > lastRow - Math.max(...rows));
  }
}
