import type { Canvas } from '@napi-rs/canvas';
import { startOf } from '../../shared/caves/engines.ts';
import { coloursOf, type Pack } from '../../shared/caves/level.ts';
import { picture } from '../art/kit/brush.ts';
import { typeface } from '../art/kit/lettering.ts';
import { boardPainter, picturesOf } from './boards.ts';

const BOARDS_ACROSS = 5;
const BOARD = { width: 360, height: 216 };
const GAP = 16;
const HEADING_HEIGHT = 56;
const CAPTION_HEIGHT = 36;
/** Boards are painted at this many pixels a cell, and shrunk. */
const CELL_PIXELS = 36;

function heightOf({ levels }: Pack): number {
  return HEADING_HEIGHT + Math.ceil(levels.length / BOARDS_ACROSS) * (BOARD.height + CAPTION_HEIGHT);
}

/** Every level, with its name, in its pack's world. */
export async function drawContactSheet(packs: readonly Pack[]): Promise<Canvas> {
  const looks = await Promise.all(packs.map(({ theme }) => picturesOf(theme)));
  const width = GAP + BOARDS_ACROSS * (BOARD.width + GAP);
  const height = packs.reduce((sum, pack) => sum + heightOf(pack), GAP);
  return picture(width, height, 1, (brush) => {
    brush.fillStyle = '#1d1533';
    brush.fillRect(0, 0, width, height);
    for (const [index, pack] of packs.entries()) {
      const paint = boardPainter(looks[index], CELL_PIXELS);
      Object.assign(brush, { font: typeface(800, 32), fillStyle: '#ffc857' });
      brush.fillText([pack.name, pack.theme].filter(Boolean).join(' · '), GAP, HEADING_HEIGHT - 14);
      Object.assign(brush, { font: typeface(500, 19), fillStyle: '#fff6e6' });
      for (const [place, level] of pack.levels.entries()) {
        const x = GAP + (place % BOARDS_ACROSS) * (BOARD.width + GAP);
        const y = HEADING_HEIGHT + Math.floor(place / BOARDS_ACROSS) * (BOARD.height + CAPTION_HEIGHT);
        const board = paint(startOf(level).board(), coloursOf(level));
        const scale = Math.min(BOARD.width / board.width, BOARD.height / board.height);
        brush.drawImage(board, x, y, board.width * scale, board.height * scale);
        brush.fillText(`${level.number}. ${level.name}`, x, y + BOARD.height + 22);
      }
      brush.translate(0, heightOf(pack));
    }
  });
}
