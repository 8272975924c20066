import { createRandom } from '../random.ts';
import { type BubbleGame, randomColours, startGame } from './game.ts';
import type { StyleName } from './styles.ts';

export const SIZE_NAMES = ['10x16', '11x12', '15x15'] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

/** Games are numbered from 1 to this. */
export const MAX_GAME_NUMBER = 999_999_999;

/** These three fix a board, and the columns that will come in, for ever. */
export interface Deal {
  readonly number: number;
  readonly style: StyleName;
  readonly size: SizeName;
}

export function numberedGame({ number, style, size }: Deal): BubbleGame {
  const [columns, rows] = size.split('x').map(Number);
  return randomGame(columns, rows, style, number);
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
