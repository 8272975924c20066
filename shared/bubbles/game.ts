import { createRandom, nextBelow, type Random } from '../random.ts';
import { type Board, type Cell, type Colour, type ColourCount, colourAt, PALETTES } from './board.ts';
import { collapse } from './collapse.ts';
import { byteOf, cellAtIndex, countColours, type Grid, indexOf, toBoard, toGrid } from './grid.ts';
import { findPair, groupBuffer, takeGroup } from './groups.ts';
import { STYLES, type StyleName } from './styles.ts';

/** Stored with saved moves. Raise it if the same number and moves could ever give another game. */
export const BUBBLE_RULES_VERSION = 1;

/** Plain data that is never changed, so it can be kept in a history or posted to a worker. */
export interface BubbleGame {
  readonly style: StyleName;
  readonly board: Board;
  /** Once the game is over, this includes the style's final bonus or penalty. */
  readonly score: number;
  readonly over: boolean;
  /** The column that comes in next, from the bottom up; empty in styles that bring none. */
  readonly nextColumn: readonly Colour[];
  /** The generator of the columns after that, which the player cannot see. */
  readonly seed: number;
  /** How many colours those columns have. */
  readonly colours: ColourCount;
}

export function startGame(board: Board, style: StyleName, seed = 0, colours: ColourCount = 5): BubbleGame {
  const random = createRandom(seed);
  const nextColumn = STYLES[style].refills ? randomColumn(random, board.rows, colours) : [];
  return { style, ...standing(toGrid(board), style, 0), nextColumn, seed: random.seed, colours };
}

/** The bubbles that a move on `cell` would pop: none for a lone bubble, an empty cell or one off the board. */
export function groupAt(board: Board, cell: Cell): Cell[] {
  if (colourAt(board, cell) === null) return [];
  const grid = toGrid(board);
  const group = groupBuffer(grid);
  const size = takeGroup(grid, indexOf(grid, cell), group);
  return size < 2 ? [] : Array.from(group.subarray(0, size), (index) => cellAtIndex(grid, index));
}

/** The game after a move, or the very same game if there is no group at `cell`. This is the step for a `History`. */
export function pop(game: BubbleGame, cell: Cell): BubbleGame {
  return popAndRefill(game, cell).game;
}

/** As `pop`, and also gives the columns that came in, in order, each from the bottom up. */
export function popAndRefill(game: BubbleGame, cell: Cell): { game: BubbleGame; incoming: (readonly Colour[])[] } {
  const incoming: (readonly Colour[])[] = [];
  if (colourAt(game.board, cell) === null) return { game, incoming };
  const grid = toGrid(game.board);
  const group = groupBuffer(grid);
  const size = takeGroup(grid, indexOf(grid, cell), group);
  if (size < 2) return { game, incoming };

  const { style, colours } = game;
  const random = createRandom(game.seed);
  let { nextColumn } = game;
  collapse(grid, group, size, STYLES[style], () => {
    const column = nextColumn;
    incoming.push(column);
    nextColumn = randomColumn(random, grid.rows, colours);
    return column.map(byteOf);
  });
  const score = game.score + STYLES[style].popPoints(size);
  return { game: { style, ...standing(grid, style, score), nextColumn, seed: random.seed, colours }, incoming };
}

export function randomColours(random: Random, length: number, colours: ColourCount): Colour[] {
  return Array.from({ length }, () => PALETTES[colours][nextBelow(random, colours)]);
}

export function randomColumn(random: Random, rows: number, colours: ColourCount): Colour[] {
  return randomColours(random, 1 + nextBelow(random, rows), colours);
}

function standing(grid: Grid, style: StyleName, score: number): Pick<BubbleGame, 'board' | 'score' | 'over'> {
  const over = findPair(grid) < 0;
  return { board: toBoard(grid), score: over ? score + STYLES[style].endPoints(countColours(grid)) : score, over };
}
