import { createGpuSurface, createPlainSurface, type Surface } from './surfaces.ts';
import type { PutSprite } from './texture.ts';

export interface Scene {
  /** Given the room, returns the size to draw at. Both are in whole device pixels. */
  fit(width: number, height: number): { width: number; height: number };
  /** Covers every pixel, from the back to the front, and changes nothing. Returns whether another frame should follow. */
  draw(put: PutSprite, time: number): boolean;
}

/** Moves a game on to the time of a frame. Returns whether another frame should follow. */
type Advance = (time: number) => boolean;

interface Loan {
  holder: HTMLElement;
  scene: Scene;
  advance?: Advance;
}

/** The one canvas for boards, lent to whichever screen is in sight. It draws only while that screen asks. */
export class Stage {
  readonly #resizes = new ResizeObserver(() => this.layOut());
  /** On whole pixels, so that nothing is resampled. */
  readonly #put: PutSprite = (texture, x, y, alpha = 1) =>
    this.#surface.put(texture, Math.round(x - texture.width / 2), Math.round(y - texture.height / 2), alpha);
  #surface = dressed(createPlainSurface());
  #shown?: Loan;
  #frameRequested = false;

  constructor() {
    addEventListener('resize', () => this.layOut());
    this.#watchDensity();
  }

  get canvas(): HTMLCanvasElement {
    return this.#surface.canvas;
  }

  /** Changes to WebGL, if there is a GPU. That takes a while, so the first frames do without. */
  async useGpu(): Promise<void> {
    const surface = await createGpuSurface();
    if (!surface) return;
    // A lost context may never come back, and a plain surface is fast enough.
    surface.canvas.addEventListener('webglcontextlost', () => this.#replaceSurface(), { once: true });
    this.#replaceSurface(surface);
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
      if (shown.scene.draw(this.#put, time)) this.requestFrame();
      this.#surface.endFrame();
    });
  }

  /** Call when the scene wants another shape. */
  layOut(): void {
    if (!this.#shown) return;
    const { holder, scene } = this.#shown;
    const room = holder.getBoundingClientRect();
    if (room.width === 0 || room.height === 0) return;
    const density = devicePixelRatio;
    const size = scene.fit(Math.round(room.width * density), Math.round(room.height * density));
    if (!this.#surface.resize(size.width, size.height)) {
      this.#replaceSurface();
      return;
    }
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

  #replaceSurface(surface = createPlainSurface()): void {
    const old = this.#surface;
    this.#surface = dressed(surface);
    old.canvas.replaceWith(this.canvas);
    old.destroy();
    this.layOut();
  }
}

function dressed(surface: Surface): Surface {
  surface.canvas.className = 'over-stage stage';
  surface.canvas.setAttribute('aria-hidden', 'true');
  return surface;
}
