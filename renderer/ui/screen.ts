import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';

/** One layer of the interface. Only the front one gets input. */
export abstract class Screen {
  protected readonly app: App;
  readonly element: HTMLElement;
  /** An overlay leaves the screen behind it in sight. */
  readonly overlay: boolean = false;
  /** Whether quit, full screen and the sound keys come to `onPress` too, instead of acting. */
  readonly takesEveryKey: boolean = false;
  readonly #closed = new AbortController();

  constructor(app: App, element: HTMLElement) {
    this.app = app;
    this.element = element;
  }

  /** Aborts when the screen closes: pass it to every subscription. */
  get lifetime(): AbortSignal {
    return this.#closed.signal;
  }

  /** Came into sight: the moment to take the stage. */
  onShow(): void {}
  onFront(): void {}
  /** Another screen came in front, or this one is closing. */
  onLeaveFront(): void {}
  onWindowBlur(): void {}
  onRelease(_code: string): void {}

  /** Return false to leave the press to the usual menu handling: move the focus, confirm, or go back. */
  onPress(_press: Press): boolean {
    return false;
  }

  onBack(): void {
    this.close();
  }

  close(): void {
    this.app.screens.close(this);
  }

  /** For the stack alone. */
  dispose(): void {
    this.element.remove();
    this.#closed.abort();
  }
}
