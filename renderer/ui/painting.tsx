import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  class?: string;
  paint(): HTMLCanvasElement | undefined;
  /** It is painted again when one of these changes. */
  inputs: unknown[];
}

/** A canvas that shows what `paint` returns. */
export function Painting({ class: style, paint, inputs }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const picture = paint();
    if (!picture || !canvas.current) return;
    Object.assign(canvas.current, { width: picture.width, height: picture.height });
    // In main memory, where a lost graphics context cannot erase it.
    canvas.current.getContext('2d', { willReadFrequently: true })?.drawImage(picture, 0, 0);
  }, inputs);
  return <canvas ref={canvas} class={style} />;
}
