import type { Cell } from '../../../shared/bubbles/board.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import type { History } from '../../../shared/history.ts';
import type { App } from '../../app.ts';
import { worksEverywhere } from '../../input/bindings.ts';
import { keyLabel } from '../../input/key-names.ts';
import type { Press } from '../../input/press.ts';
import { h, setText } from '../../ui/dom.ts';
import { Screen } from '../../ui/screen.ts';
import { t } from '../../ui/words.ts';
import type { Attempt } from '../play/attempt.ts';
import { historyOf, type Position } from '../play/session.ts';
import { Layout } from '../view/layout.ts';
import { keyButton, relabel } from '../view/widgets.ts';

const SPEEDS = [1, 2, 4];
/** How long a group stays white before it pops, and the least time from a pop to the next selection. */
const BEAT_MS = 330;

/** Plays the solver's game, on a history of its own. Nothing here is saved. */
export class SolverScreen extends Screen {
  readonly #history: History<Position, Cell>;
  readonly #layout: Layout;
  readonly #progress = h('small');
  readonly #playButton = keyButton('', keyLabel('Enter'), () => this.#togglePlay(), { class: 'primary' });
  readonly #speedButton = keyButton('', '↑', () => this.#changeSpeed(1));
  #isPlaying = true;
  #speed = 0;
  #timer?: number;

  constructor(app: App, attempt: Attempt, moves: readonly Cell[]) {
    super(app, h('section', { class: 'screen bubbles watching', 'aria-label': t('The solver’s game') }));
    this.#history = historyOf(attempt, moves);
    this.#layout = new Layout(app, this.lifetime, t('Solver’s game'), this.#history.state, h('p', {}, this.#progress));
    this.#layout.setControls(
      this.#playButton,
      keyButton(t('Step back'), '←', () => this.#step(-1)),
      keyButton(t('Step on'), '→', () => this.#step(1)),
      this.#speedButton,
      keyButton(t('Back'), keyLabel('Escape'), () => this.close()),
    );
    this.element.append(this.#layout.element);
    this.#refresh();
  }

  override onShow(): void {
    this.#layout.board.takeStage();
  }

  override onFront(): void {
    this.element.focus();
  }

  override onLeaveFront(): void {
    clearTimeout(this.#timer);
  }

  override onWindowBlur(): void {
    this.#step(0);
  }

  override onPress({ action, command, repeat }: Press): boolean {
    if (worksEverywhere(action) || action === 'manual') return false;
    if (command === 'back' || (command === 'confirm' && document.activeElement !== this.element)) return false;
    if (command === 'left' || action === 'rewind' || action === 'previous') this.#step(-1);
    else if (command === 'right' || action === 'next') this.#step(1);
    else if (repeat) return Boolean(action ?? command);
    else if (command === 'up' || command === 'down') this.#changeSpeed(command === 'up' ? 1 : -1);
    else if (command === 'confirm' || action === 'pause') this.#togglePlay();
    return Boolean(action ?? command);
  }

  #step(moves: number): void {
    this.#isPlaying = false;
    this.#history.seek(this.#history.position + moves);
    this.#refresh();
  }

  #togglePlay(): void {
    if (!this.#history.canRedo) this.#history.seek(0);
    this.#isPlaying = !this.#isPlaying;
    this.#refresh();
  }

  #changeSpeed(by: number): void {
    this.#speed = (this.#speed + by + SPEEDS.length) % SPEEDS.length;
    this.#refresh();
  }

  #refresh(): void {
    const history = this.#history;
    const speed = SPEEDS[this.#speed];
    this.#isPlaying &&= history.canRedo;
    this.#layout.show(history.state);
    this.#layout.board.mark({ selection: [] });
    setText(this.#progress, t('Move {move} of {moves}', { move: history.position, moves: history.moves.length }));
    relabel(this.#playButton, this.#isPlaying ? t('Pause') : history.canRedo ? t('Play // a replay') : t('Again'));
    relabel(this.#speedButton, t('Speed ×{speed}', { speed }));
    clearTimeout(this.#timer);
    if (!this.#isPlaying) return;
    this.#timer = setTimeout(() => {
      const group = groupAt(history.state.game.board, history.moves[history.position]);
      this.#layout.board.mark({ selection: group, outline: { group, isHint: false } });
      this.#timer = setTimeout(() => {
        history.redo();
        this.#refresh();
      }, BEAT_MS / speed);
    }, Math.max(BEAT_MS, this.#layout.board.settlesIn) / speed);
  }
}
