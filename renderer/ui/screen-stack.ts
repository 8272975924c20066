import { focusFirst, keepFocusThrough, keepingFocus, markFocus } from './focus.ts';
import type { Screen } from './screen.ts';

export class ScreenStack {
  readonly #root: HTMLElement;
  readonly #refocus = new WeakMap<Screen, () => void>();
  #screens: Screen[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
    root.addEventListener('mousedown', (event) => {
      if (this.front?.isMenu) keepFocusThrough(event, this.front.element);
    });
  }

  get front(): Screen | undefined {
    return this.#screens.at(-1);
  }

  openHelp(): void {
    const page = this.#screens.findLast((screen) => screen.help)?.help?.();
    if (page) this.open(page);
  }

  /** Of several, only the last is shown. */
  open(...screens: Screen[]): void {
    this.#arrange([...this.#screens, ...screens]);
  }

  /** Closes whatever is in front of it too. The first screen stays. */
  close(screen: Screen): void {
    const index = this.#screens.indexOf(screen);
    if (index > 0) this.#arrange(this.#screens.slice(0, index));
  }

  /** Closes all but the first screen and `screen`, which ends up in front. */
  reset(screen?: Screen): void {
    this.#arrange([...this.#screens.slice(0, 1), ...(screen ? [screen] : [])]);
  }

  /** After a change of language or level. */
  reword(): void {
    for (const screen of this.#screens) keepingFocus(screen.element, () => screen.reword?.());
  }

  #arrange(screens: Screen[]): void {
    const before = this.#screens;
    const [oldFront, newFront] = [before.at(-1), screens[screens.length - 1]];
    if (oldFront === newFront) return;
    const refocus = oldFront && markFocus(oldFront.element);
    if (refocus) this.#refocus.set(oldFront, refocus);
    oldFront?.onLeaveFront();
    this.#screens = screens;

    const base = screens.findLastIndex((screen) => !screen.overlay);
    for (const [index, screen] of screens.entries()) {
      screen.element.hidden = index < base;
      screen.element.inert = screen !== newFront;
      screen.element.tabIndex = -1;
      if (!screen.element.isConnected) this.#root.append(screen.element);
    }
    if (screens[base] !== before.findLast((screen) => !screen.overlay)) screens[base].onShow();
    this.#refocus.get(newFront)?.();
    if (!newFront.element.contains(document.activeElement)) focusFirst(newFront.element);
    newFront.onFront();
    // Last, so that whatever waits for a screen to close finds the stack settled.
    for (const screen of before) if (!screens.includes(screen)) screen.dispose();
  }
}
