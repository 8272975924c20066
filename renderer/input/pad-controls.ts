import { t } from '../ui/words.ts';
import type { Heading } from './press.ts';

/** One thing to push on a gamepad, as settings.json stores it: `button 3`, `axis 1 -` or `hat 9 up`. */
export type PadControl = string;
export type PadState = Pick<Gamepad, 'axes' | 'buttons'>;

export const PULL_THRESHOLD = 0.55;

/** A hat is an axis that goes clockwise in eight steps, from -1 for up to 1, and rests well above 1. */
const HAT_HEADINGS: readonly string[] = ['up', 'right', 'down', 'left'] satisfies Heading[];
const HAT_REST = 1.1;
const CENTRE = 0.35;

/** A released stick swings past its centre, but is still after this long. */
const SETTLE_MS = 120;
/** A pedal also passes the centre, and may be kept down for a moment. */
const LONG_SETTLE_MS = 700;

/** It is exactly 0 until the pad first reports. */
function hatStep(value: number): number | undefined {
  return value === 0 || value > HAT_REST ? undefined : Math.round((value + 1) * 3.5);
}

/** How far it is pushed, up to 1. */
export function pullOf(control: PadControl, { axes, buttons }: PadState): number {
  const [kind, index, way] = control.split(' ');
  const value = axes[Number(index)] ?? 0;
  if (kind === 'axis') return way === '-' ? -value : value;
  if (kind === 'button') return Number(buttons[Number(index)]?.pressed ?? false);
  const step = kind === 'hat' && HAT_HEADINGS.includes(way) ? hatStep(value) : undefined;
  return Number(step !== undefined && [7, 0, 1].includes((step - HAT_HEADINGS.indexOf(way) * 2 + 8) % 8));
}

/** Counted from 1, as the systems' own control panels do. */
export function controlLabel(control: PadControl): string {
  const [kind, index, way] = control.split(' ');
  const number = Number(index) + 1;
  if (kind === 'button') return t('Button {number}', { number });
  if (kind === 'axis') return t('Axis {number}{sign}', { number, sign: way === '-' ? '−' : '+' });
  return t('Hat {arrow}', { arrow: '↑→↓←'[HAT_HEADINGS.indexOf(way)] });
}

/** Where a button or an axis is: at a control, at its centre, or undefined on the way between. */
type Place = PadControl | 'centre' | undefined;

/** Follows one button or axis. */
class Travel {
  /** Where it lies when left alone, so far as is known. For a pedal or a trigger that is one end. */
  #rest: Place;
  #place: Place;
  #since = 0;
  readonly #timeAt = new Map<PadControl, number>();

  /** The control that it was pushed to, once it is back at rest. */
  follow(place: Place, time: number): PadControl | undefined {
    this.#rest ??= place;
    if (place !== this.#place) {
      const left = this.#place;
      if (left && left !== 'centre') this.#timeAt.set(left, (this.#timeAt.get(left) ?? 0) + time - this.#since);
      [this.#place, this.#since] = [place, time];
    }
    const isAtRest = place === this.#rest;
    if (!place || time - this.#since < (isAtRest ? SETTLE_MS : LONG_SETTLE_MS)) return undefined;
    const [furthest] = [...this.#timeAt]
      .filter(([control]) => control !== place && control !== this.#rest)
      .sort((a, b) => b[1] - a[1])
      .map(([control]) => control);
    // Chromium reports a pedal as centred until it is first pressed, and a stick may be held when it is first seen.
    if (place === 'centre' || (this.#rest === 'centre' && furthest)) this.#rest = place;
    if (place !== this.#rest) return undefined;
    this.#timeAt.clear();
    return furthest;
  }

  /** Whatever it is doing now does not count. */
  disregard(): void {
    this.#timeAt.clear();
    if (this.#rest === 'centre') this.#rest = this.#place;
  }
}

/** Tells which control of an unknown pad the player means. Only letting go shows which end of an axis is its rest. */
export class ControlCatcher {
  readonly #travels = new Map<string, Travel>();
  readonly #hats = new Set<number>();

  /** Call it at every poll. Gives a control that has just been pushed and let go. */
  poll({ axes, buttons }: PadState, time: number): PadControl | undefined {
    const caught = [
      ...buttons.map(({ pressed }, index) => this.#follow(`button ${index}`, pressed ? '' : 'centre', time)),
      ...axes.map((value, index) => this.#followAxis(index, value, time)),
    ].find(Boolean);
    // One push may move two things, such as a trigger's button and its axis.
    if (caught) for (const travel of this.#travels.values()) travel.disregard();
    return caught;
  }

  #followAxis(index: number, value: number, time: number): PadControl | undefined {
    if (value > HAT_REST) this.#hats.add(index);
    if (this.#hats.has(index)) {
      const step = hatStep(value);
      return this.#follow(`hat ${index}`, step === undefined ? 'centre' : HAT_HEADINGS[step / 2], time);
    }
    const end = value < 0 ? '-' : '+';
    const pull = Math.abs(value);
    return this.#follow(`axis ${index}`, pull < CENTRE ? 'centre' : pull > PULL_THRESHOLD ? end : undefined, time);
  }

  #follow(input: string, way: string | undefined, time: number): PadControl | undefined {
    const travel = this.#travels.get(input) ?? new Travel();
    this.#travels.set(input, travel);
    return travel.follow(way === undefined || way === 'centre' ? way : `${input} ${way}`.trim(), time);
  }
}
