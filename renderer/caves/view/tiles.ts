import { TEXTURE_NAMES, type TextureName } from '../../../shared/asset-names.ts';
import type { Painter, Picture } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import type { Texture } from '../../graphics/texture.ts';
import { TextureCache } from '../../graphics/texture-cache.ts';
import type { Figure } from './figures.ts';
import type { FittedPictures } from './fitted-pictures.ts';
import { OVERHANG } from './terrain.ts';

const NAME_NUMBERS = Object.fromEntries(TEXTURE_NAMES.map((name, index) => [name, index]));

/**
 * Poses that differ by less than half a degree, or a hundredth of scale or flash, share a number. A frame looks up
 * hundreds, and building a string key for each would take a tenth of its time.
 */
function poseNumber({ name, frame, degrees = 0, scale = 1, mirrored = false, flash = 0 }: Figure): number {
  const shape = (Math.round(flash * 100) * 1024 + Math.round(scale * 100)) * 2048 + Math.round(degrees * 2) + 1024;
  return shape * 2 + Number(mirrored) + (frame * TEXTURE_NAMES.length + NAME_NUMBERS[name]) * 2 ** 30;
}

/** The pictures of whatever moves, as textures of one tile size. */
export class Tiles {
  readonly size: number;
  readonly pictures: Pictures;
  readonly #cache = new TextureCache();
  readonly #fitted: FittedPictures;

  constructor(fitted: FittedPictures) {
    this.#fitted = fitted;
    this.pictures = fitted.pictures;
    this.size = fitted.size;
  }

  posed(figure: Figure): Texture {
    return this.#cache.find(poseNumber(figure)) ?? this.#bake(figure);
  }

  /** One of a few jagged pieces broken out of a picture, so that debris matches any theme. */
  chip(name: TextureName, piece: number): Texture {
    const radius = 0.09 + 0.025 * piece;
    return this.drawn(`chip ${name} ${piece}`, 2 * radius + 0.04, (brush) => {
      for (let corner = 0; corner < 5; corner++) {
        const [angle, reach] = [corner * 1.257 + piece, radius * (corner % 2 ? 0.72 : 1)];
        brush.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
      }
      brush.closePath();
      brush.save();
      brush.clip();
      brush.drawImage(this.#picture(name, 0), -0.35 - 0.1 * piece, -0.62 + 0.08 * piece, 1, 1);
      brush.restore();
      Object.assign(brush, { strokeStyle: 'rgba(29, 18, 48, 0.7)', lineWidth: 0.022, lineJoin: 'round' });
      brush.stroke();
    });
  }

  /** Paints in cells, about the middle of a square `cells` wide. */
  drawn(key: string, cells: number, paint: Painter): Texture {
    const side = Math.ceil(cells * this.size);
    return this.#cache.get(key, side, side, (brush) => {
      brush.setTransform(this.size, 0, 0, this.size, side / 2, side / 2);
      paint(brush);
    });
  }

  destroy(): void {
    this.#cache.clear();
  }

  #bake(figure: Figure): Texture {
    const { name, frame, degrees = 0, scale = 1, mirrored = false, flash = 0 } = figure;
    const size = this.#sideOf(name);
    const angle = (degrees * Math.PI) / 180;
    const reach = scale * (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    const side = size + 2 * Math.ceil((size * (reach - 1)) / 2 - 0.01);
    return this.#cache.get(poseNumber(figure), side, side, (brush) => {
      brush.translate(side / 2, side / 2);
      brush.scale(mirrored ? -scale : scale, scale);
      brush.rotate(angle);
      brush.drawImage(this.#picture(name, frame), -size / 2, -size / 2);
      brush.rotate(-angle);
      brush.globalCompositeOperation = 'source-atop';
      if (name === 'Stone' && this.pictures.StoneLight)
        brush.drawImage(this.#picture('StoneLight', 0), -size / 2, -size / 2);
      brush.fillStyle = `rgba(255, 244, 214, ${flash})`;
      if (flash) brush.fillRect(-side / 2, -side / 2, side, side);
    });
  }

  #sideOf(name: TextureName): number {
    return this.size + (name === 'BoomBlast' ? 2 * Math.round(this.size * OVERHANG) : 0);
  }

  #picture(name: TextureName, frame: number): Picture {
    return this.#fitted.get(name, frame, this.#sideOf(name));
  }
}
