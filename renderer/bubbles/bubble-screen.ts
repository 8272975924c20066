import type { Cell } from '../../shared/bubbles/board.ts';
import type { Deal } from '../../shared/bubbles/numbered.ts';
import type { App } from '../app.ts';
import { isHeading, type Press } from '../input/press.ts';
import { button, h } from '../ui/dom.ts';
import { Screen } from '../ui/screen.ts';
import { plural } from '../ui/words.ts';
import { GameChooser } from './menus/game-chooser.ts';
import { GameOver } from './menus/game-over.ts';
import { Manual } from './menus/manual.ts';
import { pauseMenu } from './menus/pause-menu.ts';
import { ScoresPage } from './menus/scores-page.ts';
import { Aim } from './play/aim.ts';
import { beginAttempt, randomDeal, storedVariant } from './play/attempt.ts';
import type { GameControls } from './play/controls.ts';
import { type Order, orderOf, ownKey } from './play/keys.ts';
import { Session } from './play/session.ts';
import { askSolver } from './solver/ask-solver.ts';
import { relabel, shortcut } from './view/shortcut.ts';
import { Table } from './view/table.ts';

/** The last board stays in sight this long, which also keeps a hasty click off the panel that follows. */
const LAST_LOOK_MS = 450;

/** Bubble Breaker, from where the player left it. */
export class BubbleScreen extends Screen implements GameControls {
  readonly #session: Session;
  readonly #table: Table;
  readonly #aim: Aim;
  readonly #orders: Record<Order, () => void> = {
    undo: () => this.undo(),
    redo: () => this.#session.canRedo && this.#change(() => this.#session.redo()),
    hint: () => this.hint(),
    newGame: () => this.start(randomDeal(this.deal)),
    choose: () => this.app.screens.open(new GameChooser(this.app, this)),
    pause: () => this.app.screens.open(pauseMenu(this.app, this)),
    manual: () => this.app.screens.open(new Manual(this.app)),
  };
  #buttons?: Record<'undo' | 'redo' | 'hint', HTMLButtonElement>;
  #search?: AbortController;
  #endTimer?: number;

  constructor(app: App) {
    super(app, h('section', { class: 'screen bubbles', role: 'application', 'aria-label': 'Bubble Breaker' }));
    const { history } = app.saves.get('bubbles').value;
    const fresh = beginAttempt(randomDeal(storedVariant(history)));
    this.#session = new Session(history, fresh, (change) => app.saves.change('bubbles', change));
    const { position, unplayable } = this.#session;
    if (unplayable.length > 0) {
      const title = `${plural(unplayable.length, 'saved game')} could not be replayed`;
      app.notices.tell('bubbles', title, 'The moves are kept in bubbles.json, under “unplayable”.');
    }
    this.#aim = new Aim(position.game.board);
    const strip = button(h('small', {}, 'New game'), this.#orders.newGame, { 'data-single-click': true });
    this.#table = new Table(app, this.lifetime, 'Bubble Breaker', position, strip);
    this.element.append(this.#table.element);
    this.#listenToPointer();
    app.settings.follow(() => this.#fillControls(), this.lifetime);
    app.music.next();
  }

  get deal(): Deal {
    return this.#session.position.attempt;
  }

  start(deal: Deal): void {
    const { screens } = this.app;
    while (screens.front && screens.front !== this) screens.front.close();
    this.#change(() => this.#session.start(beginAttempt(deal)));
    this.app.music.next();
  }

  undo(): void {
    if (this.#session.canUndo) this.#change(() => this.#session.undo());
  }

  hint(): void {
    const { game } = this.#session.position;
    if (game.over || this.#search) return;
    this.#search = new AbortController();
    askSolver('move', game, this.#search.signal, (move) => {
      this.#search = undefined;
      if (move) {
        this.#aim.hint(move);
        this.#session.noteHint();
      } else this.app.notices.tell('hint', 'The search for a hint broke down');
      this.#refresh();
    });
    this.#refresh();
  }

  override help(): Screen {
    return new Manual(this.app);
  }

  override onShow(): void {
    document.title = 'Heartbreaker: Bubble Breaker';
    this.#table.board.takeStage();
  }

  override onFront(): void {
    this.element.focus();
    this.#refresh();
  }

  override onLeaveFront(): void {
    this.#cancelEnd();
    this.#cancelSearch();
    this.#aim.hover(undefined);
    this.#refresh();
  }

  override onPress(press: Press): boolean {
    const { command, repeat } = press;
    const order = orderOf(press);
    if (order) {
      if (!repeat || order === 'undo' || order === 'redo') this.#orders[order]();
    } else if (isHeading(command)) {
      this.element.focus();
      this.#aim.step(command);
      this.#refresh();
    } else if (command === 'confirm' && document.activeElement === this.element) {
      if (!repeat) this.#press();
    } else return false;
    return true;
  }

  override onBack(): void {
    if (this.#cancelSearch() || this.#aim.release()) this.#refresh();
    else this.close();
  }

  #listenToPointer(): void {
    const { board } = this.#table;
    const hover = (cell: Cell | undefined): unknown => this.#aim.hover(cell) && this.#refresh();
    board.cells.addEventListener('pointermove', (event) => event.pointerType !== 'touch' && hover(board.cellAt(event)));
    board.cells.addEventListener('pointerleave', () => hover(undefined));
    board.cells.addEventListener('pointerdown', (event) => {
      const cell = board.cellAt(event);
      this.element.focus();
      if (cell && event.button === 0) this.#press(cell);
    });
  }

  #press(cell?: Cell): void {
    if (this.#session.position.game.over) {
      if (this.#endTimer === undefined) this.#showEnd();
      return;
    }
    const move = this.#aim.press(this.app.settings.value.popWithOneClick, cell);
    if (move) this.#change(() => this.#session.pop(move));
    else this.#refresh();
  }

  #change(act: () => void): void {
    const before = this.#session.position;
    act();
    const { position } = this.#session;
    this.#cancelSearch();
    this.#aim.reset(position.game.board);
    this.#table.show(position);
    this.#refresh();
    this.#cancelEnd();
    // Undoing a new game comes back to the end of the last one, which needs no second fanfare.
    if (position.game.over && position.attempt === before.attempt) {
      this.#endTimer = setTimeout(() => this.#showEnd(), this.#table.board.settlesIn + LAST_LOOK_MS);
    }
  }

  #showEnd(): void {
    this.app.screens.open(new GameOver(this.app, this, this.#session.position));
  }

  #cancelEnd(): void {
    clearTimeout(this.#endTimer);
    this.#endTimer = undefined;
  }

  /** Returns whether there was one. */
  #cancelSearch(): boolean {
    const search = this.#search;
    this.#search = undefined;
    search?.abort();
    return search !== undefined;
  }

  #refresh(): void {
    this.#table.board.mark(this.#aim.marks);
    if (!this.#buttons) return;
    const { undo, redo, hint } = this.#buttons;
    undo.disabled = !this.#session.canUndo;
    redo.disabled = !this.#session.canRedo;
    hint.disabled = this.#session.position.game.over;
    relabel(hint, this.#search ? 'Thinking…' : 'Hint');
  }

  #fillControls(): void {
    const { app } = this;
    const orders = this.#orders;
    const settings = app.settings.value;
    this.#buttons = {
      undo: shortcut('Undo', app.keyFor('rewind').replace('Backspace', '⌫'), orders.undo),
      redo: shortcut('Redo', ownKey(settings, 'redo'), orders.redo),
      hint: shortcut('Hint', app.keyFor('hint'), orders.hint),
    };
    this.#table.setControls(
      ...Object.values(this.#buttons),
      h('hr'),
      shortcut('Choose game', ownKey(settings, 'choose'), orders.choose),
      shortcut('Scores', '', () => app.screens.open(new ScoresPage(app, this))),
      shortcut('Help', app.keyFor('manual'), orders.manual),
      shortcut('Menu', app.keyFor('pause'), orders.pause),
    );
    this.#refresh();
  }
}
