import { render, type VNode } from 'preact';
import { focusFirst, keepFocusThrough } from './focus.ts';
import { type Openable, Screen, ScreenContext } from './screen.tsx';

/** The open screens, from the back to the front. Only the front one gets input. */
export class ScreenStack {
  readonly element = document.createElement('main');
  readonly #provide: (screens: VNode[]) => VNode;
  readonly #lastFocus = new WeakMap<Screen, Element | null>();
  #screens: Screen[] = [];

  /** `provide` wraps the screens in the contexts that they read. */
  constructor(provide: (screens: VNode[]) => VNode) {
    this.#provide = provide;
    this.element.addEventListener('mousedown', (event) => {
      if (this.front && !this.front.behaviour.usesBoundKeys) keepFocusThrough(event, this.front.element);
    });
    // A control that is removed takes the focus with it, and keys would then have nothing to press.
    new MutationObserver(() => {
      if (this.front && document.activeElement === document.body) focusFirst(this.front.element);
    }).observe(this.element, { childList: true, subtree: true });
  }

  get front(): Screen | undefined {
    return this.#screens.at(-1);
  }

  openHelp(): void {
    const page = this.#screens.findLast(({ behaviour }) => behaviour.help)?.behaviour.help?.();
    if (page) this.open(page);
  }

  /** Of several, only the last is shown, and returned. */
  open(...contents: Openable[]): Screen {
    return this.#arrange([...this.#screens, ...contents]);
  }

  /** Closes whatever is in front of it too. The first screen stays. */
  close(screen: Screen): void {
    const index = this.#screens.indexOf(screen);
    if (index > 0) this.#arrange(this.#screens.slice(0, index));
  }

  /** Closes all but the first screen and `front`. */
  reset(front?: Openable): void {
    this.#arrange([...this.#screens.slice(0, 1), ...(front ? [front] : [])]);
  }

  #arrange(contents: Openable[]): Screen {
    const before = this.#screens;
    const screens = contents.map((each) => (each instanceof Screen ? each : new Screen(this, each)));
    const [oldFront, front] = [before.at(-1), screens[screens.length - 1]];
    if (oldFront === front) return front;
    if (oldFront) this.#lastFocus.set(oldFront, document.activeElement);
    oldFront?.behaviour.onLeaveFront?.();
    this.#screens = screens;
    const layers = screens.map((screen) => (
      <ScreenContext.Provider key={screen} value={screen}>
        {screen.content}
      </ScreenContext.Provider>
    ));
    render(this.#provide(layers), this.element);
    const base = screens.findLastIndex(({ behaviour }) => !behaviour.isOverlay);
    const wasShown = screens[base].isShown.peek();
    for (const [index, screen] of screens.entries()) {
      Object.assign(screen.element, { hidden: index < base, inert: screen !== front });
      screen.isShown.value = index === base;
    }
    if (!wasShown) screens[base].behaviour.onShow?.();
    const lastFocus = this.#lastFocus.get(front);
    if (lastFocus instanceof HTMLElement) lastFocus.focus();
    if (!front.element.contains(document.activeElement)) focusFirst(front.element);
    front.behaviour.onFront?.();
    // Last, so that whatever waits for a screen to close finds the stack settled.
    for (const screen of before) if (!screens.includes(screen)) screen.dispose();
    return front;
  }
}
