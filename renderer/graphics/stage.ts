import type { Container } from 'pixi.js';
import { createBestRenderer, createCanvasRenderer, type Surface } from './renderers.ts';

export interface Scene {
  readonly root: Container;
  /** Whether it covers every pixel. With no GPU, clearing first takes a third of a frame. */
  readonly opaque?: boolean;
  /** Given the room, returns the size to draw at. Both are in whole device pixels. */
  fit(width: number, height: number): { width: number; height: number };
  /** Brings `root` up to date for this frame, and changes nothing else. Returns whether another frame should follow. */
  update(time: number): boolean;
}

/** Moves a game on to the time of a frame. Returns whether another frame should follow. */
type Advance = (time: number) => boolean;

interface Loan {
  holder: HTMLElement;
  scene: Scene;
  advance?: Advance;
}

/** The one PixiJS canvas, lent to whichever screen is in sight. It draws only while that screen asks. */
export class Stage {
  readonly #resizes = new ResizeObserver(() => this.layOut());
  #surface: Surface;
  #shown?: Loan;
  #frameRequested = false;
  #hasDrawn = false;
  #replacing = false;

  static async create(mayHaveGpu: boolean): Promise<Stage> {
    return new Stage(await (mayHaveGpu ? createBestRenderer() : createCanvasRenderer()));
  }

  private constructor(surface: Surface) {
    this.#surface = surface;
    // A lost context may never come back, and the canvas renderer is fast enough.
    surface.canvas.addEventListener('webglcontextlost', () => void this.#replaceSurface(), { once: true });
    addEventListener('resize', () => this.layOut());
    this.#watchDensity();
  }

  get canvas(): HTMLCanvasElement {
    return this.#surface.canvas;
  }

  /**
   * Centres the scene in `holder`, whose children of class `over-stage` then cover it exactly. Each frame calls `advance`
   * first, and draws afterwards if the scene is still in sight.
   */
  show(holder: HTMLElement, scene: Scene, advance?: Advance): void {
    this.#shown = { holder, scene, advance };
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
      const shown = this.#inSight();
      if (shown?.advance?.(time)) this.requestFrame();
      if (!shown || shown !== this.#inSight()) return;
      if (shown.scene.update(time)) this.requestFrame();
      this.#hasDrawn = true;
      this.#surface.renderer.render({ container: shown.scene.root, clear: !shown.scene.opaque });
    });
  }

  /** Call when the scene wants another shape. */
  layOut(): void {
    if (!this.#shown) return;
    const { holder, scene } = this.#shown;
    const room = holder.getBoundingClientRect();
    if (room.width === 0 || room.height === 0) return;
    // The scene's batches may have been built by a renderer that has since been replaced.
    if (scene.root.renderGroup) scene.root.renderGroup.structureDidChange = true;
    const density = devicePixelRatio;
    const size = scene.fit(Math.round(room.width * density), Math.round(room.height * density));
    this.#resize(size.width, size.height);
    // Starting on a whole device pixel is what keeps the picture from being resampled.
    const box = {
      left: Math.round((room.left + room.width / 2) * density - size.width / 2) / density - room.left,
      top: Math.round((room.top + room.height / 2) * density - size.height / 2) / density - room.top,
      width: size.width / density,
      height: size.height / density,
    };
    for (const [name, value] of Object.entries(box)) holder.style.setProperty(`--stage-${name}`, `${value}px`);
    this.requestFrame();
  }

  #inSight(): Loan | undefined {
    const holder = this.#shown?.holder;
    return holder?.isConnected && !holder.closest('[hidden]') ? this.#shown : undefined;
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

  #resize(width: number, height: number): void {
    const { renderer, canvas } = this.#surface;
    if (width === renderer.width && height === renderer.height) return;
    // Chromium never frees the old pictures of an off-screen canvas that is resized, only of one that is dropped.
    if (this.#hasDrawn && renderer.canvas !== canvas) void this.#replaceSurface();
    else renderer.resize(width, height);
  }

  async #replaceSurface(): Promise<void> {
    if (this.#replacing) return;
    this.#replacing = true;
    const old = this.#surface;
    this.#surface = await createCanvasRenderer().finally(() => {
      this.#replacing = false;
    });
    this.#hasDrawn = false;
    old.canvas.replaceWith(this.canvas);
    old.renderer.destroy();
    this.layOut();
  }
}
