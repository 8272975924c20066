import { nextBelow, type Random } from '../../../random.ts';
import { copyGame, type Game, isPlayer } from '../game.ts';
import type { Move } from '../moves.ts';
import { tick } from '../tick.ts';

const DODGES: readonly Move[] = ['.', '.', 'L', 'R', 'U', 'D'];
const MOST_DODGES = 3;
const LONGEST_RETREAT = 4;

/** Whether there is no point in playing on. The rules take some ticks longer to say so. */
export function isDoomed({ player, dollHurt, cells, focus }: Game): boolean {
  return player !== 'exited' && (player === 'died' || player === 'timeout' || dollHurt || !isPlayer(cells[focus]));
}

/** A few moves being tried from a position. Given `random`, it takes back the moves before a death and tries a dodge. */
export class Line {
  game: Game;
  readonly moves: Move[] = [];
  /** It has won, or died once too often. */
  isOver = false;
  readonly #start: Game;
  readonly #random?: Random;
  #dodges = 0;

  constructor(start: Game, random?: Random) {
    this.#start = start;
    this.#random = random;
    this.game = copyGame(start);
  }

  play(move: Move, times = 1): void {
    for (let count = 0; count < times && !this.isOver; count++) {
      tick(this.game, move);
      this.moves.push(move);
      if (isDoomed(this.game)) {
        this.#dodge();
        return;
      }
      this.isOver = this.game.player === 'exited';
    }
  }

  #dodge(): void {
    const random = this.#random;
    this.isOver = !random || this.#dodges++ === MOST_DODGES || this.game.player === 'timeout';
    if (!random || this.isOver) return;
    this.moves.length = Math.max(0, this.moves.length - 1 - nextBelow(random, LONGEST_RETREAT));
    this.game = copyGame(this.#start);
    for (const move of this.moves) tick(this.game, move);
    this.play(DODGES[nextBelow(random, DODGES.length)], 1 + nextBelow(random, 2));
  }
}
