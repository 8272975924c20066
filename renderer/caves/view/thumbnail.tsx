import type { VNode } from 'preact';
import type { Board } from '../../../shared/caves/appearance.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { Painting } from '../../ui/painting.tsx';
import { devicePixelsOf } from '../../ui/rems.ts';
import { BoardPicture } from './board-picture.ts';

/** A board, with enough pixels to be shown `rems` wide. It is painted again only for other pictures or another `board`. */
export function Thumbnail({ pictures, board, rems }: { pictures: Pictures; board: Board; rems: number }): VNode {
  const width = devicePixelsOf(rems);
  return (
    <Painting
      class="thumbnail"
      paint={() => new BoardPicture(pictures, width).paint(board)}
      inputs={[pictures, board, width]}
    />
  );
}
