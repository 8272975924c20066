/** Time for a frame that has been drawn to reach the screen. */
const PRESENTING_MS = 100;

/**
 * For what would hold up the first frame: more pictures, the process that Chromium starts for sound, and its search for
 * gamepads. Call it in the task that opens the first screen.
 */
export function afterFirstFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(() => setTimeout(work, PRESENTING_MS)));
}
