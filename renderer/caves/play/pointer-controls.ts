import { button, h, setText } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import type { CaveRun } from './cave-run.ts';
import { type GestureNeeds, Gestures } from './gestures.ts';

const SECOND_BUTTON = 2;

export interface PointerNeeds extends GestureNeeds {
  /** Called before anything is done to the run. Returns false if the press is used up by ending a pause. */
  wake(): boolean;
}

/** Mouse, pen and touch in a cave: on the board, and on the buttons that stand in for keys. */
export class PointerControls {
  readonly #needs: PointerNeeds;
  readonly #gestures: Gestures;
  /** The one that steers. A second finger is free for the buttons. */
  #pointerId?: number;
  #snapsNext = false;
  readonly #snap = button('', () => this.#armSnap(!this.#snapsNext), { 'aria-pressed': 'false' });
  readonly #rewind = h('button', { type: 'button' });
  readonly #restart = button('', () => this.#startAgain());
  readonly buttons = h('div', { class: 'pointer-buttons' }, this.#snap, this.#rewind, this.#restart);

  constructor(board: HTMLElement, needs: PointerNeeds) {
    this.#needs = needs;
    this.#gestures = new Gestures(needs);
    const steers = ({ pointerId }: PointerEvent): boolean => pointerId === this.#pointerId;
    board.addEventListener('pointerdown', (event) => {
      if (this.#gestures.isDown) return;
      board.setPointerCapture(event.pointerId);
      this.#press(event);
    });
    board.addEventListener('pointermove', (event) => steers(event) && this.#gestures.move(event, event.timeStamp));
    board.addEventListener('pointerup', (event) => steers(event) && this.#gestures.release(event.timeStamp));
    board.addEventListener('lostpointercapture', (event) => steers(event) && this.#gestures.cancel(event.timeStamp));
    board.addEventListener('contextmenu', (event) => event.preventDefault());
    this.#listenToRewind();
  }

  /** Call once a frame. Returns whether it needs another. */
  advance(time: number): boolean {
    this.#gestures.advance(time);
    return this.#gestures.isDown;
  }

  /** Ends whatever the pointer has set going. */
  letGo(): void {
    this.#gestures.letGo(performance.now());
  }

  disarmSnap(): void {
    this.#armSnap(false);
  }

  /** For the rules and the language in use. */
  showButtons(): void {
    setText(this.#snap, t('Snap'));
    setText(this.#rewind, t('Rewind'));
    setText(this.#restart, t('Restart'));
    this.#snap.hidden = !this.#canSnap;
  }

  #listenToRewind(): void {
    const rewind = this.#rewind;
    const start = (): void => this.#takeRun().startRewind();
    const release = (): void => this.#needs.run().releaseRewind({ thenStop: true });
    rewind.addEventListener('pointerdown', ({ pointerId }) => {
      rewind.setPointerCapture(pointerId);
      start();
    });
    rewind.addEventListener('lostpointercapture', release);
    // A click by key or screen reader has a count of 0.
    rewind.addEventListener('click', ({ detail }) => {
      if (detail > 0) return;
      start();
      release();
    });
    rewind.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  #startAgain(): void {
    const run = this.#takeRun();
    if (run.moment.position.outcome !== 'won') run.restart();
  }

  /** For a button to act on: awake, and with no walk under way. */
  #takeRun(): CaveRun {
    this.#needs.wake();
    this.letGo();
    return this.#needs.run();
  }

  get #canSnap(): boolean {
    return this.#needs.run().engine.moves.includes('u');
  }

  #armSnap(snapsNext: boolean): void {
    this.#snapsNext = snapsNext;
    this.#snap.setAttribute('aria-pressed', String(snapsNext));
  }

  #press(event: PointerEvent): void {
    this.#pointerId = event.pointerId;
    if (!this.#needs.wake()) return;
    const snaps = this.#snapsNext || event.shiftKey || event.button === SECOND_BUTTON;
    if (snaps && this.#canSnap) this.#gestures.snap(event, event.timeStamp);
    else if (event.button === 0) this.#gestures.press(event, event.timeStamp, event.pointerType !== 'mouse');
    this.#armSnap(false);
  }
}
