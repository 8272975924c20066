import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Cell, cellAt, isSameCell } from '../../../shared/caves/appearance.ts';
import { pixelsOf } from '../../ui/rems.ts';
import { isInSight, type Sight, sightOf } from './camera.ts';
import type { Snapshot } from './snapshot.ts';

export interface BannerWords {
  kind: 'paused' | 'lost' | 'won' | 'warning' | 'note';
  title: string;
  detail?: string;
}

/** As shares of the picture's width and height. */
interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What it costs to cover a cell. */
const HERO_COST = 10_000;
const EXIT_COST = 1000;
const WAY_COST = 20;
const THING_COST = 4;
/** A banner moves aside only for more than this, so that it stays where the eye expects it. */
const MOVING_COST = 3;
const MARGIN = 0.025;
/** The top and bottom margins while an introduction is shown at either edge. */
const LINE_MARGIN = 0.1;
/** In a narrow window, the introduction takes more of the picture than that. */
const LINE_REMS = 2.6;
/** If the banner is taller than this share of the picture, it goes under the picture. */
const MOST_HEIGHT = 0.3;

interface Props {
  words: BannerWords | undefined;
  snapshot: Snapshot;
  sight: Sight;
  /** The cells of a hint. */
  way: readonly Cell[];
  hasIntroduction: boolean;
}

/** Words over the board, kept clear of the hero and the exit. */
export function Banner({ words, snapshot, sight, way, hasIntroduction }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const placed = useMemo<{ box?: Box }>(() => ({}), [JSON.stringify(words), hasIntroduction]);
  useLayoutEffect(() => {
    const [banner, view] = [element.current, { ...snapshot, sight }];
    if (!words || !banner) return;
    // It stays where it is until it covers something that matters. One under the picture has to follow its size.
    if (placed.box && placed.box.top < 1 && costOf(placed.box, view, []) < EXIT_COST) return;
    const { offsetWidth, offsetHeight } = banner.parentElement ?? banner;
    placed.box = placeBanner(
      banner.offsetWidth / offsetWidth,
      banner.offsetHeight / offsetHeight,
      view,
      way,
      hasIntroduction ? Math.max(LINE_MARGIN, pixelsOf(LINE_REMS) / offsetHeight) : MARGIN,
    );
    Object.assign(banner.style, { left: `${placed.box.left * 100}%`, top: `${placed.box.top * 100}%` });
  }, [placed, snapshot, Object.values(sight).map(Math.round).join()]);
  return (
    <div ref={element} class={`banner ${words?.kind ?? ''}`} role="status">
      {words && <strong>{words.title}</strong>}
      {words?.detail && <span>{words.detail}</span>}
    </div>
  );
}

type View = Pick<Snapshot, 'board' | 'hero'> & { sight?: Sight };

/** Of nine places, the one that hides least. The size is in shares of the picture. */
export function placeBanner(width: number, height: number, view: View, way: readonly Cell[], margin = MARGIN): Box {
  if (height > MOST_HEIGHT) return { left: (1 - width) / 2, top: 1 + height / 4, width, height };
  const places = [1 - margin - height, margin, (1 - height) / 2].flatMap((top, band) =>
    [(1 - width) / 2, MARGIN, 1 - MARGIN - width].map((left, side) => {
      const box = { left, top, width, height };
      return { box, cost: costOf(box, view, way) + MOVING_COST * (band + (side > 0 ? 2 : 0)) };
    }),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best)).box;
}

function costOf(box: Box, { board, hero, sight = sightOf(board) }: View, way: readonly Cell[]): number {
  let cost = WAY_COST * way.filter((cell) => covers(box, sight, cell)).length;
  for (const [index, { layer }] of board.looks.entries()) {
    const cell = cellAt(board, index);
    if (!covers(box, sight, cell)) continue;
    if (isSameCell(cell, hero)) cost += HERO_COST;
    else if (layer === 'exit') cost += EXIT_COST;
    else if (layer !== 'backdrop' && layer !== 'ground') cost += THING_COST;
  }
  return cost;
}

function covers({ left, top, width, height }: Box, sight: Sight, cell: Cell): boolean {
  const { columns, rows } = sight;
  const hidden = {
    left: sight.left + left * columns,
    top: sight.top + top * rows,
    columns: width * columns,
    rows: height * rows,
  };
  return isInSight(hidden, cell);
}
