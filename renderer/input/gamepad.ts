import type { ReadonlySignal } from '@preact/signals';
import { LONGEST_PAD_NAME, type Settings } from '../../shared/saves/settings.ts';
import { type PadControl, type PadState, PULL_THRESHOLD, pullOf } from './pad-controls.ts';
import { isHeading, type Press, type PressListener } from './press.ts';

/** The codes are stored in settings.json. `standard` is where a pad that the browser knows has each. */
const BUTTONS = {
  PadA: { standard: ['button 0'], command: 'confirm' },
  PadB: { standard: ['button 1'], command: 'back', action: 'giveUp' },
  PadX: { standard: ['button 2'], action: 'rewind' },
  PadY: { standard: ['button 3'], action: 'hint' },
  PadLB: { standard: ['button 4'], action: 'previous' },
  PadRB: { standard: ['button 5'], action: 'next' },
  PadLT: { standard: ['button 6'], action: 'wholeCave' },
  PadRT: { standard: ['button 7'], action: 'wholeCave' },
  PadSelect: { standard: ['button 8'], action: 'manual' },
  PadStart: { standard: ['button 9'], action: 'pause' },
  PadUp: { standard: ['button 12', 'axis 1 -'], command: 'up', action: 'up' },
  PadDown: { standard: ['button 13', 'axis 1 +'], command: 'down', action: 'down' },
  PadLeft: { standard: ['button 14', 'axis 0 -'], command: 'left', action: 'left' },
  PadRight: { standard: ['button 15', 'axis 0 +'], command: 'right', action: 'right' },
} satisfies Record<string, PadButton>;

type PadButton = Pick<Press, 'action' | 'command'> & { standard: PadControl[] };
export type PadCode = keyof typeof BUTTONS;
export type PadBinding = Settings['pads'][string];

const ROWS = Object.entries<PadButton>(BUTTONS);
const STANDARD: PadBinding = Object.fromEntries(ROWS.map(([code, { standard }]) => [code, standard]));

export const POLL_MS = 12;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;
/** An axis that is already held counts for this much more, so that a stick near an edge does not chatter. */
const GRIP = 1.35;

export interface PadListener extends PressListener {
  takesDiagonals(): boolean;
  plugged(isIn: boolean): void;
  /** A button went down on a pad that the browser does not know and the player has not set up. */
  pressedUnbound(name: string): void;
}

/** As it is written on the pad. */
export function buttonLabel(code: string): string {
  return code.replace('Pad', '');
}

export function padName({ id }: Gamepad): string {
  return id.slice(0, LONGEST_PAD_NAME);
}

function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null);
}

/** Beside a standard pad, the rest are most often pedals, a wheel, or that same pad seen a second time. */
export function padsInUse(all = connectedPads()): Gamepad[] {
  return all.some(isStandard) ? all.filter(isStandard) : all;
}

export function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard';
}

/** The codes that are down. Without `diagonals`, a stick gives only the direction that it leans to most. */
export function codesDown(
  pad: PadState,
  binding: PadBinding,
  isHeld: (code: string) => boolean,
  diagonals = false,
): string[] {
  const pulls = ROWS.flatMap(([code, { command }]) =>
    (binding[code] ?? []).map((control) => ({
      code,
      isStick: isHeading(command) && control.startsWith('axis'),
      pull: pullOf(control, pad) * (isHeld(code) ? GRIP : 1),
    })),
  ).filter(({ pull }) => pull > PULL_THRESHOLD);
  const [leaning] = pulls.filter(({ isStick }) => isStick).sort((a, b) => b.pull - a.pull);
  return pulls.filter((each) => diagonals || !each.isStick || each === leaning).map(({ code }) => code);
}

/** Gamepads send no button events, so they are polled, but only while one is plugged in. */
export function listenToGamepads(settings: ReadonlySignal<Settings>, listener: PadListener): void {
  const repeatAt = new Map<string, number>();
  /** How many buttons were down on each pad in use at the last poll, by its index. */
  let before = new Map<number, number>();
  let timer: number | undefined;

  function poll(): void {
    const connected = connectedPads();
    const now = new Map<number, number>();
    const down: string[] = [];
    for (const pad of padsInUse(connected)) {
      const binding: PadBinding | undefined = isStandard(pad) ? STANDARD : settings.value.pads[padName(pad)];
      // The player has asked for this one to be ignored.
      if (binding && Object.keys(binding).length === 0) continue;
      const pressed = pad.buttons.filter((button) => button.pressed).length;
      now.set(pad.index, pressed);
      if (!document.hasFocus()) continue;
      if (binding) down.push(...codesDown(pad, binding, (code) => repeatAt.has(code), listener.takesDiagonals()));
      else if (pressed > (before.get(pad.index) ?? 0)) listener.pressedUnbound(padName(pad));
    }
    if ([...before.keys()].some((index) => !connected.some((pad) => pad.index === index))) listener.plugged(false);
    else if ([...now.keys()].some((index) => !before.has(index))) listener.plugged(true);
    before = now;
    report(down);
    if (connected.length === 0) {
      clearInterval(timer);
      timer = undefined;
    }
  }

  function report(down: string[]): void {
    const time = performance.now();
    for (const [code, { action, command }] of ROWS) {
      const due = repeatAt.get(code);
      if (!down.includes(code)) {
        if (repeatAt.delete(code)) listener.release(code);
      } else if (due === undefined || (time >= due && isHeading(command))) {
        repeatAt.set(code, time + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
        const bound = code === settings.value.snapButton ? 'snap' : action;
        listener.press({ code, action: bound, command, repeat: due !== undefined, time });
      }
    }
  }

  function startPolling(): void {
    timer ??= setInterval(poll, POLL_MS);
  }

  addEventListener('gamepadconnected', startPolling);
  startPolling();
}
