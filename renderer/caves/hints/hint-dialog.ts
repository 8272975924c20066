import { ROWS, rowOf } from '../../../shared/caves/grid.ts';
import { PROOFS } from '../../../shared/caves/hints/proofs.ts';
import { nextStretch } from '../../../shared/caves/hints/stretch.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { SolveResult } from '../../../shared/caves/solver/solve.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { button, type Child, h, setChildren } from '../../ui/dom.ts';
import { focusFirst } from '../../ui/focus.ts';
import { Screen } from '../../ui/screen.ts';
import type { CaveRun } from '../play/cave-run.ts';
import { keyOf } from '../records.ts';
import { type Finding, SEARCH_SECONDS, Search } from './search.ts';
import { describeMoves, type Trail } from './trail.ts';

/** Wins that earlier hints found, from the start of each level, so that the next stretch needs no new search. */
const foundWins = new Map<string, string[]>();

/** A strip over the paused cave: the search, and then the way on or the way back. */
export class HintDialog extends Screen {
  override readonly overlay = true;
  readonly #run: CaveRun;
  readonly #level: Level;
  readonly #trail: Trail;
  readonly #text = h('div', { class: 'words', role: 'status' });
  readonly #buttons = h('div', { class: 'buttons' });
  readonly #solver = new Search(this.lifetime);
  #failure?: Exclude<SolveResult, { status: 'solved' }>;
  #earlier?: number;

  constructor(app: App, run: CaveRun, level: Level, trail: Trail) {
    super(app, h('div', { class: 'screen' }));
    this.#run = run;
    this.#level = level;
    this.#trail = trail;
    trail.show([]);
    this.element.append(
      h(
        'div',
        { class: 'frame' },
        h('div', { class: 'panel hint', role: 'dialog', 'aria-label': 'Hint' }, this.#text, this.#buttons),
      ),
    );
    this.#keepClearOf([run.moment.cave.hero]);
    this.#search(SEARCH_SECONDS.first);
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'hint' && !repeat) this.close();
    return action === 'hint';
  }

  get #played(): string {
    return this.#run.attempt.timeline.played.join('').split('giveUp')[0];
  }

  #search(seconds: number): void {
    const level = this.#level;
    const own = this.app.saves.get('progress').value.levels[keyOf(level)]?.wins ?? [];
    const wins = [level.solution ?? '', ...own.map(({ moves }) => moves), ...(foundWins.get(keyOf(level)) ?? [])];
    this.#failure = undefined;
    this.#earlier = undefined;
    const question = { level, played: this.#played, present: this.#run.moment.cave, wins, seconds };
    this.#solver.start(question, (finding) => this.#onAdvice(finding));
    this.#say(
      [h('strong', {}, 'Looking for a way…'), ...this.#solver.progress],
      [button('Cancel', () => this.close())],
    );
  }

  #onAdvice(advice: Finding): void {
    if (advice.type === 'breakdown') {
      this.#failure = undefined;
      this.#say([h('strong', {}, 'The search broke down')], [button('Close', () => this.close())]);
    } else if (advice.type === 'earlier') {
      this.#earlier = advice.position;
      this.#remember(this.#played.slice(0, advice.position) + advice.moves);
    } else if (advice.type === 'verdict') {
      if (advice.result.status === 'solved') this.#showWay(advice.result.moves);
      else this.#failure = advice.result;
    }
    if (this.#failure) this.#showFailure(this.#failure, advice.type !== 'done');
  }

  #remember(win: string): void {
    const key = keyOf(this.#level);
    foundWins.set(key, [...(foundWins.get(key) ?? []), win].slice(-8));
  }

  #showWay(win: string): void {
    const run = this.#run;
    const stretch = nextStretch(run.moment.rules, run.moment.cave, win);
    run.attempt.help.hinted = true;
    this.#remember(this.#played + win);
    this.#trail.show(stretch.path);
    this.#keepClearOf(stretch.path);
    const play = (): void => {
      this.close();
      run.guide(stretch.moves);
    };
    this.#say(
      [
        h('strong', {}, stretch.wins ? 'This wins it' : 'The next stretch'),
        h('small', {}, describeMoves(stretch.moves)),
      ],
      [button('Play it', play, { class: 'primary' }), button("I'll do it", () => this.close())],
    );
  }

  #showFailure(failure: Exclude<SolveResult, { status: 'solved' }>, stillLooking: boolean): void {
    const run = this.#run;
    const position = this.#earlier;
    const proved = failure.status === 'unwinnable';
    let outlook = position === undefined ? 'No earlier point is known to win.' : 'An earlier point is known to win.';
    if (stillLooking)
      outlook = position === undefined ? 'Looking further back…' : 'Looking for the latest point that wins…';
    const secondsBack = (run.attempt.timeline.position - (position ?? 0)) / run.moment.rules.ticksPerSecond;
    const rewind = (): void => {
      this.close();
      run.rewindTo(position ?? 0);
      run.attempt.help.hinted = true;
    };
    this.#say(
      [
        h('strong', {}, proved ? 'There is no win from here' : 'No win found in time'),
        h('small', {}, `${proved ? PROOFS[failure.reason] : 'There may still be one.'} ${outlook}`),
      ],
      [
        position !== undefined && button(`Rewind ${secondsBack.toFixed(1)} s`, rewind, { class: 'primary' }),
        !proved && button('Search longer', () => this.#search(SEARCH_SECONDS.longer)),
        button('Close', () => this.close()),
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

  #keepClearOf(places: number[]): void {
    const rows = places.map(rowOf);
    this.element.classList.toggle('hint-on-top', Math.min(...rows) > ROWS - 1 - Math.max(...rows));
  }
}
