// Loaded only where there is a GPU to use it.
import 'pixi.js/unsafe-eval';
import { CanvasSource, Container, ImageSource, Texture as PixiTexture, Sprite, Ticker, WebGLRenderer } from 'pixi.js';
import type { Surface } from './surfaces.ts';
import type { Texture } from './texture.ts';

const uploads = new WeakMap<Texture, PixiTexture>();

export async function createWebGlSurface(): Promise<Surface> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 1, height: 1, resolution: 1, background: '#0b0912', skipExtensionImports: true });
  // Pixi's housekeeping would otherwise wake up sixty times a second for ever.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  /** Each frame uses its sprites again, from the first. */
  const container = new Container<Sprite>();
  let used = 0;
  return {
    canvas: renderer.canvas,
    resize(width, height): boolean {
      if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);
      return true;
    },
    put(texture, left, top, alpha): void {
      const sprite = container.children[used++] ?? container.addChild(new Sprite());
      sprite.texture = uploads.get(texture) ?? upload(texture);
      sprite.position.set(left, top);
      sprite.alpha = alpha;
    },
    endFrame(): void {
      for (const [index, sprite] of container.children.entries()) sprite.visible = index < used;
      used = 0;
      renderer.render({ container, clear: false });
    },
    destroy: () => renderer.destroy(),
  };
}

function upload(texture: Texture): PixiTexture {
  const { picture: resource } = texture;
  const source =
    resource instanceof ImageBitmap
      ? new ImageSource({ resource, scaleMode: 'nearest' })
      : new CanvasSource({ resource, scaleMode: 'nearest' });
  const uploaded = new PixiTexture({ source });
  texture.copy = { update: () => source.update(), destroy: () => uploaded.destroy(true) };
  uploads.set(texture, uploaded);
  return uploaded;
}
