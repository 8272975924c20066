// Loaded only where there is a GPU to use it.
import 'pixi.js/unsafe-eval';
import { Ticker, WebGLRenderer } from 'pixi.js';
import type { Surface } from './surfaces.ts';

export async function createWebGlSurface(): Promise<Surface> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 1, height: 1, resolution: 1, background: '#0b0912', skipExtensionImports: true });
  // Pixi's housekeeping would otherwise wake up sixty times a second for ever.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return {
    canvas: renderer.canvas,
    resize(width, height): boolean {
      if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);
      return true;
    },
    draw: (container) => renderer.render({ container, clear: false }),
    destroy: () => renderer.destroy(),
  };
}
