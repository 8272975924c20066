import { focusFirst, keepFocusThrough } from './focus.ts';
import type { Screen } from './screen.ts';

export class ScreenStack {
  readonly #root: HTMLElement;
  readonly #lastFocus = new WeakMap<Screen, HTMLElement>();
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

  /** After a change of language or level. A screen may make its buttons anew, so the focus is kept by its place among them. */
  reword(): void {
    for (const screen of this.#screens) {
      const buttons = (): HTMLElement[] => [...screen.element.querySelectorAll('button')];
      const focused = screen === this.front ? document.activeElement : this.#lastFocus.get(screen);
      const place = buttons().indexOf(focused as HTMLElement);
      screen.reword?.();
      const successor = buttons()[place];
      if (successor) this.#lastFocus.set(screen, successor);
      if (screen === this.front) successor?.focus();
    }
  }

  #arrange(screens: Screen[]): void {
    const before = this.#screens;
    const [oldFront, newFront] = [before.at(-1), screens[screens.length - 1]];
    if (oldFront === newFront) return;
    if (
      oldFront &&
      document.activeElement instanceof HTMLElement &&
      oldFront.element.contains(document.activeElement)
    ) {
      this.#lastFocus.set(oldFront, document.activeElement);
    }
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
    const remembered = this.#lastFocus.get(newFront);
    if (remembered?.isConnected) remembered.focus();
    else if (!newFront.element.contains(document.activeElement)) focusFirst(newFront.element);
    newFront.onFront();
    // Last, so that whatever waits for a screen to close finds the stack settled.
    for (const screen of before) if (!screens.includes(screen)) screen.dispose();
  }
}
