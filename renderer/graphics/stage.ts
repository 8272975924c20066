import { Container, type Renderer, Sprite, Ticker } from 'pixi.js';
import { createRenderer } from './renderer.ts';
import type { PutSprite } from './texture.ts';

export interface Scene {
  /** Given the space available, returns the size to draw at. Both are in whole device pixels. */
  fit(width: number, height: number): { width: number; height: number };
  /** Must cover every pixel, from back to front, and never advance the game. Returns whether to draw another frame. */
  draw(put: PutSprite, time: number): boolean;
}

/** Moves a game on to the time of a frame. Returns whether another frame should follow. */
type Advance = (time: number) => boolean;

interface ActiveScene {
  holder: HTMLElement;
  scene: Scene;
  advance?: Advance;
}

/** The one PixiJS canvas, which moves to whichever screen shows a board. It draws only when asked to. */
export class Stage {
  readonly #resizes = new ResizeObserver(() => this.layOut());
  /** Reused from frame to frame. */
  #sprites = new Container<Sprite>();
  #renderer: Renderer;
  #size = { width: 1, height: 1 };
  #active?: ActiveScene;
  #frameRequested = false;

  /** With `mayHaveGpu` false, it does not spend time on trying WebGL. */
  static async create(mayHaveGpu: boolean): Promise<Stage> {
    return new Stage(await createRenderer(mayHaveGpu));
  }

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#setUpCanvas();
    addEventListener('resize', () => this.layOut());
    this.#watchDensity();
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  /**
   * Centres the scene in `holder`, whose children of class `over-stage` then cover it exactly. Each frame calls `advance`
   * first, and draws afterwards if the scene is still visible.
   */
  show(holder: HTMLElement, scene: Scene, advance?: Advance): void {
    this.#active = { holder, scene, advance };
    holder.prepend(this.canvas);
    this.#resizes.disconnect();
    this.#resizes.observe(holder);
    this.layOut();
  }

  requestFrame(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame((time) => {
      this.#frameRequested = false;
      const visible = this.#visible();
      if (visible?.advance?.(time)) this.requestFrame();
      if (visible && visible === this.#visible()) this.#draw(visible.scene, time);
    });
  }

  /** Call when the scene wants another shape. */
  layOut(): void {
    if (!this.#active) return;
    const { holder, scene } = this.#active;
    const room = holder.getBoundingClientRect();
    if (room.width === 0 || room.height === 0) return;
    const density = devicePixelRatio;
    this.#size = scene.fit(Math.round(room.width * density), Math.round(room.height * density));
    const { width, height } = this.#size;
    // The canvas starts on a whole device pixel, so that it is not resampled.
    const box = {
      left: Math.round((room.left + room.width / 2) * density - width / 2) / density - room.left,
      top: Math.round((room.top + room.height / 2) * density - height / 2) / density - room.top,
      width: width / density,
      height: height / density,
    };
    for (const [name, value] of Object.entries(box)) holder.style.setProperty(`--stage-${name}`, `${value}px`);
    this.requestFrame();
  }

  #draw(scene: Scene, time: number): void {
    const { width, height } = this.#size;
    // Resizing wipes the canvas. Done in `layOut`, it would leave the board blank until the next frame.
    if (width !== this.#renderer.width || height !== this.#renderer.height) this.#renderer.resize(width, height);
    let used = 0;
    const put: PutSprite = (texture, x, y, alpha = 1) => {
      const sprite = this.#sprites.children[used++] ?? this.#sprites.addChild(new Sprite());
      sprite.texture = texture;
      sprite.alpha = alpha;
      // On whole pixels, so that nothing is resampled.
      sprite.position.set(Math.round(x - texture.width / 2), Math.round(y - texture.height / 2));
    };
    if (scene.draw(put, time)) this.requestFrame();
    for (const [index, sprite] of this.#sprites.children.entries()) sprite.visible = index < used;
    this.#renderer.render(this.#sprites);
    Ticker.system.update();
  }

  #visible(): ActiveScene | undefined {
    const holder = this.#active?.holder;
    return holder?.isConnected && !holder.closest('[hidden]') ? this.#active : undefined;
  }

  #watchDensity(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        this.layOut();
        this.#watchDensity();
      },
      { once: true },
    );
  }

  #setUpCanvas(): void {
    this.canvas.className = 'over-stage stage';
    this.canvas.setAttribute('aria-hidden', 'true');
    for (const type of ['webglcontextlost', 'contextlost'])
      this.canvas.addEventListener(type, () => void this.#replaceRenderer(), { once: true });
  }

  /** A lost context may never be restored. The new renderer uses WebGL if the browser still offers it. */
  async #replaceRenderer(): Promise<void> {
    const lost = this.#renderer;
    this.#renderer = await createRenderer(true);
    this.#setUpCanvas();
    lost.canvas.replaceWith(this.canvas);
    // A container keeps drawing instructions that only its first renderer can run.
    this.#sprites.destroy({ children: true });
    this.#sprites = new Container();
    lost.destroy();
    this.requestFrame();
  }
}
