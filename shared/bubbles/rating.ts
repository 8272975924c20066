// A game is rated against simple players on the same board. They are seeded and not timed, so friends get the same stars.
import { createRandom, nextBelow, type Random } from '../random.ts';
import type { Colour } from './board.ts';
import { collapse } from './collapse.ts';
import { type BubbleGame, randomColumn } from './game.ts';
import { byteOf, countColours, emptyGrid, toGrid } from './grid.ts';
import { groupBuffer, listGroups, takeGroup } from './groups.ts';
import { STYLES } from './styles.ts';

export const MOST_STARS = 5;

/** Each player plays about this many bubbles' worth of games, so that a large board is rated as quickly as a small one. */
const BUBBLES_PLAYED = 3200;
const MOST_GAMES = 20;
/** With few colours, new columns can keep a game going for ever. */
const MOVES_PER_CELL = 2;
/** A puzzle that ends with this few bubbles was nearly cleared. */
const NEARLY_CLEARED = 4;

/**
 * The scores that earn the second to the fifth star. They are the average of popping at random, the average of saving the
 * commonest colour for last, halfway between those two, and the best game of either player.
 */
export function starScores(start: BubbleGame): number[] {
  const games = Math.min(MOST_GAMES, Math.ceil(BUBBLES_PLAYED / start.board.cells.length));
  const counts = countColours(toGrid(start.board));
  const random = createRandom(1);
  const [careless, careful] = [undefined, counts.indexOf(Math.max(...counts)) as Colour].map((saved) =>
    Array.from({ length: games }, () => playOut(start, saved, random)),
  );
  const [low, high] = [careless, careful].map((scores) => scores.reduce((sum, score) => sum + score) / games);
  return [low, (low + high) / 2, high, Math.max(...careless, ...careful)].map(Math.floor).sort((a, b) => a - b);
}

/** Finishing earns one star, and clearing the board one more than the score does. */
export function starsForScore(score: number, isCleared: boolean, scores: readonly number[]): number {
  return Math.min(MOST_STARS, 1 + scores.filter((needed) => score >= needed).length + Number(isCleared));
}

export function starsForPuzzle(left: number, { hinted, rewound }: { hinted: boolean; rewound: boolean }): number {
  if (left > 0) return left <= NEARLY_CLEARED ? 2 : 1;
  return MOST_STARS - Number(hinted) - Number(rewound);
}

/** Pops groups at random, but those of the `saved` colour only when there is no other. */
function playOut(start: BubbleGame, saved: Colour | undefined, random: Random): number {
  const [grid, scratch, style] = [toGrid(start.board), emptyGrid(start.board), STYLES[start.style]];
  const group = groupBuffer(grid);
  const columns = createRandom(start.seed);
  let { nextColumn, score } = start;
  const supply = (): number[] => {
    const bytes = nextColumn.map(byteOf);
    nextColumn = randomColumn(columns, grid.rows, start.colours);
    return bytes;
  };
  for (let moves = 0; moves < MOVES_PER_CELL * group.length; moves++) {
    const open = listGroups(grid, scratch, group);
    if (open.length === 0) break;
    const others = saved === undefined ? open : open.filter((index) => grid.cells[index] !== byteOf(saved));
    const choices = others.length > 0 ? others : open;
    const size = takeGroup(grid, choices[nextBelow(random, choices.length)], group);
    collapse(grid, group, size, style, supply);
    score += style.popPoints(size);
  }
  return score + style.endPoints(countColours(grid));
}
