import type { RequiredTexture, TextureName } from '../../../shared/asset-names.ts';
import { type Brush, createContext, type Picture, paintCanvas } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import type { FittedPictures } from './fitted-pictures.ts';
import {
  type Area,
  COLUMN,
  type Cover,
  cornersOf,
  coverAt,
  type GroundMap,
  grown,
  LONE,
  NO_EDGE,
  overlap,
  QUARTERS,
  ROW,
  textureOf,
  wholeOf,
} from './ground-map.ts';

/** Of a cell: how far an outer corner is rounded off under its edge, and how far an edge or a blast may stick out. */
const CORNER = 0.2;
export const OVERHANG = 0.25;
/** From the back to the front. Any other ground lies behind these. */
const ORDER: readonly RequiredTexture[] = ['Grass', 'Amoeba', 'Plasm', 'Wall', 'SolidWall'];
/** How many cells in ten show a variant, where there are any. */
const VARIED = 7;
/** A backdrop is stretched no wider than this many cells. Past that it repeats, in mirror image. */
const WIDEST_BACKDROP = 50;

interface Plot {
  column: number;
  row: number;
  cover: Cover;
  corners: number[];
}

/** A random-looking number that is always the same for the same cell. */
function roll(column: number, row: number, sides: number): number {
  const mixed = Math.imul(Math.imul(column, 374761393) + Math.imul(row + 1, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 12) % sides;
}

/** Paints what stands still, in cells of one size. Any part comes out exactly as it would in the whole. */
export class Terrain {
  readonly size: number;
  readonly #pictures: Pictures;
  readonly #margin: number;
  readonly #fitted: FittedPictures;
  #hollow?: Picture;

  constructor(fitted: FittedPictures) {
    this.#fitted = fitted;
    this.#pictures = fitted.pictures;
    this.size = fitted.size;
    this.#margin = Math.round(fitted.size * OVERHANG);
  }

  isAnimated(cover: Cover): boolean {
    const pictures = this.#pictures;
    return (cover ? pictures[textureOf(cover) ?? 'Empty'] : (pictures.Backdrop ?? pictures.Empty)).length > 1;
  }

  /** The brush's origin is the board's. `beat` counts the frames of animated pictures. */
  paint(brush: Brush, land: GroundMap, area: Area, beat = 0): void {
    const { size } = this;
    const near = overlap(grown(area, 1), wholeOf(land)) ?? area;
    const plots: Plot[] = [];
    for (let row = near.top; row < near.bottom; row++) {
      for (let column = near.left; column < near.right; column++) {
        const cover = coverAt(land, column, row);
        plots.push({ column, row, cover, corners: cover ? cornersOf(land, column, row) : [] });
      }
    }
    const within = ({ column, row }: Plot): boolean =>
      column >= area.left && column < area.right && row >= area.top && row < area.bottom;
    brush.save();
    brush.beginPath();
    brush.rect(area.left * size, area.top * size, (area.right - area.left) * size, (area.bottom - area.top) * size);
    brush.clip();
    // Shows where a picture is transparent.
    brush.fillStyle = '#0b0912';
    brush.fill();
    this.#paintBackdrop(brush, land, plots.filter(within), beat);
    for (const plot of plots.filter(within)) this.#paintFooting(brush, land, plot);
    const textures = new Set(plots.flatMap(({ cover }) => textureOf(cover) ?? []));
    for (const texture of [...textures].sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b))) {
      const own = plots.filter(({ cover }) => textureOf(cover) === texture);
      for (const plot of own.filter(within)) this.#paintSurface(brush, texture, plot, beat);
      for (const plot of own) this.#paintEdges(brush, texture, plot);
    }
    this.#paintDepth(brush, land, area);
    brush.restore();
  }

  #extra(texture: RequiredTexture | undefined, kind: 'Edges' | 'Variants'): Picture[] | undefined {
    return texture && this.#pictures[`${texture}${kind}` as TextureName];
  }

  #paintBackdrop(brush: Brush, { columns, rows }: GroundMap, plots: Plot[], beat: number): void {
    const { size } = this;
    const { Backdrop, Empty } = this.#pictures;
    if (!Backdrop) {
      // Under ground it is not animated, since those cells are not repainted.
      for (const { column, row, cover } of plots)
        brush.drawImage(this.#fitted.get('Empty', cover ? 0 : beat % Empty.length), column * size, row * size);
      return;
    }
    const picture = Backdrop[beat % Backdrop.length];
    const shape = picture.width / picture.height;
    const width = Math.min(WIDEST_BACKDROP, Math.max(columns, rows * shape));
    const height = width / shape;
    const [left, top] = [Math.min(0, (columns - width) / 2), Math.min(0, (rows - height) / 2)];
    const [first, last] = [plots[0], plots[plots.length - 1]];
    const [wide, high] = [Math.round(width * size), Math.round(height * size)];
    // High quality takes four times as long. At low quality, a shrunken patch would not match its neighbours.
    brush.imageSmoothingQuality = wide < picture.width ? 'medium' : 'low';
    for (let down = Math.floor((first.row - top) / height); down * height < last.row + 1 - top; down++) {
      for (let across = Math.floor((first.column - left) / width); across * width < last.column + 1 - left; across++) {
        brush.save();
        brush.translate(Math.round(left * size) + (across + 0.5) * wide, Math.round(top * size) + (down + 0.5) * high);
        brush.scale(across % 2 ? -1 : 1, down % 2 ? -1 : 1);
        brush.drawImage(picture, -wide / 2, -high / 2, wide, high);
        brush.restore();
      }
    }
  }

  /** What lies under the masses: the shadow of ground that has no edges, and grass in a wall's rounded corner. */
  #paintFooting(brush: Brush, land: GroundMap, { column, row, cover, corners }: Plot): void {
    const { size } = this;
    const at = (across: number, down: number): RequiredTexture | undefined =>
      textureOf(coverAt(land, column + across, row + down));
    if (!cover) {
      const [above, left] = [at(0, -1), at(-1, 0)].map((texture) => texture && !this.#extra(texture, 'Edges'));
      const depth = Math.round(size / 8);
      brush.fillStyle = 'rgba(4, 2, 10, 0.4)';
      if (above) brush.fillRect(column * size, row * size, size, depth);
      if (left)
        brush.fillRect(
          column * size,
          row * size + (above ? depth : 0),
          Math.round(depth * 0.6),
          size - (above ? depth : 0),
        );
    } else if (this.#extra(textureOf(cover), 'Edges')) {
      const side = Math.ceil(size * CORNER);
      for (const [i, [across, down]] of QUARTERS.entries()) {
        if (corners[i] !== LONE || (at(across, 0) !== 'Grass' && at(0, down) !== 'Grass')) continue;
        const [x, y] = [across < 0 ? 0 : size - side, down < 0 ? 0 : size - side];
        brush.drawImage(this.#fitted.get('Grass'), x, y, side, side, column * size + x, row * size + y, side, side);
      }
    }
  }

  #paintSurface(brush: Brush, texture: RequiredTexture, { column, row, cover, corners }: Plot, beat: number): void {
    const { size } = this;
    const [plain, variants] = [this.#pictures[texture], this.#extra(texture, 'Variants')];
    const picture =
      variants && roll(-column, row, 10) < VARIED
        ? this.#fitted.get(`${texture}Variants` as TextureName, roll(column, row, variants.length))
        : this.#fitted.get(texture, beat % plain.length);
    const isRounded = corners.includes(LONE) && this.#extra(texture, 'Edges');
    if (isRounded) {
      brush.save();
      brush.beginPath();
      brush.roundRect(
        column * size,
        row * size,
        size,
        size,
        corners.map((kind) => (kind === LONE ? CORNER * size : 0)),
      );
      brush.clip();
    }
    brush.drawImage(picture, column * size, row * size);
    if (isRounded) brush.restore();
    if (cover !== 'bed') return;
    this.#hollow ??= paintHollow(size);
    brush.drawImage(this.#hollow, column * size, row * size);
  }

  #paintEdges(brush: Brush, texture: RequiredTexture, { column, row, corners }: Plot): void {
    const frames = this.#extra(texture, 'Edges');
    if (!frames) return;
    const [size, margin, half] = [this.size, this.#margin, this.size >> 1];
    const set = 4 * roll(row, column, Math.floor(frames.length / 4) || 1);
    for (const [i, [across, down]] of QUARTERS.entries()) {
      const kind = corners[i];
      if (kind === NO_EDGE || set + kind >= frames.length) continue;
      // An edge sticks out only where there is no neighbour to carry it on.
      const [beside, over] = [kind === ROW ? 0 : margin, kind === COLUMN ? 0 : margin];
      const [x, width] = across < 0 ? [-beside, half + beside] : [half, size - half + beside];
      const [y, height] = down < 0 ? [-over, half + over] : [half, size - half + over];
      const picture = this.#fitted.get(`${texture}Edges` as TextureName, set + kind, size + 2 * margin);
      brush.drawImage(picture, x + margin, y + margin, width, height, column * size + x, row * size + y, width, height);
    }
  }

  /** Deepens the inside of a mass unevenly: one pixel for each point where four cells meet, stretched smoothly. */
  #paintDepth(brush: Brush, land: GroundMap, { left, top, right, bottom }: Area): void {
    let pixels: ImageData | undefined;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const around = QUARTERS.map(([across, down]) => coverAt(land, x + (across - 1) / 2, y + (down - 1) / 2));
        const [first, ...others] = around.map(textureOf);
        if (!this.#extra(first, 'Edges') || others.some((texture) => texture !== first)) continue;
        pixels ??= brush.createImageData(right - left + 1, bottom - top + 1);
        const depth = 0.22 + 0.11 * Math.sin(x * 0.9 + 2 * Math.sin(y * 0.7)) + roll(x, y, 6) / 100;
        pixels.data.set([22, 10, 60, 255 * depth], 4 * ((y - top) * pixels.width + x - left));
      }
    }
    if (!pixels) return;
    const shade = createContext(pixels.width, pixels.height);
    shade.putImageData(pixels, 0, 0);
    const { size } = this;
    // This keeps the colours rich, where plain shade would grey them.
    Object.assign(brush, { imageSmoothingQuality: 'low', globalCompositeOperation: 'overlay' });
    brush.drawImage(
      shade.canvas,
      (left - 0.5) * size,
      (top - 0.5) * size,
      shade.canvas.width * size,
      shade.canvas.height * size,
    );
  }
}

function paintHollow(size: number): Picture {
  return paintCanvas(size, size, (brush) => {
    const shade = brush.createRadialGradient(size / 2, size / 2, size * 0.25, size / 2, size / 2, size * 0.53);
    shade.addColorStop(0, 'rgba(12, 6, 28, 0.6)');
    shade.addColorStop(1, 'rgba(12, 6, 28, 0)');
    brush.fillStyle = shade;
    brush.fillRect(0, 0, size, size);
  });
}
