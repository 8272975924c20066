// Lets PixiJS run under a CSP that forbids eval.
import 'pixi.js/unsafe-eval';
import {
  CanvasRenderer,
  Container,
  ImageSource,
  Texture as PixiTexture,
  type Renderer,
  Sprite,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';
import type { PutSprite } from './texture.ts';

const OPTIONS = {
  width: 1,
  height: 1,
  background: '#0b0912',
  // A scene covers every pixel, so clearing them first would be wasted work.
  clearBeforeRender: false,
  // Boards need sprites only: no events, text or filters.
  skipExtensionImports: true,
};
const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|software|basic render/i;

// PixiJS's housekeeping would wake an idle game sixty times a second. It runs after each frame instead.
Ticker.system.autoStart = false;

/** Draws sprites with PixiJS: by WebGL on a real GPU, and otherwise by its canvas renderer, as software WebGL is slow. */
export class BoardRenderer {
  readonly #renderer: Renderer;
  /** Reused from frame to frame. */
  readonly #sprites = new Container<Sprite>();
  #used = 0;

  static async create(mayHaveGpu: boolean): Promise<BoardRenderer> {
    const context = mayHaveGpu ? hardwareContext() : null;
    const renderer = context ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init(context ? { ...OPTIONS, context, canvas: context.canvas } : OPTIONS);
    return new BoardRenderer(renderer);
  }

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  readonly put: PutSprite = (texture, x, y, alpha = 1) => {
    texture.pixi ??= new PixiTexture({ source: new ImageSource({ resource: texture.picture, scaleMode: 'nearest' }) });
    const sprite = this.#sprites.children[this.#used++] ?? this.#sprites.addChild(new Sprite());
    sprite.texture = texture.pixi;
    sprite.alpha = alpha;
    // On whole pixels, so that nothing is resampled.
    sprite.position.set(Math.round(x - texture.width / 2), Math.round(y - texture.height / 2));
  };

  /** Draws the sprites that were put since the last call. Resizing wipes a canvas, so it is done only here. */
  render({ width, height }: { width: number; height: number }): void {
    if (width !== this.#renderer.width || height !== this.#renderer.height) this.#renderer.resize(width, height);
    for (const [index, sprite] of this.#sprites.children.entries()) sprite.visible = index < this.#used;
    this.#used = 0;
    this.#renderer.render(this.#sprites);
    Ticker.system.update();
  }

  destroy(): void {
    this.#sprites.destroy({ children: true });
    this.#renderer.destroy();
  }
}

function hardwareContext(): WebGL2RenderingContext | null {
  const gl = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: true, alpha: false, antialias: false, stencil: true });
  // Some software drivers report no performance caveat.
  const details = gl?.getExtension('WEBGL_debug_renderer_info');
  if (!gl || !details || !SOFTWARE_DRIVERS.test(gl.getParameter(details.UNMASKED_RENDERER_WEBGL))) return gl;
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return null;
}
