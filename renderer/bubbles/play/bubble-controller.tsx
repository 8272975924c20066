import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { type Deal, readDeal } from '../../../shared/bubbles/numbered.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { type App, useApp } from '../../app.ts';
import { isHeading, type Press } from '../../input/press.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { PauseMenu } from '../../menus/pause-menu.tsx';
import type { Screen, ScreenBehaviour } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { GameChooser } from '../menus/game-chooser.tsx';
import { Manual } from '../menus/manual.tsx';
import { ResultPanel } from '../menus/result-panel.tsx';
import { ScoresPage } from '../menus/scores-page.tsx';
import { Aim } from '../play/aim.ts';
import { beginAttempt } from '../play/attempt.ts';
import { commandOf, type GameControls } from '../play/commands.ts';
import { nextDeal, USUAL_VARIANT } from '../play/deals.ts';
import { type GameStore, Session } from '../play/session.ts';
import { Adviser } from '../solver/adviser.ts';
import { type BoardNeeds, BoardView } from '../view/board-view.ts';
import type { BoardPointing } from '../view/bubble-board.tsx';
import { gameLabel, nextGameLabel } from '../words.ts';
import type { GameCommand } from './commands.ts';

/** The last board stays in sight this long, which also keeps a hasty click off the panel that follows. */
const LAST_LOOK_MS = 450;

const NO_HINT = {
  impossible: phrase('This board can’t be cleared now. Undo some moves.'),
  unknown: phrase('The computer did not find a way to clear it in time'),
  brokeDown: phrase('Something went wrong with the hint. Try again.'),
};

type Needs = BoardNeeds & Pick<App, 'saves' | 'notices' | 'music'>;

/** Turns keys and clicks into moves, and opens the menus of a `BubbleScreen`. */
export class BubbleController implements GameControls, BoardPointing, ScreenBehaviour {
  readonly view: BoardView;
  readonly takesCodes = true;
  readonly status = signal({ canUndo: false, canRedo: false, isThinking: false, isOutOfReach: false });
  readonly commands: Record<GameCommand, () => void> = {
    undo: () => this.undo(),
    redo: () => this.#step('redo'),
    hint: () => this.hint(),
    newGame: () => this.startNext(),
    choose: () => this.#screen.stack.open(<GameChooser game={this} />),
    pause: () => this.#screen.stack.open(<BubblePauseMenu game={this} />),
    manual: () => this.#screen.stack.openHelp(),
  };
  readonly #app: Needs;
  readonly #screen: Screen;
  readonly #session: Session;
  readonly #aim: Aim;
  readonly #adviser: Adviser;
  #endTimer?: number;

  /** `wanted` is started in place of the game that the player left. */
  constructor(app: Needs, screen: Screen, wanted?: Deal) {
    this.#app = app;
    this.#screen = screen;
    const store: GameStore = {
      history: () => app.saves.get('bubbles').value.history,
      save: (change) => app.saves.change('bubbles', change),
    };
    const saves = app.saves.get('bubbles').value;
    const last = readDeal(saves.history?.games[saves.history.game]);
    const fresh = beginAttempt(wanted ?? nextDeal(last ?? USUAL_VARIANT, saves, last?.number));
    this.#session = new Session(store, fresh);
    if (wanted && this.#session.position.attempt !== fresh) this.#session.start(fresh);
    const { position, foundUnplayable } = this.#session;
    if (foundUnplayable) {
      app.notices.tell('bubbles', t('Your last game could not be opened'), t('Its moves are kept in bubbles.json.'));
    }
    this.#aim = new Aim(position.game.board);
    this.view = new BoardView(app, screen.lifetime, position);
    this.#adviser = new Adviser(screen.lifetime, () => this.#refresh());
    this.#adviser.follow(position);
    app.music.next();
  }

  get deal(): Deal {
    return this.#session.position.attempt;
  }

  start(deal: Deal): void {
    this.#switchGame(() => this.#session.start(beginAttempt(deal)));
  }

  startNext(): void {
    this.goOnWith(nextDeal(this.deal, this.#app.saves.get('bubbles').value, this.deal.number + 1));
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
    // Takes the focus off the Hint button, so that Enter plays the hinted move.
    this.#screen.element.focus();
    this.#adviser.askForHint(position, (hint) => {
      if (typeof hint === 'string') this.#app.notices.tell('hint', t(NO_HINT[hint]));
      else {
        this.#aim.hint(hint);
        this.#session.noteHint();
      }
      this.#refresh();
    });
    this.#refresh();
  }

  close(): void {
    this.#screen.close();
  }

  help(): VNode {
    return <Manual />;
  }

  onFront(): void {
    this.#screen.element.focus();
    this.view.playfield.isBehindMenu = false;
    this.#refresh();
  }

  onLeaveFront(): void {
    this.view.playfield.isBehindMenu = true;
    this.#cancelEnd();
    this.#adviser.cancelHint();
    this.#aim.hover(undefined);
    this.#refresh();
  }

  onPress(press: Press): boolean {
    const { command, repeat } = press;
    const own = commandOf(press);
    if (own) {
      // A held key stops at either end of the game.
      const repeats = (own === 'undo' || own === 'redo') && this.#session.reach(own) === 'move';
      if (!repeat || repeats) this.commands[own]();
    } else if (isHeading(command)) {
      this.#screen.element.focus();
      this.#aim.step(command);
      this.#refresh();
    } else if (command === 'confirm' && !document.activeElement?.matches('button:enabled')) {
      if (!repeat) this.press();
    } else return false;
    return true;
  }

  onBack(): void {
    if (this.#adviser.cancelHint() || this.#aim.release()) this.#refresh();
    else this.close();
  }

  hover(cell: Cell | undefined): void {
    if (this.#aim.hover(cell)) this.#refresh();
  }

  /** With no cell, it presses under the cursor. */
  press(cell?: Cell): void {
    if (this.#session.position.game.over) {
      if (this.#endTimer === undefined) this.#showEnd();
      return;
    }
    const move = this.#aim.press(this.#app.settings.value.popWithOneClick, cell);
    if (move) this.#change(() => this.#session.pop(move));
    else this.#refresh();
  }

  #step(step: 'undo' | 'redo'): void {
    const reach = this.#session.reach(step);
    if (reach) this.#change(() => this.#session[step]());
    if (reach !== 'game') return;
    const game = gameLabel(this.deal);
    if (step === 'redo')
      this.#app.notices.tell('crossing', t('On to the next game'), t('{game}, from its first move.', { game }));
    else {
      const detail = t('{game}. Redo takes you back to the newer game.', { game });
      this.#app.notices.tell('crossing', t('Back in the game before'), detail);
    }
  }

  #switchGame(act: () => void): void {
    this.#screen.stack.reset(this.#screen);
    this.#change(act);
    this.#app.music.next();
  }

  #change(act: () => void): void {
    const before = this.#session.position;
    act();
    const { position } = this.#session;
    this.#adviser.follow(position);
    this.#aim.reset(position.game.board);
    this.view.show(position);
    this.#refresh();
    this.#cancelEnd();
    // Undoing a new game comes back to the end of the last one, which needs no second fanfare.
    if (position.game.over && position.attempt === before.attempt) {
      this.#endTimer = setTimeout(() => this.#showEnd(), this.view.playfield.settlesIn + LAST_LOOK_MS);
    }
  }

  #showEnd(): void {
    this.#screen.stack.open(<ResultPanel game={this} position={this.#session.position} />);
  }

  #cancelEnd(): void {
    clearTimeout(this.#endTimer);
    this.#endTimer = undefined;
  }

  #refresh(): void {
    const { isThinking, isOutOfReach } = this.#adviser;
    const [canUndo, canRedo] = [this.#session.reach('undo') !== undefined, this.#session.reach('redo') !== undefined];
    this.view.mark(this.#aim.marks);
    this.status.value = { canUndo, canRedo, isThinking, isOutOfReach };
  }
}

function BubblePauseMenu({ game }: { game: GameControls }): VNode {
  const { screens } = useApp();
  const items = (): MenuItem[] => [
    { label: nextGameLabel(game.deal), icon: 'add', leave: () => game.startNext() },
    { label: t('Same board again'), icon: 'again', leave: () => game.start(game.deal) },
    { label: t('Choose game'), icon: 'levels', leave: () => screens.open(<GameChooser game={game} />) },
    { label: t('Hint'), icon: 'hint', leave: () => game.hint() },
    { label: t('Scores'), icon: 'scores', open: () => <ScoresPage game={game} /> },
    { label: t('Title screen'), icon: 'leave', leave: () => game.close() },
  ];
  return <PauseMenu items={items} help={() => <Manual />} />;
}
