// Which ground lies in each cell, and how it joins its neighbours. Nothing here paints.
import type { RequiredTexture } from '../../../shared/asset-names.ts';
import { type Board, type BoardEvent, indexOfCell } from '../../../shared/caves/appearance.ts';

/** A `bed` is the grass behind something that lies buried. */
export type Cover = RequiredTexture | 'bed' | undefined;

export interface GroundMap {
  columns: number;
  rows: number;
  /** Row by row. */
  covers: readonly Cover[];
}

/** In cells. `right` and `bottom` are just outside it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The frames of an edges picture, and the lack of one. */
export const [LONE, ROW, COLUMN, CROSSING, NO_EDGE] = [0, 1, 2, 3, 4];
/** Clockwise from the top left. */
export const QUARTERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** A cell off the board counts as the nearest one on it, so that ground seems to go on past the edge. */
function nearest({ columns, rows }: Pick<GroundMap, 'columns' | 'rows'>, column: number, row: number): number {
  return Math.min(rows - 1, Math.max(0, row)) * columns + Math.min(columns - 1, Math.max(0, column));
}

export function coverAt(land: GroundMap, column: number, row: number): Cover {
  return land.covers[nearest(land, column, row)];
}

export function textureOf(cover: Cover): RequiredTexture | undefined {
  return cover === 'bed' ? 'Grass' : cover;
}

/** A thing is buried while it lies still, with grass round it and none of its sides bare. */
export function groundMapOf(board: Board, events: readonly BoardEvent[] = []): GroundMap {
  const { columns, rows, looks } = board;
  const isOpen = looks.map(({ layer, manner }) => layer === 'backdrop' || layer === 'blast' || manner === 'walks');
  for (const event of events) {
    if (event.type === 'moved') for (const cell of [event.from, event.to]) isOpen[indexOfCell(board, cell)] = true;
  }
  const covers = looks.map(({ layer, texture }, index): Cover => {
    if (layer === 'ground') return texture;
    // Grass behind a slope would hide that its corner is empty.
    if (isOpen[index] || texture.startsWith('Sloped')) return undefined;
    const near = (offsets: readonly (readonly number[])[]): number[] =>
      offsets.map(([across, down]) => nearest(board, (index % columns) + across, Math.floor(index / columns) + down));
    const grassIn = (cells: number[]): number => cells.filter((at) => looks[at].texture === 'Grass').length;
    const around = near(SIDES);
    const things = around.filter((at) => looks[at].layer === 'mover').length;
    // For a thing that lies among other things, grass at its corners counts too.
    const hasGrass = grassIn(around) >= 2 || (things >= 2 && grassIn([...around, ...near(QUARTERS)]) >= 3);
    const isBuried = hasGrass && !around.some((at) => isOpen[at]);
    return isBuried ? 'bed' : undefined;
  });
  return { columns, rows, covers };
}

/** The frame of its edges that each quarter of a cell needs. */
export function cornersOf(land: GroundMap, column: number, row: number): number[] {
  const own = textureOf(coverAt(land, column, row));
  const at = (across: number, down: number): Cover => textureOf(coverAt(land, column + across, row + down));
  // Grass joins up to every kind of wall.
  const joins = (cover: Cover): boolean => cover === own || (own === 'Grass' && cover !== undefined);
  return QUARTERS.map(([across, down]) => {
    const [beside, over] = [at(across, 0), at(0, down)];
    if (!joins(beside) || !joins(over)) return joins(beside) ? ROW : joins(over) ? COLUMN : LONE;
    return joins(at(across, down)) || (beside !== own && over !== own) ? NO_EDGE : CROSSING;
  });
}

export function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function overlap(a: Area, b: Area): Area | undefined {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

export function wholeOf({ columns, rows }: Pick<GroundMap, 'columns' | 'rows'>): Area {
  return { left: 0, top: 0, right: columns, bottom: rows };
}

/** The part of `area` to paint again, given which cells have changed: each one alters its neighbours' looks too. */
export function disturbed(land: GroundMap, area: Area, hasChanged: (index: number) => boolean): Area | undefined {
  const { left, top, right, bottom } = overlap(grown(area, 1), wholeOf(land)) ?? area;
  const box = { left: right, top: bottom, right: left, bottom: top };
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      if (!hasChanged(row * land.columns + column)) continue;
      [box.left, box.right] = [Math.min(box.left, column), Math.max(box.right, column + 1)];
      [box.top, box.bottom] = [Math.min(box.top, row), Math.max(box.bottom, row + 1)];
    }
  }
  return box.left < box.right ? overlap(grown(box, 1), area) : undefined;
}
