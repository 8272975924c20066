import type { Action } from './bindings.ts';

export type Heading = 'up' | 'down' | 'left' | 'right';

/** A key or a gamepad button going down. */
export interface Press {
  /** A `KeyboardEvent.code`, or a gamepad's such as `PadA`. Its release carries the same. */
  code: string;
  /** What it is bound to. */
  action?: Action;
  /** What it means in a menu. */
  command?: Heading | 'confirm' | 'back';
  repeat: boolean;
  /** On the clock of `performance.now()`. */
  time: number;
  /** For modifiers and typed characters. Absent for a gamepad. */
  key?: KeyboardEvent;
}

export interface PressListener {
  /** Returns whether the press was used. */
  press(press: Press): boolean;
  release(code: string): void;
}

export function isHeading(name: string | undefined): name is Heading {
  return name === 'up' || name === 'down' || name === 'left' || name === 'right';
}
