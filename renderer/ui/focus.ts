import type { Heading } from '../input/press.ts';

import { isNarrow } from './rems.ts';
import { scrollDown } from './scrolling.ts';

const CONTROLS = 'button, input, textarea, [tabindex]';

function focusableIn(root: HTMLElement): HTMLElement[] {
  const all = root.querySelectorAll<HTMLElement>(`:is(${CONTROLS}):not(:disabled, [tabindex="-1"])`);
  return [...all].filter((element) => element.offsetParent !== null);
}

/** Goes to the element marked `data-first-focus`, which may be `root` itself, or else to the first control. */
export function focusFirst(root: HTMLElement): void {
  const first =
    root.querySelector<HTMLElement>('[data-first-focus="true"]:not(:disabled)') ?? focusableIn(root)[0] ?? root;
  (root.dataset.firstFocus ? root : first).focus();
}

/** A click that misses every control would take the focus off a menu's button, and leave Enter with nothing to press. */
export function keepFocusThrough(event: MouseEvent, root: HTMLElement): void {
  const target = event.target as Element;
  const isOnNothing = target.closest(`label, ${CONTROLS}`) === root && getComputedStyle(target).userSelect === 'none';
  if (isOnNothing && document.activeElement instanceof HTMLButtonElement) event.preventDefault();
}

/** Arrows and the gamepad go to the nearest control that way, so no menu needs a map of its own. */
export function moveFocus(root: HTMLElement, heading: Heading): void {
  const all = focusableIn(root);
  const current = all.find((element) => element === document.activeElement);
  if (!current) {
    focusFirst(root);
    return;
  }
  const sideways = heading === 'left' || heading === 'right';
  if (sideways && current instanceof HTMLInputElement && current.type === 'range') {
    current.stepUp(heading === 'right' ? 1 : -1);
    current.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const from = spansOf(current, heading);
  const ranked = all
    .filter((element) => element !== current)
    .map((element) => {
      const to = spansOf(element, heading);
      const aside = Math.max(0, to.low - from.high, from.low - to.high);
      const ahead = to.start - from.end;
      return { element, ahead, aside, cost: ahead + 4 * aside + Math.abs(to.low - from.low) / 50 };
    })
    .sort((a, b) => a.cost - b.cost);
  const nearest = ranked.find(({ ahead }) => ahead > -OVERLAP);
  // A narrow page may go on below its last control.
  const body = current.closest<HTMLElement>('.page-body');
  if (!nearest && heading === 'down' && isNarrow() && scrollDown(body)) return;
  // With nothing ahead, the lowest cost is the control furthest behind, so a list wraps round.
  const next = nearest ?? (sideways ? undefined : ranked.find(({ aside }) => aside === 0));
  next?.element.focus({ preventScroll: true });
  next?.element.scrollIntoView({ block: 'nearest' });
}

/** Pixels by which neighbours may overlap and still count as one after the other. */
const OVERLAP = 4;

/** An element's box, turned so that `heading` runs from `start` to `end`. */
function spansOf(element: HTMLElement, heading: Heading): { start: number; end: number; low: number; high: number } {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  if (heading === 'down') return { start: top, end: bottom, low: left, high: right };
  if (heading === 'up') return { start: -bottom, end: -top, low: left, high: right };
  if (heading === 'right') return { start: left, end: right, low: top, high: bottom };
  return { start: -right, end: -left, low: top, high: bottom };
}
