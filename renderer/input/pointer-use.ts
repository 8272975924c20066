import { signal } from '@preact/signals';

/** Whether a mouse, a pen or a finger has been used more lately than a key or a gamepad. */
export const usesPointer = signal(false);

export function noticePointer(): void {
  const notice = (): void => {
    usesPointer.value = true;
  };
  addEventListener('pointerdown', notice, true);
  // The browser also sends a move, of no length, when the page changes under a resting mouse.
  addEventListener('pointermove', ({ movementX, movementY }) => (movementX || movementY) && notice());
}
