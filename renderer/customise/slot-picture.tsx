import type { VNode } from 'preact';
import { FILLING_TEXTURES, type RequiredTexture, withItsExtras } from '../../shared/asset-names.ts';
import type { Colour } from '../../shared/bubbles/board.ts';
import type { CellAppearance } from '../../shared/caves/appearance.ts';
import { useApp } from '../app.ts';
import { LOOKS, paintBubble, paintWell } from '../bubbles/view/paint.ts';
import { BoardPicture } from '../caves/view/board-picture.tsx';
import { type Picture, paintCanvas, scaleSharply } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';
import { paintBackdrop } from '../graphics/scenery.ts';
import { Painting } from '../ui/painting.tsx';
import type { PictureSlot } from './slots.ts';

const ICON_PIXELS = 120;
const SCENE_PIXELS = 560;
/** Grass, Brick, the Player, a Heart, and X for the block that is being changed. */
const SCENE = ['GG   B', 'G X  H', 'GGGBBB'];
const GROUND_SCENE = ['XX   X', 'X P  H', 'XXXXBB'];
const BLOCKS: Record<string, RequiredTexture> = { G: 'Grass', B: 'Wall', P: 'Player', H: 'Heart', ' ': 'Empty' };

function colourOf(name: PictureSlot): Colour | undefined {
  const colour = LOOKS.findIndex(({ texture }) => texture === name);
  return colour < 0 ? undefined : (colour as Colour);
}

/** What a slot looks like now. */
export function SlotIcon({ name }: { name: PictureSlot }): VNode {
  const pictures = useApp().pictures.value;
  const colour = colourOf(name);
  function paint(): HTMLCanvasElement {
    if (colour !== undefined) return paintBubble(pictures, { colour, shapes: false }, ICON_PIXELS);
    if (name === 'Backdrop') return paintCanvas(ICON_PIXELS, ICON_PIXELS, (brush) => paintBackdrop(brush, pictures));
    return scaleSharply((pictures[name] ?? pictures.Empty)[0], ICON_PIXELS);
  }
  return (
    <span class="picture" aria-hidden="true">
      <Painting paint={paint} inputs={[pictures, name]} />
    </span>
  );
}

/** A small scene, with `frame` in place of the slot's picture. */
export function paintScene(inUse: Pictures, name: PictureSlot, frame: Picture | undefined): HTMLCanvasElement {
  // Neither of these shows on a board.
  if (frame instanceof HTMLCanvasElement && (name === 'Surround' || name === 'Accent')) return frame;
  const pictures = { ...inUse };
  if (frame) {
    for (const extra of withItsExtras(name)) delete pictures[extra];
    pictures[name] = [frame];
  }
  if (name.startsWith('Bubble')) return paintBubbles(pictures, colourOf(name));
  const isBlock = name !== 'Backdrop' && name !== 'Empty';
  const rows = isBlock && FILLING_TEXTURES.includes(name) ? GROUND_SCENE : SCENE;
  const looks = [...rows.join('')].map((char): CellAppearance => {
    const texture = BLOCKS[char] ?? (isBlock ? (name as RequiredTexture) : 'Player');
    return {
      texture,
      layer: texture === 'Empty' ? 'backdrop' : FILLING_TEXTURES.includes(texture) ? 'ground' : 'mover',
    };
  });
  return new BoardPicture(pictures, SCENE_PIXELS).paint({ columns: rows[0].length, rows: rows.length, looks });
}

function paintBubbles(pictures: Pictures, chosen: Colour | undefined): HTMLCanvasElement {
  const size = Math.round(SCENE_PIXELS / 6);
  return paintCanvas(6 * size, 3 * size, (brush) => {
    paintWell(brush, pictures);
    const bubbles = LOOKS.map((_, colour) => paintBubble(pictures, { colour: colour as Colour, shapes: false }, size));
    for (const [at, char] of [...'01xx233xx1402341x0'].entries())
      brush.drawImage(bubbles[char === 'x' ? (chosen ?? 4) : Number(char)], (at % 6) * size, Math.floor(at / 6) * size);
  });
}
