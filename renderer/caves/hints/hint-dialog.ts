import type { Cell } from '../../../shared/caves/appearance.ts';
import type { Hint } from '../../../shared/caves/heartlight/hints/advise.ts';
import type { Failure } from '../../../shared/caves/heartlight/hints/find-route.ts';
import { type Waypoint, wordDirections } from '../../../shared/caves/heartlight/hints/stretch.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import type { MenuItem } from '../../ui/dialog.ts';
import { button, type Child, h, kbd, setChildren } from '../../ui/dom.ts';
import { focusFirst } from '../../ui/focus.ts';
import { Screen } from '../../ui/screen.ts';
import { say, t } from '../../ui/words.ts';
import type { Attempt, CaveRun } from '../play/cave-run.ts';
import { GIVE_UP } from '../play/timeline.ts';
import { knownWins, noteLineRead, rememberWin } from './memory.ts';
import { type Finding, PROOFS, SEARCH_SECONDS, Search } from './search.ts';

export interface HintNeeds {
  run: CaveRun;
  level: Level;
  /** Whether the author's line is on screen already. */
  showsLine: boolean;
  /** Whether a hint would cost a mark. */
  risksUnaided: boolean;
  showWay(way: readonly Waypoint[], goal?: Cell): void;
  /** The stored replay, if there is one. */
  openSolution: MenuItem['open'];
}

/** The last goal that was named in each try. To ask again before reaching it is to ask for more. */
const goalsNamed = new WeakMap<Attempt, string>();

/** A strip over the paused cave. It tells a step more at each request, or else offers the way back. */
export class HintDialog extends Screen {
  override readonly overlay = true;
  readonly #needs: HintNeeds;
  readonly #run: CaveRun;
  readonly #text = h('div', { class: 'words', role: 'status' });
  readonly #buttons = h('div', { class: 'buttons' });
  readonly #solver = new Search(this.lifetime);
  /** What the hint key does next. */
  #further = (): void => this.close();
  #wantsArrows = false;
  #failure?: Failure;
  #earlier?: number;

  constructor(app: App, needs: HintNeeds) {
    super(app, h('div', { class: 'screen' }));
    const { run, level } = needs;
    this.#needs = needs;
    this.#run = run;
    this.element.append(
      h(
        'div',
        { class: 'frame' },
        h('div', { class: 'panel hint', role: 'dialog', 'aria-label': t('Hint') }, this.#text, this.#buttons),
      ),
    );
    this.#mark([]);
    if (!run.engine.forSolver) this.#offerSolution();
    else if (level.hint && !needs.showsLine) this.#showLine(level.hint);
    else if (needs.risksUnaided) this.#askFirst();
    else this.#search(SEARCH_SECONDS.first);
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'hint' && !repeat) this.#further();
    return action === 'hint';
  }

  get #played(): string {
    return this.#run.attempt.timeline.played.join('').split(GIVE_UP)[0];
  }

  #offerSolution(): void {
    const { openSolution } = this.#needs;
    const watch = async (): Promise<void> => {
      this.close();
      const replay = await openSolution?.();
      if (replay) this.app.screens.open(replay);
    };
    this.#say(
      openSolution
        ? [
            h('strong', {}, t('This cave has a stored solution')),
            h('small', {}, t('Watching it counts as a hint, so your next win here will not be Unaided.')),
          ]
        : [
            h('strong', {}, t('There is no hint for this cave')),
            h('small', {}, t('Its file holds no win, and the solver cannot play it yet.')),
          ],
      [
        openSolution && button(t('Watch the solution'), () => void watch(), { class: 'primary' }),
        button(t('Close'), () => this.close()),
      ],
    );
  }

  #showLine(line: string): void {
    noteLineRead(this.#needs.level);
    this.#say(
      [
        h('p', { class: 'line' }, line),
        h('small', {}, t('Any more counts as a hint, so your next win here will not be Unaided.')),
      ],
      [
        button(t('Back to the cave'), () => this.close(), { class: 'primary' }),
        this.#offerMore(t('What next?'), () => this.#search(SEARCH_SECONDS.first)),
      ],
    );
  }

  #askFirst(): void {
    this.#say(
      [h('strong', {}, t('Do you want a hint?')), h('small', {}, t('Your next win here will then not be Unaided.'))],
      [
        button(t('Back to the cave'), () => this.close(), { class: 'primary' }),
        this.#offerMore(t('Show a hint'), () => this.#search(SEARCH_SECONDS.first)),
      ],
    );
  }

  #offerMore(label: string, show: () => void): HTMLElement {
    this.#further = show;
    return button([label, kbd(this.app.keyFor('hint'))], show);
  }

  #search(seconds: number): void {
    const level = this.#run.engine.forSolver?.(this.#needs.level);
    if (!level) return;
    const wins = knownWins(level, this.app.saves.get('progress').value);
    this.#failure = undefined;
    this.#earlier = undefined;
    // A press that comes before the answer is not lost.
    this.#further = () => {
      this.#wantsArrows = true;
    };
    const question = { level, played: this.#played, gaveUp: this.#run.moment.gaveUp, wins, seconds };
    this.#solver.start(question, (finding) => this.#onAdvice(finding));
    this.#say(
      [h('strong', {}, t('Looking for a way…')), ...this.#solver.progress],
      [button(t('Cancel'), () => this.close())],
    );
  }

  #onAdvice(advice: Finding): void {
    const { level } = this.#needs;
    if (advice.type === 'breakdown') {
      this.#failure = undefined;
      this.#further = () => this.close();
      this.#say([h('strong', {}, t('The search broke down'))], [button(t('Close'), () => this.close())]);
    } else if (advice.type === 'earlier') {
      this.#earlier = advice.position;
      rememberWin(level, this.#played.slice(0, advice.position) + advice.moves);
    } else if (advice.type === 'result' && advice.result.status !== 'solved') {
      this.#failure = advice.result;
    } else if (advice.type === 'result' && advice.result.status === 'solved' && advice.hint) {
      rememberWin(level, this.#played + advice.result.moves);
      this.#showHint(advice.hint);
    }
    if (this.#failure) this.#showFailure(this.#failure, advice.type !== 'done');
  }

  #showHint(hint: Hint): void {
    const { attempt } = this.#run;
    const { goal } = hint;
    const name = JSON.stringify([goal, this.#run.moment.position.counters()]);
    const isKnown = goalsNamed.get(attempt) === name;
    goalsNamed.set(attempt, name);
    this.#run.noteHint();
    if (isKnown || this.#wantsArrows) {
      this.#showArrows(hint);
      return;
    }
    this.#mark([], goal.cell);
    const place = { column: goal.cell.column + 1, row: goal.cell.row + 1 };
    this.#say(
      [h('strong', {}, say(goal.words)), h('small', {}, t('It is marked in column {column}, row {row}.', place))],
      [
        button(t("I'll do it"), () => this.close(), { class: 'primary' }),
        this.#offerMore(t('Show the way'), () => this.#showArrows(hint)),
      ],
    );
  }

  #showArrows({ goal, stretch }: Hint): void {
    this.#further = () => this.close();
    this.#mark(stretch.way, goal.cell);
    const play = (): void => {
      this.close();
      this.#run.guide(stretch.moves);
    };
    const directions = stretch.directions.flatMap((part) => [
      h(part.hurry ? 'em' : 'span', {}, wordDirections(part, say)),
      ' ',
    ]);
    this.#say(
      [
        h('strong', {}, stretch.wins ? t('This wins it') : say(goal.words)),
        h('small', { class: 'directions' }, ...directions),
      ],
      [button(t('Play it'), play, { class: 'primary' }), button(t("I'll do it"), () => this.close())],
    );
  }

  #showFailure(failure: Failure, stillLooking: boolean): void {
    const run = this.#run;
    const position = this.#earlier;
    const proved = failure.status === 'unwinnable';
    this.#further = () => this.close();

    let lookingBack =
      position === undefined
        ? t('No earlier point is known to win.')
        : t('An earlier point is known to win. Going back to it counts as a hint.');
    if (stillLooking)
      lookingBack = position === undefined ? t('Looking further back…') : t('Looking for the latest point that wins…');
    const seconds = ((run.attempt.timeline.position - (position ?? 0)) * run.moment.position.milliseconds) / 1000;
    const rewind = (): void => {
      this.close();
      run.noteHint();
      run.rewindTo(position ?? 0);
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

  /** Puts the marks on the board, and the strip where it hides less of them. */
  #mark(way: readonly Waypoint[], goal?: Cell): void {
    const { hero, position } = this.#run.moment;
    this.#needs.showWay(way, goal);
    const rows = [hero, goal, ...way].flatMap((cell) => cell?.row ?? []);
    this.element.classList.toggle('hint-on-top', Math.min(...rows) > position.board().rows - 1 - Math.max(...rows));
  }
}
