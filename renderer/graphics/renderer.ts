// Lets PixiJS run under a CSP that forbids eval.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';

const OPTIONS = {
  width: 1,
  height: 1,
  background: '#0b0912',
  // A scene covers every pixel. With no GPU, clearing them first takes a third of a frame.
  clearBeforeRender: false,
  // Boards need sprites only: no events, text or filters.
  skipExtensionImports: true,
};
const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|software|basic render/i;

// PixiJS's housekeeping would wake an idle game sixty times a second. The stage runs it after each frame instead.
Ticker.system.autoStart = false;

/** WebGL on a real GPU, and otherwise PixiJS's canvas renderer, which is ten times as fast as WebGL in software. */
export async function createRenderer(mayHaveGpu: boolean): Promise<Renderer> {
  const canvas = document.createElement('canvas');
  const context = mayHaveGpu && hardwareContextOf(canvas);
  const renderer = context ? new WebGLRenderer() : new CanvasRenderer();
  await renderer.init(context ? { ...OPTIONS, canvas, context } : OPTIONS);
  return renderer;
}

function hardwareContextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  const gl = canvas.getContext('webgl2', {
    failIfMajorPerformanceCaveat: true,
    alpha: false,
    antialias: false,
    stencil: true,
  });
  // Some software drivers report no performance caveat.
  const details = gl?.getExtension('WEBGL_debug_renderer_info');
  if (!gl || !details || !SOFTWARE_DRIVERS.test(gl.getParameter(details.UNMASKED_RENDERER_WEBGL))) return gl;
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return null;
}
