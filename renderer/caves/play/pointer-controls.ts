import { signal } from '@preact/signals';
import type { HTMLAttributes } from 'preact';
import type { ButtonProps } from '../../ui/controls.tsx';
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
  /** The pointer that steers. A second finger is free for the buttons. */
  #pointerId?: number;
  /** The Snap button is on. */
  readonly snapsNext = signal(false);

  readonly boardEvents: HTMLAttributes<HTMLDivElement> = {
    onPointerDown: (event) => {
      if (this.#gestures.isDown) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      this.#press(event);
    },
    onPointerMove: (event) => this.#steers(event) && this.#gestures.move(event, event.timeStamp),
    onPointerUp: (event) => this.#steers(event) && this.#gestures.release(event.timeStamp),
    onLostPointerCapture: (event) => this.#steers(event) && this.#gestures.cancel(event.timeStamp),
    onContextMenu: (event) => event.preventDefault(),
  };

  readonly rewindEvents: ButtonProps = {
    onPointerDown: ({ currentTarget, pointerId }) => {
      currentTarget.setPointerCapture(pointerId);
      this.#takeRun().startRewind();
    },
    onLostPointerCapture: () => this.#needs.run().releaseRewind({ thenStop: true }),
    // A click by key or screen reader has a count of 0.
    onClick: ({ detail }) => {
      if (detail > 0) return;
      this.#takeRun().startRewind();
      this.#needs.run().releaseRewind({ thenStop: true });
    },
    onContextMenu: (event) => event.preventDefault(),
  };

  constructor(needs: PointerNeeds) {
    this.#needs = needs;
    this.#gestures = new Gestures(needs);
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

  armSnap(snapsNext: boolean): void {
    this.snapsNext.value = snapsNext;
  }

  restart(): void {
    const run = this.#takeRun();
    if (run.moment.position.outcome !== 'won') run.restart();
  }

  /** The run, unpaused and with any walk cancelled, for a button to act on. */
  #takeRun(): CaveRun {
    this.#needs.wake();
    this.letGo();
    return this.#needs.run();
  }

  get canSnap(): boolean {
    return this.#needs.run().engine.moves.includes('u');
  }

  #steers({ pointerId }: PointerEvent): boolean {
    return pointerId === this.#pointerId;
  }

  #press(event: PointerEvent): void {
    this.#pointerId = event.pointerId;
    if (!this.#needs.wake() || this.#needs.run().snapInPlace(event.timeStamp)) return;
    const snaps = this.snapsNext.value || event.shiftKey || event.button === SECOND_BUTTON;
    if (snaps && this.canSnap) this.#gestures.snap(event, event.timeStamp);
    else if (event.button === 0) this.#gestures.press(event, event.timeStamp, event.pointerType !== 'mouse');
    this.armSnap(false);
  }
}
