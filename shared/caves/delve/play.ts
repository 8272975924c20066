// Whole games at once, for the command line and for checking stored replays.
import type { CaveDefinition } from './cave-definition.ts';
import { formatBoard, type Game, heartsLeft, type Outcome, outcomeOf, rowsOf, scoreOf } from './game.ts';
import type { Move } from './moves.ts';
import { type StartOptions, startGame } from './start.ts';
import { tick } from './tick.ts';

export interface Figures {
  outcome: Outcome;
  heartsLeft: number;
  score: number;
  millisecondsLeft: number;
}

/** Plays in place, stopping at a win or a loss. `moves` must have passed `isMoveString`. */
export function playMoves(game: Game, moves: string, onTick?: (game: Game) => void): Game {
  for (const move of moves) {
    if (outcomeOf(game) !== 'playing') break;
    tick(game, move as Move);
    onTick?.(game);
  }
  return game;
}

export function figuresOf(game: Game): Figures {
  return { outcome: outcomeOf(game), heartsLeft: heartsLeft(game), score: scoreOf(game), millisecondsLeft: game.clock };
}

export function startRows(cave: CaveDefinition, options?: StartOptions): string[] {
  return rowsOf(startGame(cave, options));
}

/** What `heartbreaker replay` reports. A frame is the board after a tick. */
export function replay(cave: CaveDefinition, moves: string, options?: StartOptions): Figures & { frames: string[] } {
  const frames: string[] = [];
  const game = playMoves(startGame(cave, options), moves, (played) => frames.push(formatBoard(played)));
  return { ...figuresOf(game), frames };
}
