import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';

/** In pixels. A press that moves no further is a click. */
const SLOP = 6;

/** Lets a mouse drag a strip sideways, and its wheel scroll it. A finger does that anyway. */
export function usePanning(): HTMLAttributes<HTMLDivElement> {
  const drag = useRef<{ x: number; scrolled: number; hasMoved: boolean } | undefined>(undefined);
  return {
    onWheel({ currentTarget, deltaY }): void {
      currentTarget.scrollLeft += deltaY;
    },
    onPointerDown({ currentTarget, clientX, pointerType }): void {
      drag.current =
        pointerType === 'mouse' ? { x: clientX, scrolled: currentTarget.scrollLeft, hasMoved: false } : undefined;
    },
    onPointerMove({ currentTarget, clientX, buttons, pointerId }): void {
      if (!buttons) drag.current = undefined;
      const from = drag.current;
      if (!from || (!from.hasMoved && Math.abs(clientX - from.x) <= SLOP)) return;
      from.hasMoved = true;
      // The click then goes to the strip, and not to the stop where the drag began.
      currentTarget.setPointerCapture(pointerId);
      currentTarget.scrollLeft = from.scrolled + from.x - clientX;
    },
  };
}
