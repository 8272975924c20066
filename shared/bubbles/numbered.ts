import { createRandom } from '../random.ts';
import { type BubbleGame, randomColours, startGame } from './game.ts';
import { GRADES, type GradeName, numberedPuzzle } from './puzzles.ts';
import type { StyleName } from './styles.ts';

export const SIZE_NAMES = ['10x16', '11x12', '15x15'] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

/** Games are numbered from 1 to this. */
export const MAX_GAME_NUMBER = 999_999_999;

export interface ClassicVariant {
  readonly style: StyleName;
  readonly size: SizeName;
}

/** A puzzle is played in the standard style, to clear the board. */
export type Variant = ClassicVariant | { readonly style: 'puzzle'; readonly grade: GradeName };

/** Identifies one board and its incoming columns, the same in every release. */
export type Deal = Variant & { readonly number: number };

export function numberedGame(deal: Deal): BubbleGame {
  if (deal.style === 'puzzle') return startGame(numberedPuzzle(deal.grade, deal.number).board, 'standard');
  const [columns, rows] = deal.size.split('x').map(Number);
  return randomGame(columns, rows, deal.style, deal.number);
}

/** As in `10x16`. */
export function sizeOf(variant: Variant): string {
  return variant.style === 'puzzle' ? `${GRADES[variant.grade].side}x${GRADES[variant.grade].side}` : variant.size;
}

/** A full board of two cells or more, dealt again until it has a move. */
export function randomGame(columns: number, rows: number, style: StyleName, seed: number): BubbleGame {
  const random = createRandom(seed);
  for (;;) {
    const cells = randomColours(random, columns * rows);
    const game = startGame({ columns, rows, cells }, style, random.seed);
    if (!game.over) return game;
  }
}
