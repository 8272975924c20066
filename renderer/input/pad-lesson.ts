import type { PadBinding, PadCode } from './gamepad.ts';
import type { PadControl } from './pad-controls.ts';

export const PAD_HEADINGS = ['PadUp', 'PadDown', 'PadLeft', 'PadRight'] as const;
/** In the order of need, so that a pad with few buttons gets those that matter. */
export const PAD_BUTTONS = [
  'PadA',
  'PadB',
  'PadStart',
  'PadX',
  'PadY',
  'PadSelect',
  'PadLB',
  'PadRB',
  'PadLT',
  'PadRT',
] as const;

/** The directions come twice, for a pad with both a stick and a d-pad. */
const STEPS: readonly PadCode[] = [...PAD_HEADINGS, ...PAD_BUTTONS, ...PAD_HEADINGS];
const FIRST_OPTIONAL = STEPS.indexOf('PadA') + 1;
const SECOND_HEADINGS = STEPS.lastIndexOf('PadUp');

/** Learns a pad's controls one by one. Once A and B are known they work the dialog, so no keyboard is needed. */
export class PadLesson {
  binding: PadBinding = {};
  #step = 0;

  /** Undefined at the end, where A keeps the result and B starts again. */
  get wanted(): PadCode | undefined {
    return STEPS.at(this.#step);
  }

  get canSkip(): boolean {
    return this.#step >= FIRST_OPTIONAL && this.wanted !== undefined;
  }

  get isSecondRound(): boolean {
    return this.#step >= SECOND_HEADINGS;
  }

  /** Answers `keep` when the player is content, or with the code that has this control already. */
  take(control: PadControl): PadCode | 'keep' | undefined {
    const { wanted } = this;
    const holder = STEPS.find((code) => this.binding[code]?.includes(control));
    if (holder === 'PadA') {
      if (!wanted) return 'keep';
      this.skip();
    } else if (holder === 'PadB') {
      if (wanted) this.#step = STEPS.length;
      else this.restart();
    } else if (wanted) {
      if (holder) return holder;
      this.binding[wanted] = [...(this.binding[wanted] ?? []), control];
      this.#step++;
    }
    return undefined;
  }

  skip(): void {
    if (this.canSkip) this.#step = this.#step === SECOND_HEADINGS ? STEPS.length : this.#step + 1;
  }

  restart(): void {
    this.binding = {};
    this.#step = 0;
  }
}
