// Paints boards on Node with the game's own drawing code, which needs only a way to make canvases.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import { BoardPainter } from '../../renderer/caves/view/board-painter.ts';
import { FittedPictures } from '../../renderer/caves/view/fitted-pictures.ts';
import type { Brush } from '../../renderer/graphics/canvas.ts';
import type { Pictures } from '../../renderer/graphics/pictures.ts';
import { REQUIRED_TEXTURES, TEXTURE_FAMILIES } from '../../shared/asset-names.ts';
import type { Board } from '../../shared/caves/appearance.ts';
import type { CaveColours } from '../../shared/caves/colours.ts';
import { textureNamed } from '../../shared/file-kinds.ts';
import { BUILT_IN } from '../support/built-in.ts';

globalThis.document ??= { createElement: () => createCanvas(1, 1) } as unknown as Document;

async function readFolder(folder: string): Promise<Record<string, Canvas[]>> {
  const found: Record<string, Canvas[]> = {};
  for (const file of readdirSync(join(BUILT_IN, folder)).filter((name) => name.endsWith('.png'))) {
    const { name, strip = 1 } = textureNamed(file) ?? { name: file };
    const image = await loadImage(join(BUILT_IN, folder, file));
    found[name] = Array.from({ length: strip }, (_, index) => {
      const frame = createCanvas(image.width / strip, image.height);
      frame.getContext('2d').drawImage(image, -index * frame.width, 0);
      return frame;
    });
  }
  return found;
}

/** The pictures of a world, or the game's own, as the build has laid them out. */
export async function picturesOf(world?: string): Promise<Pictures> {
  const own = { ...(await readFolder('textures')), ...(await readFolder('worlds')) };
  const theme = world ? await readFolder(`worlds/${world}`) : {};
  for (const plain of REQUIRED_TEXTURES) if (theme[plain]) for (const name of TEXTURE_FAMILIES[plain]) delete own[name];
  return { ...own, ...theme } as unknown as Pictures;
}

export function boardPainter(pictures: Pictures, size: number): (board: Board, colours?: CaveColours) => Canvas {
  const fitted = new FittedPictures(pictures, size);
  return (board, colours) => {
    const canvas = createCanvas(board.columns * size, board.rows * size);
    new BoardPainter(fitted.inColours(colours)).paint(canvas.getContext('2d') as unknown as Brush, board);
    return canvas;
  };
}
