import { diagonalOf } from '../../../shared/caves/walking.ts';

const MOST_WAITING_TAPS = 2;
/** From a standstill, a press of up to 190 ms is a tap. The rest allows for a late release, such as a polled gamepad's. */
const TAP_MS = 205;
/** While the hero runs, the player has this long to get from one key to the next. */
const TURN_MS = 60;
/** Where the hero can move diagonally, two keys count as pressed or released together within this long. */
const CHORD_MS = 45;

interface Key {
  code: string;
  move: string;
  pressedAt: number;
  onTheRun: boolean;
  /** It was pressed with the snap key, and snaps until released: two keys are seldom released at once. */
  snaps: boolean;
  /** The diagonal that it makes with a key that was pressed together with it. */
  chord?: string;
}

/** Turns presses and releases into one move a tick: every press moves once, and a held key goes on moving. */
export class HeroInput {
  /** Whether two keys together move diagonally. */
  readonly #diagonals: boolean;
  #taps: Key[] = [];
  #held: Key[] = [];
  /** Whether a held key has set the hero going, and he has not stood still since. */
  #running = false;
  #releasedAt = 0;
  #snapping = false;

  constructor(diagonals = false) {
    this.#diagonals = diagonals;
  }

  get isIdle(): boolean {
    return this.#taps.length + this.#held.length === 0;
  }

  get hasTap(): boolean {
    return this.#taps.length > 0;
  }

  /** A snap in no direction. */
  snapInPlace(pressedAt: number): void {
    this.#taps = [{ code: '', move: 'f', pressedAt, onTheRun: false, snaps: true }];
  }

  press(code: string, move: string, pressedAt: number): void {
    const onTheRun = this.#running && (this.#held.length > 0 || pressedAt <= this.#releasedAt + TURN_MS);
    const key = { code, move, pressedAt, onTheRun, snaps: this.#snapping };
    this.#held = [...this.#held.filter((other) => other.code !== code), key];
    const last = this.#taps.at(-1);
    const chord =
      last && this.#isUndecided(last) && pressedAt <= last.pressedAt + CHORD_MS && diagonalOf(last.move, move);
    if (chord) last.chord = chord;
    else if (this.#taps.length < MOST_WAITING_TAPS) this.#taps.push(key);
  }

  release(code: string, time: number): void {
    if (this.#held.some((key) => key.code === code)) this.#releasedAt = time;
    this.#held = this.#held.filter((key) => key.code !== code);
  }

  /** Whether a snap key is down. A tap that is still waiting for its tick was meant to go with it. */
  setSnapping(snapping: boolean): void {
    this.#snapping = snapping;
    for (const tap of this.#taps) tap.snaps ||= snapping;
  }

  dropTaps(): void {
    this.#taps = [];
  }

  clear(): void {
    this.#taps = [];
    this.#held = [];
    this.#running = false;
  }

  /** Call after each tick that left the hero where he was, as against a wall. */
  standStill(): void {
    this.#running = false;
  }

  /**
   * When the next move will be certain, if no key changes first. Until then a key that is down may turn out to be a
   * tap, and a key that was just released may be followed by a turn.
   */
  decidedAt(tickMilliseconds: number): number {
    const [tap] = this.#taps;
    if (tap) return this.#isUndecided(tap) ? tap.pressedAt + CHORD_MS : 0;
    const key = this.#held.at(-1);
    const chordEnded = this.#diagonals ? this.#releasedAt + CHORD_MS : 0;
    if (key) return Math.max(chordEnded, key.pressedAt + Math.max(tickMilliseconds, key.onTheRun ? 0 : TAP_MS));
    return this.#running ? this.#releasedAt + TURN_MS : 0;
  }

  /** The move for the next tick. A tap stays queued while the rules delay it. */
  take(isDelayed: (move: string) => boolean): string {
    const tap = this.#taps[0];
    if (!tap) {
      this.#running = this.#held.length > 0;
      const key = this.#held.at(-1);
      return key ? this.#moveOf(key) : '.';
    }
    if (isDelayed(tap.move)) return '.';
    this.#taps.shift();
    this.#running = tap.onTheRun;
    return this.#moveOf(tap, tap.chord);
  }

  /** Another key may yet join it. */
  #isUndecided(tap: Key): boolean {
    return this.#diagonals && !tap.chord && this.#held.includes(tap);
  }

  #moveOf(key: Key, chord?: string): string {
    const move = chord ?? ((this.#diagonals && this.#diagonalWith(key)) || key.move);
    return key.snaps || this.#snapping ? move.toLowerCase() : move;
  }

  /** With a key that was pressed before it and is still down. */
  #diagonalWith({ move, pressedAt }: Key): string | undefined {
    const partner = this.#held.findLast((other) => other.pressedAt <= pressedAt && diagonalOf(other.move, move));
    return partner && diagonalOf(partner.move, move);
  }
}
