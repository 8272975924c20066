import { Container, Sprite, type Texture } from 'pixi.js';

/** A layer that is redrawn from nothing each frame, on sprites that it keeps. */
export class SpritePool {
  readonly root = new Container<Sprite>();
  #used = 0;

  begin(): void {
    this.#used = 0;
  }

  /** Puts the texture's centre on a point, rounded so that its pixels land on whole ones. */
  put(texture: Texture, x: number, y: number, alpha = 1): void {
    const sprite = this.root.children[this.#used++] ?? this.root.addChild(new Sprite());
    sprite.texture = texture;
    sprite.position.set(Math.round(x - texture.width / 2), Math.round(y - texture.height / 2));
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  end(): void {
    const sprites = this.root.children;
    for (let index = this.#used; index < sprites.length && sprites[index].visible; index++)
      sprites[index].visible = false;
  }
}
