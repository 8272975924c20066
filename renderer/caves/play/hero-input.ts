import type { Direction, Move } from '../../../shared/caves/moves.ts';

const MOST_WAITING_TAPS = 2;

interface Key {
  code: string;
  direction: Direction;
  pressedAt: number;
}

/** Turns presses and releases into one move a tick: every press moves once, and a held key goes on moving. */
export class HeroInput {
  #taps: Key[] = [];
  #held: Key[] = [];

  get hasTap(): boolean {
    return this.#taps.length > 0;
  }

  press(code: string, direction: Direction, pressedAt: number): void {
    const key = { code, direction, pressedAt };
    this.release(code);
    this.#held.push(key);
    if (this.#taps.length < MOST_WAITING_TAPS) this.#taps.push(key);
  }

  release(code: string): void {
    this.#held = this.#held.filter((key) => key.code !== code);
  }

  dropTaps(): void {
    this.#taps = [];
  }

  clear(): void {
    this.#taps = [];
    this.#held = [];
  }

  /**
   * The move for the tick that fell due at `time`. A tick runs on the frame after that, and ignores presses
   * made in between: otherwise a press just shorter than a tick could be seen by two.
   */
  take(time: number, mustWait: (direction: Direction) => boolean): Move {
    const tap = this.#taps[0];
    if (tap && tap.pressedAt <= time) {
      if (mustWait(tap.direction)) return '.';
      this.#taps.shift();
      return tap.direction;
    }
    return this.#held.findLast((key) => key.pressedAt <= time)?.direction ?? '.';
  }
}
