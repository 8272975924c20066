import * as v from 'valibot';
import { createRandom } from '../random.ts';
import { type Board, type Cell, COLOUR_COUNTS, type ColourCount } from './board.ts';
import { clearableBoard } from './clearable.ts';
import { type BubbleGame, randomColours, startGame } from './game.ts';
import { GRADE_NAMES, GRADES, type GradeName, numberedPuzzle, type Puzzle } from './puzzles.ts';
import { STYLE_NAMES, STYLES, type StyleName } from './styles.ts';

/** Columns by rows. */
export type Size = `${number}x${number}`;

/** The sizes of a classic game. A custom game has any within `SIDES`. */
export const SIZE_NAMES = ['10x16', '11x12', '15x15'] as const;
export const SIDES = { min: 2, max: 30 };

/** Games are numbered from 1 to this. */
export const MAX_GAME_NUMBER = 999_999_999;

/** A game that is played for points. */
export interface ScoredVariant {
  readonly style: StyleName;
  readonly size: Size;
  /** Five if left out. */
  readonly colours?: ColourCount;
  /** The board is made so that it can be cleared. Only in a style that `canPromiseClear`. */
  readonly clearable?: boolean;
}

/** A puzzle is played in the standard style, to clear the board. */
export type Variant = ScoredVariant | { readonly style: 'puzzle'; readonly grade: GradeName };

/** Identifies one board and its incoming columns, the same in every release. */
export type Deal = Variant & { readonly number: number };

const gameNumber = v.pipe(v.number(), v.check(isGameNumber));
const dealSchema = v.union([
  v.pipe(
    v.object({
      number: gameNumber,
      style: v.picklist(STYLE_NAMES),
      size: v.custom<Size>(isSize),
      colours: v.optional(v.picklist(COLOUR_COUNTS)),
      clearable: v.optional(v.boolean()),
    }),
    v.check(({ style, clearable }) => !clearable || canPromiseClear(style)),
  ),
  v.object({ number: gameNumber, style: v.literal('puzzle'), grade: v.picklist(GRADE_NAMES) }),
]);

/** The board that a saved game or a friend's line names, if this version can deal it. It is quick, and deals nothing. */
export function readDeal(fields: unknown): Deal | undefined {
  return v.is(dealSchema, fields) ? dealOf(fields, fields.number) : undefined;
}

/** Copies only the fields that identify a board, and leaves out those that have their usual value. */
export function dealOf(variant: Variant, number: number): Deal {
  if (variant.style === 'puzzle') return { number, style: variant.style, grade: variant.grade };
  const { style, size, colours = 5, clearable } = variant;
  return { number, style, size, ...(colours < 5 && { colours }), ...(clearable && { clearable }) };
}

export function isGameNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_GAME_NUMBER;
}

function isSize(size: unknown): boolean {
  if (typeof size !== 'string' || !/^[1-9]\d?x[1-9]\d?$/.test(size)) return false;
  return Object.values(sidesOf(size as Size)).every((side) => side >= SIDES.min && side <= SIDES.max);
}

export function isCustom(variant: Variant): boolean {
  if (variant.style === 'puzzle') return false;
  const { size, colours = 5, clearable = false } = variant;
  return colours < 5 || clearable || !SIZE_NAMES.some((name) => name === size);
}

/** A board is built by undoing pops, which takes no account of rows that slide or columns that come in. */
export function canPromiseClear(style: StyleName): boolean {
  return !STYLES[style].refills && !STYLES[style].shifts;
}

export function numberedGame(deal: Deal): BubbleGame {
  if (deal.style === 'puzzle') return startGame(numberedPuzzle(deal.grade, deal.number).board, 'standard');
  if (deal.clearable) return startGame(numberedClearable(deal).board, deal.style, 0, deal.colours);
  const { columns, rows } = sidesOf(deal.size);
  return randomGame(columns, rows, deal.style, deal.number, deal.colours);
}

/** Moves that clear the board, if the deal promises that it can be done. */
export function promisedClear(deal: Deal): readonly Cell[] | undefined {
  if (deal.style === 'puzzle') return numberedPuzzle(deal.grade, deal.number).solution;
  return deal.clearable ? numberedClearable(deal).solution : undefined;
}

/** A cache, because starting a game asks several times, and a large board takes a frame or two. */
let latest: { key: string; puzzle: Puzzle } | undefined;

function numberedClearable({ size, colours = 5, number }: ScoredVariant & { number: number }): Puzzle {
  const key = `${size} ${colours} ${number}`;
  if (latest?.key !== key) latest = { key, puzzle: clearableBoard(sidesOf(size), colours, createRandom(number)) };
  return latest.puzzle;
}

export function sizeOf(variant: Variant): Size {
  return variant.style === 'puzzle' ? `${GRADES[variant.grade].side}x${GRADES[variant.grade].side}` : variant.size;
}

export function sidesOf(size: Size): Pick<Board, 'columns' | 'rows'> {
  const [columns, rows] = size.split('x').map(Number);
  return { columns, rows };
}

/** A full board of two cells or more, dealt again until it has a move. */
export function randomGame(
  columns: number,
  rows: number,
  style: StyleName,
  seed: number,
  colours: ColourCount = 5,
): BubbleGame {
  const random = createRandom(seed);
  for (;;) {
    const cells = randomColours(random, columns * rows, colours);
    const game = startGame({ columns, rows, cells }, style, random.seed, colours);
    if (!game.over) return game;
  }
}
