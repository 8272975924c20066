import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import type { Solution } from '../../../shared/bubbles/solver/solve.ts';
import { recordsOf } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h, setChildren } from '../../ui/dom.ts';
import { plural } from '../../ui/words.ts';
import { type Attempt, randomDeal } from '../play/attempt.ts';
import type { GameControls } from '../play/controls.ts';
import { orderOf } from '../play/keys.ts';
import type { Position } from '../play/session.ts';
import { askSolver } from '../solver/ask-solver.ts';
import { SolverScreen } from '../solver/solver-screen.ts';
import { recordFigures } from '../view/figures.ts';
import { formatScore } from '../words.ts';
import { GameChooser } from './game-chooser.ts';
import { Manual } from './manual.ts';

/** The search is timed, so asking twice about one board could give two scores. */
const solutions = new WeakMap<Attempt, Solution>();

export class GameOver extends Dialog {
  readonly #game: GameControls;
  readonly #position: Position;
  readonly #verdict = h('p', { role: 'status' }, 'The solver is trying this board…', h('span', { class: 'meter' }));
  readonly #watch = button('Watch', () => this.#watchSolver(), { disabled: true });

  constructor(app: App, game: GameControls, position: Position) {
    const { score, board } = position.game;
    const left = board.cells.filter((colour) => colour !== null).length;
    super(app, left === 0 ? 'Board cleared!' : 'Game over', 'game-over');
    this.#game = game;
    this.#position = position;
    const { attempt, made } = position;
    const records = recordsOf(app.saves.get('bubbles').value, attempt);
    const isBest = records.played > 1 && records.best[0]?.started === attempt.started && attempt.score === score;
    this.panel.append(
      h(
        'div',
        { class: 'result' },
        h('strong', {}, formatScore(score)),
        isBest && h('span', { class: 'badge' }, 'New best'),
        h('small', {}, `${plural(made, 'move')} · ${plural(left, 'bubble')} left`),
      ),
      recordFigures(records),
      h('div', { class: 'rival' }, this.#verdict, this.#watch),
      h(
        'div',
        { class: 'menu' },
        button('New game', () => game.start(randomDeal(attempt)), { class: 'primary', 'data-first-focus': true }),
        button('Same board again', () => game.start(attempt)),
        this.exit('Undo last move', () => game.undo()),
        button('Choose game', () => this.#choose()),
        button('Title screen', () => game.close()),
      ),
    );
    const known = solutions.get(attempt);
    if (known) this.#compare(known);
    else askSolver('game', numberedGame(attempt), this.lifetime, (solution) => this.#compare(solution));
    if (!known) app.effects.play(isBest || left === 0 ? 'Fanfare' : 'Exit');
  }

  override onPress(press: Press): boolean {
    const order = press.repeat ? undefined : orderOf(press);
    if (order === 'newGame') this.#game.start(randomDeal(this.#game.deal));
    else if (order === 'choose') this.#choose();
    else if (order === 'manual') this.app.screens.open(new Manual(this.app));
    else if (order === 'undo') {
      this.close();
      this.#game.undo();
    }
    return order !== undefined;
  }

  #choose(): void {
    this.close();
    this.app.screens.open(new GameChooser(this.app, this.#game));
  }

  #compare(solution: Solution | undefined): void {
    if (!solution) {
      setChildren(this.#verdict, 'The solver broke down on this board.');
      return;
    }
    solutions.set(this.#position.attempt, solution);
    const lead = solution.end.score - this.#position.game.score;
    const words = lead > 0 ? `${formatScore(lead)} more than you` : lead < 0 ? 'You beat it!' : 'You matched it!';
    const score = h('b', { 'data-solver-score': solution.end.score }, formatScore(solution.end.score));
    setChildren(this.#verdict, 'The solver scores ', score, h('small', {}, words));
    this.#watch.disabled = false;
  }

  #watchSolver(): void {
    const { attempt } = this.#position;
    const solution = solutions.get(attempt);
    if (solution) this.app.screens.open(new SolverScreen(this.app, attempt, solution));
  }
}
