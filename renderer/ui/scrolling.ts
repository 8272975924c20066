import type { Press } from '../input/press.ts';
import { pixelsOf } from './rems.ts';

const SCROLL_REMS = 4;

/** Up and down scroll a long text, by key or by gamepad. Returns whether the press was one of those. */
export function scrollOnPress(text: HTMLElement | null, { command }: Press): boolean {
  if (command !== 'up' && command !== 'down') return false;
  text?.scrollBy(0, pixelsOf(command === 'up' ? -SCROLL_REMS : SCROLL_REMS));
  return true;
}

/** Returns whether there was more to show. */
export function scrollDown(text: HTMLElement | null): boolean {
  const before = text?.scrollTop;
  text?.scrollBy(0, pixelsOf(SCROLL_REMS));
  return text?.scrollTop !== before;
}
