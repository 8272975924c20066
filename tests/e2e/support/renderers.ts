import type { Page } from 'playwright-core';

export const RENDERERS = ['webgl', 'canvas'] as const;
export type RendererName = (typeof RENDERERS)[number];

/**
 * Reloads the page so that it picks this renderer, whatever the machine has: software WebGL is passed off as a GPU, or
 * WebGL is hidden. Setting `window.offersWebGl` changes that for later canvases. For the browser host only, since
 * Electron tells the page when there is no GPU.
 */
export async function useRenderer(page: Page, name: RendererName) {
  await page.addInitScript((offersWebGl) => {
    window.offersWebGl = offersWebGl;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind === 'webgl2' && !window.offersWebGl) return null;
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
    };
  }, name === 'webgl');
  await page.reload();
}

export function rendererOf(page: Page): Promise<RendererName> {
  return page.locator('.stage').evaluate((canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl'));
}

/** Stops time and fixes chance, so that the same input gives the same frames. Call it before a board is opened. */
export async function filmBoard(page: Page) {
  await page.evaluate(() => {
    const waiting = [];
    let time = 1_000_000;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    performance.now = () => time;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => time });
    Math.random = () => 0.4;
    window.drawAfter = (milliseconds) => {
      time += milliseconds;
      // Makes the stage draw, even if nothing has moved.
      dispatchEvent(new Event('resize'));
      for (const callback of waiting.splice(0)) callback(time);
      // A WebGL canvas can be read only in the task that drew it.
      return document.querySelector('.stage').toDataURL().split(',')[1];
    };
  });
  /** Draws one frame, so much later than the last, and returns it as a PNG. */
  return async (milliseconds: number) =>
    Buffer.from(await page.evaluate((milliseconds) => window.drawAfter(milliseconds), milliseconds), 'base64');
}
