import type { TextureName } from '../../../shared/asset-names.ts';
import type { CaveColours } from '../../../shared/caves/colours.ts';
import type { Colour } from '../../graphics/accent.ts';
import { type Picture, scaleSharply } from '../../graphics/canvas.ts';
import { isPlayersPicture, type Pictures } from '../../graphics/pictures.ts';
import { type Family, shadesOf, TINTED_FAMILIES, tinted } from './tints.ts';

/** A look's pictures for cells of one size, in one cave's colours. Each is made when it is first drawn. */
export class FittedPictures {
  readonly #finished = new Map<Picture, Picture>();
  readonly #shades = new Map<Family, Colour[]>();
  /** Shared with those of other colours, because scaling costs far more than tinting the result. */
  #scaled = new Map<Picture, HTMLCanvasElement>();

  constructor(
    readonly pictures: Pictures,
    readonly size: number,
    readonly colours?: CaveColours,
  ) {}

  inColours(colours: CaveColours | undefined): FittedPictures {
    const other = new FittedPictures(this.pictures, this.size, colours);
    other.#scaled = this.#scaled;
    return other;
  }

  /** `side` is for pictures that stick out of their cell, and must be the same each time. */
  get(name: TextureName, frame = 0, side = this.size): Picture {
    const picture = (this.pictures[name] ?? this.pictures.Empty)[frame];
    let finished = this.#finished.get(picture);
    if (!finished) {
      const [scaled, shades] = [this.#scale(picture, side), this.#shadesFor(name)];
      finished = shades ? tinted(scaled, shades) : scaled;
      this.#finished.set(picture, finished);
    }
    return finished;
  }

  #scale(picture: Picture, side: number): HTMLCanvasElement {
    const scaled = this.#scaled.get(picture) ?? scaleSharply(picture, side);
    this.#scaled.set(picture, scaled);
    return scaled;
  }

  /** One picture of the player's keeps its whole family as it is, so that they still match. */
  #shadesFor(name: TextureName): Colour[] | undefined {
    const { pictures, colours } = this;
    const family = TINTED_FAMILIES.get(name);
    if (!colours || !family || family.names.some((each) => isPlayersPicture(pictures, each))) return undefined;
    const shades = this.#shades.get(family) ?? shadesOf(colours, family.material);
    this.#shades.set(family, shades);
    return shades;
  }
}
