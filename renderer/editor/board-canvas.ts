import { useMemo } from 'preact/hooks';
import type { Board } from '../../shared/caves/appearance.ts';
import type { CaveColours } from '../../shared/caves/colours.ts';
import type { Rows } from '../../shared/caves/editing/drawing.ts';
import { blockOf, editorOf, inspect } from '../../shared/caves/editing/editors.ts';
import type { Block, EditedLevel, LevelEditor } from '../../shared/caves/editing/level-editor.ts';
import { coloursOf } from '../../shared/caves/level.ts';
import { useApp } from '../app.ts';
import { BoardPainter } from '../caves/view/board-painter.ts';
import { FittedPictures } from '../caves/view/fitted-pictures.ts';
import { type Area, grown } from '../caves/view/ground-map.ts';
import { type Brush, createContext, paintCanvas } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';

/** With more cells in sight, joining each to its neighbours takes too long, and they are too small to show it. */
const MOST_JOINED_CELLS = 1300;
const LEAST_BADGED_SIZE = 12;

const painters = new WeakMap<Pictures, Map<string, BoardPainter>>();
const MOST_PAINTERS = 12;

/** Shared, because a painter has to scale each picture before it can use it. */
export function painterFor(pictures: Pictures, size: number, colours?: CaveColours): BoardPainter {
  const [known, key] = [painters.get(pictures) ?? new Map<string, BoardPainter>(), JSON.stringify([size, colours])];
  const painter = known.get(key) ?? new BoardPainter(new FittedPictures(pictures, size, colours));
  known.delete(key);
  painters.set(pictures, known.set(key, painter));
  if (known.size > MOST_PAINTERS) known.delete([...known.keys()][0]);
  return painter;
}

/** For cells `size` device pixels wide, in the look and the colours that the level would be played in. */
export function useBoardCanvas(edited: EditedLevel, size: number): BoardCanvas {
  const { pictures, settings } = useApp();
  const [editor, { level }] = [editorOf(edited), inspect(edited)];
  const colours = level && coloursOf(level, settings.value);
  const create = (): BoardCanvas => new BoardCanvas(editor, painterFor(pictures.value, size, colours));
  return useMemo(create, [editor, pictures.value, size, JSON.stringify(colours)]);
}

/** Cells outside `area` are left empty, so that they cost nothing. */
function boardOf(editor: LevelEditor, rows: Rows, { left, top, right, bottom }: Area): Board {
  const columns = rows[0].length;
  const looks = Array(columns * rows.length).fill(editor.blocks[0].look);
  for (let row = Math.max(0, top); row < Math.min(rows.length, bottom); row++) {
    for (let column = Math.max(0, left); column < Math.min(columns, right); column++)
      looks[row * columns + column] = blockOf(editor, rows[row][column]).look;
  }
  return { columns, rows: rows.length, looks };
}

/** Paints the part of a board that is in sight, so that its cost does not grow with the board. */
class BoardCanvas {
  readonly #editor: LevelEditor;
  readonly #painter: BoardPainter;
  readonly #size: number;
  /** The board without its badges, which is painted again only round what changes. */
  readonly #brush = createContext(1, 1);
  readonly #tiles = new Map<string, Uint32Array>();
  readonly #badges = new Map<string, HTMLCanvasElement>();
  #shown?: { board: Board; place: string };

  constructor(editor: LevelEditor, painter: BoardPainter) {
    this.#editor = editor;
    this.#painter = painter;
    this.#size = painter.size;
  }

  paint(rows: Rows, area: Area, mostJoined = MOST_JOINED_CELLS): HTMLCanvasElement {
    const [columns, height] = [area.right - area.left, area.bottom - area.top];
    const place = JSON.stringify([area, rows.length, rows[0].length]);
    if (place !== this.#shown?.place) {
      Object.assign(this.#brush.canvas, { width: columns * this.#size, height: height * this.#size });
      this.#shown = undefined;
    }
    if (columns * height > mostJoined) this.#paintTiles(rows, area);
    else {
      // A cell's look depends on those up to three cells away.
      const board = boardOf(this.#editor, rows, grown(area, 3));
      this.#brush.setTransform(1, 0, 0, 1, -area.left * this.#size, -area.top * this.#size);
      this.#painter.paint(this.#brush, board, this.#shown?.board, area);
      this.#shown = { board, place };
    }
    return this.#brush.canvas;
  }

  /** `brush` shows `area`. */
  paintBadges(brush: Brush, rows: Rows, { left, top, right, bottom }: Area): void {
    const size = this.#size;
    for (let row = top; row < bottom && size >= LEAST_BADGED_SIZE; row++) {
      for (let column = left; column < right; column++) {
        const { badge } = blockOf(this.#editor, rows[row][column]);
        if (!badge) continue;
        if (!this.#badges.has(badge)) this.#badges.set(badge, paintBadge(badge, size));
        brush.drawImage(this.#badges.get(badge) as HTMLCanvasElement, (column - left) * size, (row - top) * size);
      }
    }
  }

  /** Copies pixels, which for thousands of tiny cells is many times faster than drawing each. */
  #paintTiles(rows: Rows, { left, top, right, bottom }: Area): void {
    const size = this.#size;
    const image = this.#brush.createImageData((right - left) * size, (bottom - top) * size);
    const [pixels, { width }] = [new Uint32Array(image.data.buffer), image];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const tile = this.#tiles.get(rows[row][column]) ?? this.#tileOf(blockOf(this.#editor, rows[row][column]));
        const corner = ((row - top) * width + column - left) * size;
        for (let y = 0; y < size; y++)
          for (let x = 0; x < size; x++) pixels[corner + y * width + x] = tile[y * size + x];
      }
    }
    this.#brush.putImageData(image, 0, 0);
  }

  #tileOf({ char, look }: Block): Uint32Array {
    const brush = createContext(this.#size, this.#size);
    this.#painter.paint(brush, { columns: 1, rows: 1, looks: [look] });
    const tile = new Uint32Array(brush.getImageData(0, 0, this.#size, this.#size).data.buffer);
    this.#tiles.set(char, tile);
    return tile;
  }
}

/** A cell's worth of clear canvas, with the badge in its corner. */
export function paintBadge(badge: string, size: number): HTMLCanvasElement {
  const height = Math.max(10, size * 0.46);
  return paintCanvas(size, size, (brush) => {
    Object.assign(brush, { font: `800 ${height}px Baloo, sans-serif`, textAlign: 'right', lineJoin: 'round' });
    Object.assign(brush, { lineWidth: height / 3.5, strokeStyle: '#170e28', fillStyle: '#fff6e6' });
    const place = [size - height / 8, size - height / 5, size - height / 4] as const;
    brush.strokeText(badge, ...place);
    brush.fillText(badge, ...place);
  });
}
