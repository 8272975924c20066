import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';

/** One layer of the interface. Only the front one gets input. */
export abstract class Screen {
  protected readonly app: App;
  readonly element: HTMLElement;
  /** An overlay leaves the screen behind it in sight. */
  readonly overlay: boolean = false;
  /** In a menu the arrows, Enter, Space and Esc keep their meaning, whatever they are bound to. */
  readonly isMenu: boolean = true;
  /** Whether a friend's level can be pasted here. */
  readonly takesCodes: boolean = false;
  readonly #closed = new AbortController();
  #opening = false;

  constructor(app: App, element: HTMLElement) {
    this.app = app;
    this.element = element;
  }

  /** Aborts when the screen closes: pass it to every subscription. */
  get lifetime(): AbortSignal {
    return this.#closed.signal;
  }

  /** The page that the help key opens, here and in every menu in front that has none of its own. */
  help?(): Screen;

  /** Puts its words into a new language. Only Settings, and a screen that can lie under it, needs this. */
  reword?(): void;

  /** Came into sight: the moment to take the stage. */
  onShow(): void {}
  onFront(): void {}
  /** Another screen came in front, or this one is closing. */
  onLeaveFront(): void {}
  onWindowBlur(): void {}
  onRelease(_code: string): void {}

  /** Return false to leave the press to the keys that work everywhere, and the usual menu handling. */
  onPress(_press: Press): boolean {
    return false;
  }

  onBack(): void {
    this.close();
  }

  close(): void {
    this.app.screens.close(this);
  }

  /** For a screen that may take a moment to load: a second click meanwhile does nothing. */
  protected async openOnce(create: () => Screen | Promise<Screen | undefined>): Promise<void> {
    if (this.#opening) return;
    this.#opening = true;
    try {
      const screen = await create();
      if (screen && this.app.screens.front === this) this.app.screens.open(screen);
      else screen?.dispose();
    } finally {
      this.#opening = false;
    }
  }

  /** Without going through the stack. */
  dispose(): void {
    this.element.remove();
    this.#closed.abort();
  }
}
