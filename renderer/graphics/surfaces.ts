import { createContext } from './canvas.ts';
import type { Texture } from './texture.ts';

/** In frames. An off-screen canvas takes one or two to reach the screen. */
const STAND_IN_FOR = 6;

/** A canvas in the page, and the means to draw sprites on it. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** In device pixels. Returns false if it cannot, and a new surface has to take its place. */
  resize(width: number, height: number): boolean;
  /** Nothing is cleared first: with no GPU, that takes a third of a frame. */
  put(texture: Texture, left: number, top: number, alpha: number): void;
  endFrame(): void;
  destroy(): void;
}

/** Undefined without a real GPU. */
export async function createGpuSurface(): Promise<Surface | undefined> {
  if (!hasFastWebGl()) return undefined;
  return import('./webgl.ts').then(({ createWebGlSurface }) => createWebGlSurface()).catch(() => undefined);
}

/** Our sprites are never scaled, turned or tinted, so drawing one is a copy, and needs none of Pixi's batches. */
export function createPlainSurface(): Surface {
  const canvas = document.createElement('canvas');
  // With no GPU, an ordinary canvas is copied into fresh memory and then into the page at every frame.
  // A desynchronized one avoids that too, but keeps the compositor awake while nothing moves.
  const pixels = canvas.transferControlToOffscreen();
  let brush: OffscreenCanvasRenderingContext2D | null = null;
  let standIn: HTMLCanvasElement | undefined;
  return {
    canvas,
    resize(width, height): boolean {
      if (width === pixels.width && height === pixels.height) return true;
      // Chromium never frees the old pictures of an off-screen canvas that is resized, only of one that is dropped.
      if (!brush) Object.assign(pixels, { width, height });
      return !brush;
    },
    put({ picture }, left, top, alpha): void {
      brush ??= pixels.getContext('2d', { alpha: false });
      if (!brush) return;
      brush.globalAlpha = Math.max(0, Math.min(1, alpha));
      brush.drawImage(picture, left, top);
    },
    endFrame(): void {
      standIn ??= standInFor(canvas, pixels);
    },
    destroy: () => standIn?.remove(),
  };
}

/** Lays a copy of its first frame under a new canvas, or the board would blink whenever its size changes. */
function standInFor(canvas: HTMLCanvasElement, pixels: OffscreenCanvas): HTMLCanvasElement {
  const brush = createContext(pixels.width, pixels.height, { opaque: true });
  const copy = brush.canvas;
  brush.drawImage(pixels, 0, 0);
  copy.className = 'over-stage';
  copy.setAttribute('aria-hidden', 'true');
  canvas.before(copy);
  function leaveAfter(frames: number): void {
    if (frames > 0) return void requestAnimationFrame(() => leaveAfter(frames - 1));
    copy.remove();
    copy.width = 0;
  }
  leaveAfter(STAND_IN_FOR);
  return copy;
}

/** WebGL in software is many times slower than a plain surface. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const software =
    details && /swiftshader|llvmpipe|software|basic render/i.test(gl.getParameter(details.UNMASKED_RENDERER_WEBGL));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !software;
}
