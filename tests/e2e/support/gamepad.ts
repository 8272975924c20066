import type { Page } from 'playwright-core';

const STANDARD = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Select: 8, Start: 9 };
const BUTTONS = { ...STANDARD, Up: 12, Down: 13, Left: 14, Right: 15 };

interface Device {
  id?: string;
  /** Empty for a pad that the browser does not know. */
  mapping?: 'standard' | '';
  /** At rest. */
  axes?: number[];
}

/** The buttons that are down, and the axes that are off their rest. */
export interface Grip {
  buttons?: number[];
  axes?: Record<number, number>;
}

/** Plugs in a pretend pad, beside any others. */
export async function plugIn(page: Page, { id = 'Pad', mapping = 'standard', axes = [0, 0] }: Device = {}) {
  const index = await page.evaluate(
    (device) => {
      window.pads ??= [];
      window.polls = [];
      navigator.getGamepads = () => {
        for (const resolve of window.polls.splice(0)) resolve();
        return window.pads;
      };
      const index = window.pads.length;
      window.pads.push({ ...device, index, rest: device.axes, buttons: Array(16).fill({ pressed: false }) });
      dispatchEvent(new Event('gamepadconnected'));
      return index;
    },
    { id, mapping, axes },
  );
  /** Each grip lasts until it has been polled, so that none is missed or repeated however slow the machine is. */
  const hold = (...grips: Grip[]) =>
    page.evaluate(
      async ([index, all]) => {
        const pad = window.pads[index];
        for (const { buttons = [], axes = {} } of all) {
          pad.buttons = pad.buttons.map((_, at) => ({ pressed: buttons.includes(at) }));
          pad.axes = pad.rest.map((rest, at) => axes[at] ?? rest);
          await new Promise((resolve) => window.polls.push(resolve));
        }
      },
      [index, grips] as const,
    );
  return {
    hold,
    /** Taps each in turn, by the standard names: `A`, `Right`, `A+Right`. */
    tap: (...chords: string[]) =>
      hold(...chords.flatMap((chord) => [{ buttons: chord.split('+').map((name) => BUTTONS[name]) }, {}])),
    unplug: () =>
      page.evaluate(async (index) => {
        window.pads[index] = null;
        await new Promise((resolve) => window.polls.push(resolve));
      }, index),
  };
}
