import type { Settings } from '../../shared/saves/settings.ts';
import type { Observable } from '../state/observable.ts';
import { isHeading, type Press, type PressListener } from './press.ts';

type Meaning = Pick<Press, 'action' | 'command'>;

/** By their place in the standard mapping. */
const BUTTONS: readonly ({ code: string; index: number } & Meaning)[] = [
  { code: 'PadA', index: 0, command: 'confirm' },
  { code: 'PadB', index: 1, command: 'back', action: 'giveUp' },
  { code: 'PadX', index: 2, action: 'rewind' },
  { code: 'PadY', index: 3, action: 'hint' },
  { code: 'PadLB', index: 4, action: 'previous' },
  { code: 'PadRB', index: 5, action: 'next' },
  { code: 'PadLT', index: 6, action: 'wholeCave' },
  { code: 'PadRT', index: 7, action: 'wholeCave' },
  { code: 'PadSelect', index: 8, action: 'manual' },
  { code: 'PadStart', index: 9, action: 'pause' },
  { code: 'PadUp', index: 12, command: 'up', action: 'up' },
  { code: 'PadDown', index: 13, command: 'down', action: 'down' },
  { code: 'PadLeft', index: 14, command: 'left', action: 'left' },
  { code: 'PadRight', index: 15, command: 'right', action: 'right' },
];

const POLL_MS = 12;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;
const STICK_THRESHOLD = 0.55;
/** A direction that is already held counts for this much more, so that a stick near an edge does not chatter. */
const STICK_GRIP = 1.35;

/** As it is written on the pad. */
export function buttonLabel(code: string): string {
  return code.replace('Pad', '');
}

/** Gamepads send no button events, so they are polled, but only while one is plugged in. */
export function listenToGamepads(
  settings: Observable<Settings>,
  listener: PressListener,
  onPlug: (connected: boolean) => void,
): void {
  const repeatAt = new Map<string, number>();
  let timer: number | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const time = performance.now();
    const sticks = pads.map((pad) => stickCode(pad, (code) => repeatAt.has(code)));
    const heard = document.hasFocus() ? pads : [];
    for (const { code, index, action, command } of BUTTONS) {
      const due = repeatAt.get(code);
      if (!heard.some((pad, number) => pad.buttons[index]?.pressed || sticks[number] === code)) {
        if (repeatAt.delete(code)) listener.release(code);
      } else if (due === undefined || (time >= due && isHeading(command))) {
        repeatAt.set(code, time + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
        const bound = code === settings.value.snapButton ? 'snap' : action;
        listener.press({ code, action: bound, command, repeat: due !== undefined, time });
      }
    }
    if (pads.length === 0) {
      clearInterval(timer);
      timer = undefined;
    }
  }

  addEventListener('gamepadconnected', () => {
    timer ??= setInterval(poll, POLL_MS);
    onPlug(true);
  });
  addEventListener('gamepaddisconnected', () => onPlug(false));
}

function stickCode({ axes: [x = 0, y = 0] }: Gamepad, isHeld: (code: string) => boolean): string | undefined {
  const pulls = Object.entries({ PadLeft: -x, PadRight: x, PadUp: -y, PadDown: y }).map(([code, pull]) => ({
    code,
    pull: isHeld(code) ? pull * STICK_GRIP : pull,
  }));
  const strongest = pulls.reduce((best, other) => (other.pull > best.pull ? other : best));
  return strongest.pull > STICK_THRESHOLD ? strongest.code : undefined;
}
