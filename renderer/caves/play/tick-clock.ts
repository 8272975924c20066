/** A gap between frames longer than this is a stall, not a slow display. */
const STALL_MS = 55;
/**
 * After a restart the tick begins this share of a tick before its frame, so that the frame already shows movement.
 * If it began with the frame, rounding would also make half the ticks a frame late.
 */
const HEAD_START = 0.06;

/** Turns display frames into ticks, at the same speed on any display. */
export class TickClock {
  /** How far the latest tick has been shown, from 0 to 1. */
  progress = 1;
  #lastFrame?: number;

  /** Milliseconds since the last call, or 0 after `rest`. */
  elapsed(now: number): number {
    const elapsed = now - (this.#lastFrame ?? now);
    this.#lastFrame = now;
    return elapsed;
  }

  /**
   * Whether the next tick is due. The tick on show lasts `period`, or slows down so as not to end before `notBefore`.
   * Time lost to that or to a stall is never made up.
   */
  advance(now: number, period: number, notBefore = 0): boolean {
    const elapsed = this.elapsed(now);
    const left = Math.max((1 - this.progress) * period, notBefore - (now - elapsed));
    if (elapsed < left) {
      this.progress += ((1 - this.progress) * elapsed) / left;
      return false;
    }
    this.progress = elapsed === 0 || elapsed > Math.min(STALL_MS, period) ? HEAD_START : (elapsed - left) / period;
    return true;
  }

  /** Restarts the timing of ticks, with one in this frame. */
  restart(now: number): void {
    this.#lastFrame = now;
    this.progress = HEAD_START;
  }

  /** Time stands still until the next frame. */
  rest(): void {
    this.#lastFrame = undefined;
  }
}
