// Moving, turning and resizing what has been drawn.
import type { Cell } from '../appearance.ts';
import { heroOf, type Palette, type Rows, withoutHero } from './drawing.ts';
import type { Block, Region } from './level-editor.ts';

export type Turn = 'mirrored' | 'flipped';

export function copyOf(rows: Rows, { column, row, columns, rows: height }: Region): string[] {
  return rows.slice(row, row + height).map((text) => text.slice(column, column + columns));
}

export function cleared(palette: Palette, rows: Rows, region: Region): string[] {
  return stamped(palette, rows, Array(region.rows).fill(palette.blocks[0].char.repeat(region.columns)), region);
}

/** `piece` laid on the board with its top left corner `at`. A hero in it replaces the board's, if there can be only one. */
export function stamped(palette: Palette, rows: Rows, piece: Rows, at: Cell): string[] {
  const fitting = piece.slice(0, rows.length - at.row).map((text) => text.slice(0, rows[0].length - at.column));
  const movesHero = !palette.allowsManyHeroes && fitting.some((text) => text.includes(heroOf(palette)));
  return (movesHero ? withoutHero(palette, rows) : rows).map((text, row) => {
    const part = fitting[row - at.row];
    return part ? text.slice(0, at.column) + part + text.slice(at.column + part.length) : text;
  });
}

/** Where a piece lies if it is put `at` a cell and then pushed back onto the board. */
export function placed(rows: Rows, piece: Rows, at: Cell): Region {
  const [columns, height] = [Math.min(piece[0].length, rows[0].length), Math.min(piece.length, rows.length)];
  const column = Math.max(0, Math.min(at.column, rows[0].length - columns));
  return { column, row: Math.max(0, Math.min(at.row, rows.length - height)), columns, rows: height };
}

/** Blocks that face a way turn with it. */
export function turned({ blocks }: Palette, rows: Rows, turn: Turn): string[] {
  const partners = new Map(blocks.map((block) => [block.char, block[turn]]));
  const grid = rows.map((row) => [...row].map((char) => partners.get(char) ?? char));
  return (turn === 'flipped' ? grid.reverse() : grid.map((row) => row.reverse())).map((row) => row.join(''));
}

/** What leaves at one edge comes in at the other, so nothing is lost. */
export function shifted(rows: Rows, across: number, down: number): string[] {
  return [...rows.slice(-down), ...rows.slice(0, -down)].map((row) => row.slice(-across) + row.slice(0, -across));
}

/** The last column and row move with the edges, so that a border stays whole. New cells are ground. */
export function resized({ blocks }: Palette, rows: Rows, columns: number, height: number): string[] {
  const ground = blocks[1].char;
  const inner = rows.slice(0, -1).slice(0, height - 1);
  // An edge is carried on in its commonest block, which is never a lone exit or hero in it.
  const [left, right] = [0, -1].map((side) => commonest(rows.map((row) => row.at(side) ?? ground)));
  while (inner.length < height - 1) inner.push(left + ground.repeat(rows[0].length - 2) + right);
  return [...inner, rows[rows.length - 1]].map((text, row) => {
    const filler = row === 0 || row === height - 1 ? commonest([...text]) : ground;
    return text.slice(0, Math.min(text.length, columns) - 1).padEnd(columns - 1, filler) + text.at(-1);
  });
}

function commonest(chars: string[]): string {
  const counts = new Map<string, number>();
  for (const char of chars) counts.set(char, (counts.get(char) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

/** A piece of another kind of level. Each block becomes the one that looks the same, or else an empty cell. */
export function converted(from: Palette, to: Palette, piece: Rows): string[] {
  if (from === to) return [...piece];
  const isLike = (a: Block, b: Block): boolean => (a.role ?? a.look.texture) === (b.role ?? b.look.texture);
  const chars = new Map(from.blocks.map((block) => [block.char, to.blocks.find((other) => isLike(block, other))]));
  return piece.map((row) => [...row].map((char) => (chars.get(char) ?? to.blocks[0]).char).join(''));
}
