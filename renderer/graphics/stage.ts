import type { BoardRenderer } from './board-renderer.ts';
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
  readonly #mayHaveGpu: boolean;
  #renderer?: BoardRenderer;
  #loading?: Promise<void>;
  #size = { width: 1, height: 1 };
  #active?: ActiveScene;
  #frameRequested = false;

  /** With `mayHaveGpu` false, no time is spent on trying WebGL. */
  constructor(mayHaveGpu: boolean) {
    this.#mayHaveGpu = mayHaveGpu;
    addEventListener('resize', () => this.layOut());
    this.#watchDensity();
  }

  /** Loads PixiJS, which the title screen does without. `show` calls this too; an earlier call saves it the wait. */
  load(): Promise<void> {
    this.#loading ??= this.#replaceRenderer();
    return this.#loading;
  }

  /**
   * Centres the scene in `holder`, whose children of class `over-stage` then cover it exactly. Each frame calls `advance`
   * first, and draws afterwards if the scene is still visible.
   */
  show(holder: HTMLElement, scene: Scene, advance?: Advance): void {
    this.#active = { holder, scene, advance };
    if (this.#renderer) holder.prepend(this.#renderer.canvas);
    else void this.load();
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
      if (!this.#renderer || !visible || visible !== this.#visible()) return;
      if (visible.scene.draw(this.#renderer.put, time)) this.requestFrame();
      this.#renderer.render(this.#size);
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

  async #replaceRenderer(): Promise<void> {
    const { BoardRenderer } = await import('./board-renderer.ts');
    const renderer = await BoardRenderer.create(this.#mayHaveGpu);
    const { canvas } = renderer;
    canvas.className = 'over-stage stage';
    canvas.setAttribute('aria-hidden', 'true');
    // A lost context may never be restored. A new renderer uses WebGL again if the browser still offers it.
    for (const type of ['webglcontextlost', 'contextlost'])
      canvas.addEventListener(type, () => void this.#replaceRenderer(), { once: true });
    this.#renderer?.canvas.remove();
    this.#renderer?.destroy();
    this.#renderer = renderer;
    this.#active?.holder.prepend(canvas);
    this.requestFrame();
  }
}
