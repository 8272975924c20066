import { CanvasRenderer, type Renderer, Ticker } from 'pixi.js';

const OPTIONS = { width: 1, height: 1, resolution: 1, background: '#0b0912', skipExtensionImports: true };

/** A renderer, and the element that shows what it draws. */
export interface Surface {
  renderer: Renderer;
  canvas: HTMLCanvasElement;
}

/** It generates no code, so it needs neither `eval` nor the large part of Pixi that stands in for it. */
class EvalFreeCanvasRenderer extends CanvasRenderer {
  override _unsafeEvalCheck(): void {}
}

export async function createCanvasRenderer(): Promise<Surface> {
  const canvas = document.createElement('canvas');
  const renderer = new EvalFreeCanvasRenderer();
  // With no GPU, an ordinary canvas is copied into fresh memory and then into the page at every frame.
  // A desynchronized one avoids that too, but keeps the compositor awake while nothing moves.
  await renderer.init({ ...OPTIONS, canvas: canvas.transferControlToOffscreen() });
  return prepare(renderer, canvas);
}

export async function createBestRenderer(): Promise<Surface> {
  if (!hasFastWebGl()) return createCanvasRenderer();
  try {
    const renderer = new (await import('./webgl.ts')).WebGLRenderer();
    await renderer.init(OPTIONS);
    return prepare(renderer, renderer.canvas);
  } catch {
    return createCanvasRenderer();
  }
}

function prepare(renderer: Renderer, canvas: HTMLCanvasElement): Surface {
  // Pixi's housekeeping would otherwise wake up sixty times a second for ever.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  canvas.className = 'over-stage stage';
  canvas.setAttribute('aria-hidden', 'true');
  return { renderer, canvas };
}

/** WebGL in software is many times slower than the canvas renderer. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const software =
    details && /swiftshader|llvmpipe|software|basic render/i.test(gl.getParameter(details.UNMASKED_RENDERER_WEBGL));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !software;
}
