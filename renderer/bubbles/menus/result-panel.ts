import { countColours, toGrid } from '../../../shared/bubbles/grid.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import type { Solution } from '../../../shared/bubbles/solver/solve.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import { recordsOf } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h, setChildren } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { type Attempt, randomDeal } from '../play/attempt.ts';
import { commandOf, type GameControls } from '../play/commands.ts';
import type { Position } from '../play/session.ts';
import { askSolver } from '../solver/ask-solver.ts';
import { SolverScreen } from '../solver/solver-screen.ts';
import { recordFigures } from '../view/widgets.ts';
import { formatScore } from '../words.ts';
import { GameChooser } from './game-chooser.ts';
import { Manual } from './manual.ts';

/** Enter pops bubbles, so it works the panel only once it has been left alone for this long. */
const QUIET_MS = 900;

/** The search is timed, so asking twice about one board could give two scores. */
const solutions = new WeakMap<Attempt, Solution>();

export class ResultPanel extends Dialog {
  readonly #game: GameControls;
  readonly #position: Position;
  readonly #rival = h('p', { role: 'status' }, t('The solver is trying this board…'), h('span', { class: 'meter' }));
  readonly #watch = button(t('Watch'), () => this.#watchSolver(), { disabled: true });
  readonly #next = button(t('New game'), () => this.#newGame(), { class: 'primary', 'data-first-focus': true });
  #quietTimer?: number;

  constructor(app: App, game: GameControls, position: Position) {
    const { attempt, made } = position;
    const { score, board } = position.game;
    const left = board.cells.filter((colour) => colour !== null).length;
    super(app, left === 0 ? t('Board cleared!') : t('Game over'), 'game-over');
    this.#game = game;
    this.#position = position;
    const records = recordsOf(app.saves.get('bubbles').value, attempt);
    const isBest = records.played > 1 && records.best[0]?.started === attempt.started && attempt.score === score;
    const tally = t(
      '{made, plural, one {# move} other {# moves}} · {left, plural, one {# bubble} other {# bubbles}} left',
      { made, left },
    );
    this.panel.append(
      h(
        'div',
        { class: 'result' },
        h('strong', {}, formatScore(score)),
        isBest && h('span', { class: 'badge' }, t('New best')),
        h('small', {}, tally),
        explainEnd(position),
      ),
      recordFigures(records),
      h('div', { class: 'rival' }, this.#rival, this.#watch),
      h(
        'div',
        { class: 'menu' },
        this.#next,
        button(t('Same board again'), () => game.start(attempt)),
        this.exit(t('Undo last move'), () => game.undo()),
        button(t('Choose game'), () => this.#choose()),
        button(t('Title screen'), () => game.close()),
      ),
      this.exit('×', undefined, { class: 'quiet close', 'aria-label': t('Close'), title: t('Look at the board') }),
    );
    const known = solutions.get(attempt);
    if (known) this.#compare(known);
    else askSolver('game', numberedGame(attempt), this.lifetime, (solution) => this.#compare(solution));
    if (!known) app.effects.play(isBest || left === 0 ? 'Fanfare' : 'Exit');
  }

  override onFront(): void {
    if (this.#quietTimer === undefined) this.#awaitQuiet();
  }

  override onLeaveFront(): void {
    clearTimeout(this.#quietTimer);
  }

  override onPress(press: Press): boolean {
    if (press.command === 'confirm' && document.activeElement === this.element) {
      this.#awaitQuiet();
      return true;
    }
    const command = press.repeat ? undefined : commandOf(press);
    if (command === 'newGame') this.#newGame();
    else if (command === 'choose') this.#choose();
    else if (command === 'manual') this.app.screens.open(new Manual(this.app));
    else if (command === 'undo') {
      this.close();
      this.#game.undo();
    }
    return command !== undefined;
  }

  /** No button has the focus meanwhile, unless an arrow or Tab gives it one. */
  #awaitQuiet(): void {
    clearTimeout(this.#quietTimer);
    this.element.focus();
    this.#quietTimer = setTimeout(() => document.activeElement === this.element && this.#next.focus(), QUIET_MS);
  }

  #newGame(): void {
    this.#game.start(randomDeal(this.#game.deal));
  }

  #choose(): void {
    this.close();
    this.app.screens.open(new GameChooser(this.app, this.#game));
  }

  #compare(solution: Solution | undefined): void {
    if (!solution) {
      setChildren(this.#rival, t('The solver broke down on this board.'));
      return;
    }
    solutions.set(this.#position.attempt, solution);
    const { score } = solution.end;
    const lead = score - this.#position.game.score;
    const words =
      lead > 0 ? t('{lead, number} more than you', { lead }) : lead < 0 ? t('You beat it!') : t('You matched it!');
    const headline = h(
      'b',
      { 'data-solver-score': score },
      t('The solver scores {score}', { score: formatScore(score) }),
    );
    setChildren(this.#rival, headline, h('small', {}, words));
    this.#watch.disabled = false;
  }

  #watchSolver(): void {
    const { attempt } = this.#position;
    const solution = solutions.get(attempt);
    if (solution) this.app.screens.open(new SolverScreen(this.app, attempt, solution.moves));
  }
}

/** Why the score jumped at the last pop, if it did. */
function explainEnd({ game: { board, style, score } }: Position): HTMLElement | undefined {
  const points = STYLES[style].endPoints(countColours(toGrid(board)));
  if (points === 0) return undefined;
  const popped = score - points;
  const words =
    points > 0
      ? t('{popped, number} from pops, plus {points, number} for clearing the board.', { popped, points })
      : t('{popped, number} from pops, less {penalty, number} for what is left: n bubbles of a colour cost (n − 2)².', {
          popped,
          penalty: -points,
        });
  return h('small', { class: 'end-points' }, words);
}
