import { Observable } from '../state/observable.ts';

/** Whether a mouse, a pen or a finger has been used more lately than a key or a gamepad. */
export const usesPointer = new Observable(false);

export function noticePointer(): void {
  addEventListener('pointerdown', () => usesPointer.set(true), true);
  // The browser also sends a move, of no length, when the page changes under a resting mouse.
  addEventListener('pointermove', ({ movementX, movementY }) => (movementX || movementY) && usesPointer.set(true));
}
