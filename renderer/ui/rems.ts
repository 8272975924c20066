import { computed, signal } from '@preact/signals';

const resizes = signal(0);
globalThis.addEventListener?.('resize', () => resizes.value++);

const rem = computed(() => {
  void resizes.value;
  return { pixels: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) };
});

/** In CSS pixels. A component that calls it is drawn again when the window is resized. */
export function pixelsOf(rems: number): number {
  return rems * rem.value.pixels;
}

export function devicePixelsOf(rems: number): number {
  return pixelsOf(rems) * devicePixelRatio;
}

/** Whether the narrow layout of base.css is in force. A component that calls it follows the window, too. */
export function isNarrow(): boolean {
  void resizes.value;
  return matchMedia('(width < 760px)').matches;
}

/** The size that base.css gives a `.frame`. */
export function frameRems(): { width: number; height: number } {
  if (!isNarrow()) return { width: 800 / 15, height: 36 };
  return { width: innerWidth / pixelsOf(1), height: Math.min(innerHeight / pixelsOf(1), 54) };
}

/** How many cards fit side by side in the frame, beside whatever else takes `takenRems`. */
export function columnsOf(cardRems: number, takenRems: number): number {
  return Math.max(1, Math.floor((frameRems().width - takenRems) / cardRems));
}
