/** Long enough to think about a level. After that the system's own timer starts. */
const AWAKE_MS = 5 * 60_000;

/** Systems do not count a gamepad as activity, and would dim the display in the middle of a game. */
export class Wakefulness {
  #lock?: Promise<WakeLockSentinel | undefined>;
  #timer?: number;

  constructor() {
    // A hidden page loses its lock, and must ask again.
    document.addEventListener('visibilitychange', () => this.end());
  }

  prolong(): void {
    // A browser may refuse, to save a low battery.
    this.#lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(), AWAKE_MS);
  }

  end(): void {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
