import { CropperCanvas, CropperHandle, CropperImage } from 'cropperjs';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLoaded } from '../ui/hooks.ts';
import { frameRems, pixelsOf } from '../ui/rems.ts';
import { blobOf } from './cut-out.ts';
import type { Box } from './pixels.ts';

for (const element of [CropperCanvas, CropperImage, CropperHandle]) element.$define();

interface Props {
  picture: HTMLCanvasElement;
  crop: Box;
  isRound: boolean;
  onChange(crop: Box): void;
}

/** A window on the picture, which Cropper.js lets a mouse or fingers move and zoom. */
export function Cropper({ picture, crop, isRound, onChange }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef({ crop, onChange, isPlacing: false });
  Object.assign(latest.current, { crop, onChange });
  // The library scales the picture about its middle.
  const [halfWidth, halfHeight] = [picture.width / 2, picture.height / 2];
  const image = useLoaded(() => mount(frame.current, picture), [picture]);

  useLayoutEffect(() => {
    image?.addEventListener('transform', (event) => {
      if (latest.current.isPlacing || !frame.current) return;
      const [scale, , , , across, down] = (event as CustomEvent<{ matrix: number[] }>).detail.matrix;
      const [shown, width] = [latest.current.crop, frame.current.clientWidth / scale];
      const [x, y] = [halfWidth - (across + halfWidth) / scale, halfHeight - (down + halfHeight) / scale];
      latest.current.onChange({ x, y, width, height: (width * shown.height) / shown.width });
    });
  }, [image]);

  useLayoutEffect(() => {
    const scale = (frame.current?.clientWidth ?? 0) / crop.width;
    latest.current.isPlacing = true;
    image?.$setTransform(
      scale,
      0,
      0,
      scale,
      (halfWidth - crop.x) * scale - halfWidth,
      (halfHeight - crop.y) * scale - halfHeight,
    );
    latest.current.isPlacing = false;
  }, [image, crop, pixelsOf(1), ...Object.values(frameRems())]);

  const looks = `${isRound ? 'round' : ''} ${image ? '' : 'loading'} ${crop.width < 128 ? 'blocky' : ''}`;
  return (
    <div ref={frame} class={`cropper ${looks}`} style={{ aspectRatio: crop.width / crop.height }} aria-hidden="true" />
  );
}

async function mount(frame: HTMLElement | null, picture: HTMLCanvasElement): Promise<CropperImage> {
  const [canvas, image, handle] = [new CropperCanvas(), new CropperImage(), new CropperHandle()];
  const url = URL.createObjectURL(await blobOf(picture));
  for (const [name, value] of Object.entries({ src: url, scalable: '', translatable: '' }))
    image.setAttribute(name, value);
  for (const [name, value] of Object.entries({ action: 'move', plain: '' })) handle.setAttribute(name, value);
  canvas.append(image, handle);
  frame?.replaceChildren(canvas);
  await image.$ready().finally(() => URL.revokeObjectURL(url));
  return image;
}
