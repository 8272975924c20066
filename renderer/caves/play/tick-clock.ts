/** A gap between frames longer than this is a stall, not a slow display. */
const STALL_MS = 55;
/** A fresh beat falls this share of a tick before its frame. On the frame itself, rounding would put half the ticks a frame late. */
const HEAD_START = 0.03;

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

  /** If a tick is due, the exact time at which it fell due. Time lost in a stall is never made up. */
  advance(now: number, period: number): number | undefined {
    const elapsed = this.elapsed(now);
    this.progress += elapsed / period;
    if (this.progress < 1) return undefined;
    this.progress = elapsed === 0 || elapsed > Math.min(STALL_MS, period) ? HEAD_START : this.progress - 1;
    return now - this.progress * period;
  }

  /** Time stands still until the next frame. */
  rest(): void {
    this.#lastFrame = undefined;
  }
}
