import type { Page } from 'playwright-core';
import type { CallName, CallResults, Host } from '../../../shared/contract.ts';

export const PACK =
  '<levelInfo Name="Mine"><level Name="One"><row data="*$!" /></level><level Name="Two"><row data="*.$!" /></level></levelInfo>';

export type HostWindow = typeof window & { heartbreaker: Host; heard: unknown[] };

/** Calls Electron's host as the page would. */
export function call<Name extends CallName>(page: Page, name: Name, argument: unknown) {
  return page.evaluate(
    ([name, argument]) => (window as HostWindow).heartbreaker.call(name as never, argument as never),
    [name, argument],
  ) as Promise<CallResults[Name]>;
}

/** Calls the browser host as its page would. */
export async function post(url: string, name: string, argument: unknown) {
  const headers = { Origin: new URL(url).origin };
  const response = await fetch(`${url}call/${name}`, { method: 'POST', headers, body: JSON.stringify(argument) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Silence, as 128 kbit/s MPEG-1 layer III frames. */
export function silentMp3(seconds: number) {
  const frame = Buffer.alloc(417);
  frame.set([0xff, 0xfb, 0x90, 0x00]);
  return Buffer.concat(Array(Math.round((seconds * 44_100) / 1152)).fill(frame));
}
