/** The usual limits of a double click or tap. */
const WITHIN_MS = 500;
const WITHIN_PIXELS = { mouse: 6, touch: 24 };
const CONTROL = 'button, label';

interface Target {
  screen: Element | null;
  control: Element;
}

/**
 * The second click of a double click counts only on what the first one hit, never on what that put in its place. A
 * control marked `data-single-click` takes the first alone.
 */
export function guardAgainstDoubleClicks(): void {
  let first: Target | undefined;
  let lastDown: PointerEvent | undefined;
  let isStray = false;

  // This comes before the browser has counted the clicks, and boards act on it.
  function onPointerDown(event: PointerEvent): void {
    if (lastDown && isSoonAndNear(lastDown, event) && !hitsAgain(first, event)) event.stopPropagation();
    lastDown = event;
  }

  function onMouse(event: MouseEvent): void {
    if (event.type === 'mousedown') {
      if (event.detail < 2 || !first) [first, isStray] = [targetOf(event), false];
      else isStray = !hitsAgain(first, event);
    }
    // A click by key or gamepad has a count of 0.
    if (!isStray || event.detail === 0) return;
    event.stopPropagation();
    event.preventDefault();
  }

  function forget(): void {
    first = undefined;
  }

  addEventListener('pointerdown', onPointerDown, true);
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onMouse, true);
  addEventListener('keydown', forget, true);
}

function targetOf({ target }: Event): Target {
  const element = target as Element;
  return { screen: element.closest('.screen'), control: element.closest(CONTROL) ?? element };
}

function hitsAgain(first: Target | undefined, event: Event): boolean {
  if (!first) return true;
  const { screen, control } = targetOf(event);
  if (screen !== first.screen || control.matches('[data-single-click]')) return false;
  const isOnBoard = ![control, first.control].some((element) => element.matches(CONTROL));
  return isOnBoard || control === first.control;
}

function isSoonAndNear(earlier: PointerEvent, later: PointerEvent): boolean {
  const distance = Math.hypot(later.clientX - earlier.clientX, later.clientY - earlier.clientY);
  const reach = WITHIN_PIXELS[later.pointerType === 'mouse' ? 'mouse' : 'touch'];
  return later.timeStamp - earlier.timeStamp < WITHIN_MS && distance <= reach;
}
