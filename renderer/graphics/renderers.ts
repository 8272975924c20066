import { CanvasRenderer, type Renderer, Ticker } from 'pixi.js';

const OPTIONS = { width: 1, height: 1, resolution: 1, background: '#0b0912', skipExtensionImports: true };

/** It generates no code, so it needs neither `eval` nor the large part of Pixi that stands in for it. */
class EvalFreeCanvasRenderer extends CanvasRenderer {
  override _unsafeEvalCheck(): void {}
}

export async function createCanvasRenderer(): Promise<Renderer> {
  const canvas = document.createElement('canvas');
  // With no GPU, an ordinary canvas is copied into fresh memory and then into the page at every frame.
  canvas.getContext('2d', { alpha: false, desynchronized: true });
  const renderer = new EvalFreeCanvasRenderer();
  await renderer.init({ ...OPTIONS, canvas });
  return prepare(renderer);
}

export async function createBestRenderer(): Promise<Renderer> {
  if (!hasFastWebGl()) return createCanvasRenderer();
  try {
    const renderer = new (await import('./webgl.ts')).WebGLRenderer();
    await renderer.init(OPTIONS);
    return prepare(renderer);
  } catch {
    return createCanvasRenderer();
  }
}

function prepare(renderer: Renderer): Renderer {
  // Pixi's housekeeping would otherwise wake up sixty times a second for ever.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  renderer.canvas.className = 'over-stage stage';
  renderer.canvas.setAttribute('aria-hidden', 'true');
  return renderer;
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
