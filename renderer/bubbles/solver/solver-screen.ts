import type { Cell } from '../../../shared/bubbles/board.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import type { Solution } from '../../../shared/bubbles/solver/solve.ts';
import { History } from '../../../shared/history.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { h, setText } from '../../ui/dom.ts';
import { Screen } from '../../ui/screen.ts';
import type { Attempt } from '../play/attempt.ts';
import { advance, opening, type Position } from '../play/session.ts';
import { relabel, shortcut } from '../view/shortcut.ts';
import { Table } from '../view/table.ts';

const SPEEDS = [1, 2, 4];
/** How long a group stays white before it pops, and the least time from a pop to the next selection. */
const BEAT_MS = 330;

/** Plays the solver's game, on a history of its own. Nothing here is saved. */
export class SolverScreen extends Screen {
  readonly #history: History<Position, Cell>;
  readonly #table: Table;
  readonly #progress = h('small');
  readonly #playButton = shortcut('', 'Enter', () => this.#togglePlay(), { class: 'primary' });
  readonly #speedButton = shortcut('', '↑', () => this.#changeSpeed(1));
  #isPlaying = true;
  #speed = 0;
  #timer?: number;

  constructor(app: App, attempt: Attempt, { moves }: Solution) {
    super(app, h('section', { class: 'screen bubbles watching', 'aria-label': 'The solver’s game' }));
    this.#history = new History<Position, Cell>(opening(attempt), advance, moves);
    this.#table = new Table(app, this.lifetime, 'Solver’s game', this.#history.state, h('p', {}, this.#progress));
    this.#table.setControls(
      this.#playButton,
      shortcut('Step back', '←', () => this.#step(-1)),
      shortcut('Step on', '→', () => this.#step(1)),
      this.#speedButton,
      shortcut('Back', 'Esc', () => this.close()),
    );
    this.element.append(this.#table.element);
    this.#refresh();
  }

  override onShow(): void {
    this.#table.board.takeStage();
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
    this.#table.show(history.state);
    this.#table.board.mark({ selection: [] });
    setText(this.#progress, `Move ${history.position} of ${history.moves.length}`);
    relabel(this.#playButton, this.#isPlaying ? 'Pause' : history.canRedo ? 'Play' : 'Again');
    relabel(this.#speedButton, `Speed ×${speed}`);
    clearTimeout(this.#timer);
    if (!this.#isPlaying) return;
    this.#timer = setTimeout(() => {
      const group = groupAt(history.state.game.board, history.moves[history.position]);
      this.#table.board.mark({ selection: group, outline: { group, isHint: false } });
      this.#timer = setTimeout(() => {
        history.redo();
        this.#refresh();
      }, BEAT_MS / speed);
    }, Math.max(BEAT_MS, this.#table.board.settlesIn) / speed);
  }
}
