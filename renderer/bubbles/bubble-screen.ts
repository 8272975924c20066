import type { Cell } from '../../shared/bubbles/board.ts';
import type { Deal } from '../../shared/bubbles/numbered.ts';
import { phrase } from '../../shared/words/phrase.ts';
import type { App } from '../app.ts';
import { isHeading, type Press } from '../input/press.ts';
import { button, h, setText } from '../ui/dom.ts';
import { keepingFocus } from '../ui/focus.ts';
import { Screen } from '../ui/screen.ts';
import { t } from '../ui/words.ts';
import { GameChooser } from './menus/game-chooser.ts';
import { Manual } from './menus/manual.ts';
import { pauseMenu } from './menus/pause-menu.ts';
import { ResultPanel } from './menus/result-panel.ts';
import { ScoresPage } from './menus/scores-page.ts';
import { Aim } from './play/aim.ts';
import { beginAttempt, savedDeal } from './play/attempt.ts';
import { commandOf, type GameControls } from './play/commands.ts';
import { dailyDeal, nextDeal, USUAL_VARIANT } from './play/deals.ts';
import { type GameStore, Session } from './play/session.ts';
import { Adviser } from './solver/adviser.ts';
import { Layout } from './view/layout.ts';
import { SideButtons, type SideCommand } from './view/side-buttons.ts';
import { gameLabel, nextGameLabel } from './words.ts';

/** The last board stays in sight this long, which also keeps a hasty click off the panel that follows. */
const LAST_LOOK_MS = 450;

const NO_HINT = {
  impossible: phrase('No move clears the board from here'),
  unknown: phrase('No way to clear the board was found in time'),
  brokeDown: phrase('The search for a hint broke down'),
};

/** Bubble Breaker, from where the player left it. */
export class BubbleScreen extends Screen implements GameControls {
  readonly #session: Session;
  readonly #layout: Layout;
  readonly #aim: Aim;
  readonly #commands: Record<SideCommand, () => void> = {
    undo: () => this.undo(),
    redo: () => this.#step('redo'),
    hint: () => this.hint(),
    newGame: () => this.startNext(),
    choose: () => this.app.screens.open(new GameChooser(this.app, this)),
    puzzles: () => this.app.screens.open(new GameChooser(this.app, this, 'puzzle')),
    daily: () => this.playDaily(),
    scores: () => this.app.screens.open(new ScoresPage(this.app, this)),
    pause: () => this.app.screens.open(pauseMenu(this.app, this)),
    manual: () => this.app.screens.open(new Manual(this.app)),
  };
  readonly #adviser = new Adviser(this.lifetime, () => this.#refresh());
  readonly #warning = h('span', { class: 'warning', role: 'status' });
  readonly #next = h('small');
  #buttons?: SideButtons;
  #endTimer?: number;

  constructor(app: App) {
    super(app, h('section', { class: 'screen bubbles', role: 'application', 'aria-label': t('Bubble Breaker') }));
    const store: GameStore = {
      history: () => app.saves.get('bubbles').value.history,
      save: (change) => app.saves.change('bubbles', change),
    };
    const saves = app.saves.get('bubbles').value;
    const last = savedDeal(saves.history?.games[saves.history.game]);
    this.#session = new Session(store, beginAttempt(nextDeal(last ?? USUAL_VARIANT, saves, last?.number)));
    const { position, foundUnplayable } = this.#session;
    if (foundUnplayable) {
      app.notices.tell('bubbles', t('Your last game could not be replayed'), t('Its moves are kept in bubbles.json.'));
    }
    this.#aim = new Aim(position.game.board);
    // Whoever clicks on the warning wants the way back to a clear.
    const onStrip = (): void => (this.#adviser.isOutOfReach ? this.undo() : this.startNext());
    const strip = button([this.#warning, this.#next], onStrip, { 'data-single-click': true });
    this.#layout = new Layout(app, this.lifetime, t('Bubble Breaker'), position, strip);
    this.element.append(this.#layout.element);
    this.#adviser.follow(position);
    this.#listenToPointer();
    app.settings.follow(() => keepingFocus(this.element, () => this.#fillControls()), this.lifetime);
    app.music.next();
  }

  get deal(): Deal {
    return this.#session.position.attempt;
  }

  start(deal: Deal): void {
    this.#switchGame(() => this.#session.start(beginAttempt(deal)));
  }

  startNext(): void {
    this.goOnWith(nextDeal(this.deal, this.app.saves.get('bubbles').value, this.deal.number + 1));
  }

  playDaily(): void {
    this.goOnWith(dailyDeal(new Date()));
  }

  goOnWith(deal: Deal): void {
    const begun = this.#session.unfinished(deal);
    if (begun) this.#switchGame(() => this.#session.enter(begun));
    else this.start(deal);
  }

  undo(): void {
    this.#step('undo');
  }

  hint(): void {
    const { position } = this.#session;
    if (position.game.over || this.#adviser.isThinking) return;
    // So that Enter takes the hint, also when it was Enter that asked for it.
    this.element.focus();
    this.#adviser.askForHint(position, (hint) => {
      if (typeof hint === 'string') this.app.notices.tell('hint', t(NO_HINT[hint]));
      else {
        this.#aim.hint(hint);
        this.#session.noteHint();
      }
      this.#refresh();
    });
    this.#refresh();
  }

  override reword(): void {
    this.#layout.reword(this.#session.position);
    this.#fillControls();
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
    this.#adviser.cancelHint();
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
    if (this.#adviser.cancelHint() || this.#aim.release()) this.#refresh();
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

  #switchGame(act: () => void): void {
    const { screens } = this.app;
    while (screens.front && screens.front !== this) screens.front.close();
    this.#change(act);
    this.app.music.next();
  }

  #change(act: () => void): void {
    const before = this.#session.position;
    act();
    const { position } = this.#session;
    this.#adviser.follow(position);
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

  #refresh(): void {
    const { isThinking, isOutOfReach } = this.#adviser;
    const [canUndo, canRedo] = [this.#session.reach('undo') !== undefined, this.#session.reach('redo') !== undefined];
    this.#layout.board.mark(this.#aim.marks);
    this.#buttons?.show({ canUndo, canRedo, canHint: !this.#session.position.game.over, isThinking, isOutOfReach });
    setText(this.#warning, isOutOfReach ? t('No clear from here') : '');
    setText(this.#next, isOutOfReach ? t('Undo') : nextGameLabel(this.deal));
  }

  #fillControls(): void {
    this.#buttons = new SideButtons(this.app, this.#commands);
    this.#layout.setControls(...this.#buttons.elements);
    this.#refresh();
  }
}
