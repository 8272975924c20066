import type { Cell } from '../../shared/bubbles/board.ts';
import type { Deal } from '../../shared/bubbles/numbered.ts';
import type { App } from '../app.ts';
import { keysOf } from '../input/bindings.ts';
import { isHeading, type Press } from '../input/press.ts';
import { button, h } from '../ui/dom.ts';
import { Screen } from '../ui/screen.ts';
import { t } from '../ui/words.ts';
import { GameChooser } from './menus/game-chooser.ts';
import { Manual } from './menus/manual.ts';
import { pauseMenu } from './menus/pause-menu.ts';
import { ResultPanel } from './menus/result-panel.ts';
import { ScoresPage } from './menus/scores-page.ts';
import { Aim } from './play/aim.ts';
import { beginAttempt, presentGame, randomDeal, USUAL_VARIANT } from './play/attempt.ts';
import { commandOf, type GameCommand, type GameControls, ownKey } from './play/commands.ts';
import { type GameStore, Session } from './play/session.ts';
import { askSolver } from './solver/ask-solver.ts';
import { Layout } from './view/layout.ts';
import { keyButton, relabel } from './view/widgets.ts';
import { gameLabel } from './words.ts';

/** The last board stays in sight this long, which also keeps a hasty click off the panel that follows. */
const LAST_LOOK_MS = 450;

/** Bubble Breaker, from where the player left it. */
export class BubbleScreen extends Screen implements GameControls {
  readonly #session: Session;
  readonly #layout: Layout;
  readonly #aim: Aim;
  readonly #commands: Record<GameCommand, () => void> = {
    undo: () => this.undo(),
    redo: () => this.#step('redo'),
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
    super(app, h('section', { class: 'screen bubbles', role: 'application', 'aria-label': t('Bubble Breaker') }));
    const store: GameStore = {
      history: () => app.saves.get('bubbles').value.history,
      save: (change) => app.saves.change('bubbles', change),
    };
    const fresh = beginAttempt(randomDeal(presentGame(store.history())?.attempt ?? USUAL_VARIANT));
    this.#session = new Session(store, fresh);
    const { position, foundUnplayable } = this.#session;
    if (foundUnplayable) {
      app.notices.tell('bubbles', t('Your last game could not be replayed'), t('Its moves are kept in bubbles.json.'));
    }
    this.#aim = new Aim(position.game.board);
    const strip = button(h('small', {}, t('New game')), this.#commands.newGame, { 'data-single-click': true });
    this.#layout = new Layout(app, this.lifetime, t('Bubble Breaker'), position, strip);
    this.element.append(this.#layout.element);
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
    this.#step('undo');
  }

  hint(): void {
    const { game } = this.#session.position;
    if (game.over || this.#search) return;
    // So that Enter takes the hint, also when it was Enter that asked for it.
    this.element.focus();
    this.#search = new AbortController();
    askSolver('move', game, this.#search.signal, (move) => {
      this.#search = undefined;
      if (move) {
        this.#aim.hint(move);
        this.#session.noteHint();
      } else this.app.notices.tell('hint', t('The search for a hint broke down'));
      this.#refresh();
    });
    this.#refresh();
  }

  override help(): Screen {
    return new Manual(this.app);
  }

  override onShow(): void {
    document.title = t('Heartbreaker: Bubble Breaker');
    this.#layout.board.takeStage();
  }

  override onFront(): void {
    this.element.focus();
    this.#layout.board.isBehindMenu = false;
    this.#refresh();
  }

  override onLeaveFront(): void {
    this.#layout.board.isBehindMenu = true;
    this.#cancelEnd();
    this.#cancelSearch();
    this.#aim.hover(undefined);
    this.#refresh();
  }

  override onPress(press: Press): boolean {
    const { command, repeat } = press;
    const own = commandOf(press);
    if (own) {
      // A held key stops at either end of the game.
      const repeats = (own === 'undo' || own === 'redo') && this.#session.reach(own) === 'move';
      if (!repeat || repeats) this.#commands[own]();
    } else if (isHeading(command)) {
      this.element.focus();
      this.#aim.step(command);
      this.#refresh();
    } else if (command === 'confirm' && !document.activeElement?.matches('button:enabled')) {
      if (!repeat) this.#press();
    } else return false;
    return true;
  }

  override onBack(): void {
    if (this.#cancelSearch() || this.#aim.release()) this.#refresh();
    else this.close();
  }

  #listenToPointer(): void {
    const { board } = this.#layout;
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

  #step(step: 'undo' | 'redo'): void {
    const reach = this.#session.reach(step);
    if (reach) this.#change(() => this.#session[step]());
    if (reach !== 'game') return;
    const game = gameLabel(this.deal);
    if (step === 'redo')
      this.app.notices.tell('crossing', t('On to the next game'), t('{game}, from its first move.', { game }));
    else {
      const detail = t('{game}. The later game is kept: Redo leads back to it.', { game });
      this.app.notices.tell('crossing', t('Back in the game before'), detail);
    }
  }

  #change(act: () => void): void {
    const before = this.#session.position;
    act();
    const { position } = this.#session;
    this.#cancelSearch();
    this.#aim.reset(position.game.board);
    this.#layout.show(position);
    this.#refresh();
    this.#cancelEnd();
    // Undoing a new game comes back to the end of the last one, which needs no second fanfare.
    if (position.game.over && position.attempt === before.attempt) {
      this.#endTimer = setTimeout(() => this.#showEnd(), this.#layout.board.settlesIn + LAST_LOOK_MS);
    }
  }

  #showEnd(): void {
    this.app.screens.open(new ResultPanel(this.app, this, this.#session.position));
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
    this.#layout.board.mark(this.#aim.marks);
    if (!this.#buttons) return;
    const { undo, redo, hint } = this.#buttons;
    undo.disabled = !this.#session.reach('undo');
    redo.disabled = !this.#session.reach('redo');
    hint.disabled = this.#session.position.game.over;
    relabel(hint, this.#search ? t('Thinking…') : t('Hint'));
  }

  #fillControls(): void {
    const { app } = this;
    const commands = this.#commands;
    const settings = app.settings.value;
    this.#buttons = {
      undo: keyButton(
        t('Undo'),
        keysOf(settings.keys, 'rewind')[0] === 'Backspace' ? '⌫' : app.keyFor('rewind'),
        commands.undo,
      ),
      redo: keyButton(t('Redo'), ownKey(settings, 'redo'), commands.redo),
      hint: keyButton(t('Hint'), app.keyFor('hint'), commands.hint),
    };
    this.#layout.setControls(
      ...Object.values(this.#buttons),
      h('hr'),
      keyButton(t('Choose game'), ownKey(settings, 'choose'), commands.choose),
      keyButton(t('Scores'), '', () => app.screens.open(new ScoresPage(app, this))),
      keyButton(t('Help'), app.keyFor('manual'), commands.manual),
      keyButton(t('Menu'), app.keyFor('pause'), commands.pause),
    );
    this.#refresh();
  }
}
