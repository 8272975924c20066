import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import { LEVEL_BLOCKS } from '../../shared/caves/blocks.ts';
import { COLUMNS, ROWS } from '../../shared/caves/grid.ts';
import type { Pack } from '../../shared/caves/level.ts';

const TEXTURES = Object.fromEntries(LEVEL_BLOCKS.map(({ char, look }) => [char, look.texture]));
const BOARDS_ACROSS = 5;
const GAP = 16;
const HEADING_HEIGHT = 40;
const CAPTION_HEIGHT = 32;
const PNG_RGB = 2;

interface Label {
  text: string;
  x: number;
  y: number;
  size: number;
}

interface Layout {
  width: number;
  height: number;
  labels: Label[];
  boards: { rows: readonly string[]; x: number; y: number }[];
}

/** A PNG of every level, with its name, at `tile` pixels a cell. */
export function drawContactSheet(packs: readonly Pack[], textureFolder: string, tile: number): Buffer {
  const layout = layOut(packs, tile);
  const sheet = drawLabels(layout);
  const tiles = new Map(Object.entries(TEXTURES).map(([char, name]) => [char, drawTile(textureFolder, name, tile)]));
  for (const { rows, x, y } of layout.boards) {
    for (const [row, chars] of rows.entries()) {
      for (const [column, char] of [...chars].entries()) {
        PNG.bitblt(tiles.get(char) as PNG, sheet, 0, 0, tile, tile, x + column * tile, y + row * tile);
      }
    }
  }
  // Tiles repeat exactly, which deflate finds best in unfiltered rows.
  return PNG.sync.write(sheet, { colorType: PNG_RGB, filterType: 0, deflateStrategy: 0 });
}

function layOut(packs: readonly Pack[], tile: number): Layout {
  const across = COLUMNS * tile + GAP;
  const down = ROWS * tile + CAPTION_HEIGHT;
  const layout: Layout = { width: GAP + BOARDS_ACROSS * across, height: 0, labels: [], boards: [] };
  for (const pack of packs) {
    const top = layout.height + HEADING_HEIGHT;
    layout.labels.push({ text: pack.name, x: GAP, y: top - 10, size: 22 });
    for (const [index, { name, number, rows }] of pack.levels.entries()) {
      const x = GAP + (index % BOARDS_ACROSS) * across;
      const y = top + Math.floor(index / BOARDS_ACROSS) * down;
      layout.boards.push({ rows, x, y });
      layout.labels.push({ text: `${number}. ${name}`, x, y: y + ROWS * tile + 19, size: 15 });
    }
    layout.height = top + Math.ceil(pack.levels.length / BOARDS_ACROSS) * down;
  }
  return layout;
}

function drawLabels({ width, height, labels }: Layout): PNG {
  const texts = labels.map(({ text, x, y, size }) => {
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<text x="${x}" y="${y}" font-size="${size}">${escaped}</text>`;
  });
  const lettering = `<g fill="#241c33" font-family="DejaVu Sans, Verdana, sans-serif">${texts.join('')}</g>`;
  return rasterise(width, height, `<rect width="100%" height="100%" fill="#f4efe6"/>${lettering}`);
}

function drawTile(folder: string, name: string, size: number): PNG {
  const layers = [TEXTURES[' '], name].map((layer) => {
    const data = readFileSync(join(folder, `${layer}.png`), 'base64');
    return `<image width="${size}" height="${size}" href="data:image/png;base64,${data}"/>`;
  });
  return rasterise(size, size, layers.join(''));
}

function rasterise(width: number, height: number, content: string): PNG {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
  const renderer = new Resvg(svg, { font: { loadSystemFonts: content.includes('<text') } });
  return PNG.sync.read(renderer.render().asPng());
}
