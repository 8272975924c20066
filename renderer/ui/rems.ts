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
