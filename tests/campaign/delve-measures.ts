import { copyGame, formatBoard, type Game, hasPlayer, outcomeOf } from '../../shared/caves/delve/game.ts';
import { beside, DIRECTIONS } from '../../shared/caves/delve/grid.ts';
import { playMoves } from '../../shared/caves/delve/play.ts';

/** About a quarter of a second. */
const HESITATION = '..';
/** About a second. Creatures keep moving, so after that a late player would look again and pick a new moment. */
const BLIND_TICKS = 8;

/** Holding a key is one press. */
function pressesOf(moves: string): RegExpExecArray[] {
  return [...moves.matchAll(/([^.])\1*/g)];
}

function longestRun(flags: readonly boolean[]): number {
  let run = 0;
  return Math.max(0, ...flags.map((flag) => (run = flag ? run + 1 : 0)));
}

export function survives(game: Game, moves: string): boolean {
  const after = playMoves(copyGame(game), moves);
  return outcomeOf(after) === 'won' || (hasPlayer(after) && !after.dollHurt);
}

/** The most key presses in a row that kill the player if they come late. */
export function longestRush(start: Game, moves: string): number {
  const game = copyGame(start);
  const rushed = pressesOf(moves).map(({ index }) => {
    playMoves(game, moves.slice(game.tick, index));
    return !survives(game, HESITATION + moves.slice(index, index + BLIND_TICKS));
  });
  return longestRun(rushed);
}

/** The most key presses in a row that follow the one before without a hesitation. */
export function longestFlurry(moves: string): number {
  return longestRun(pressesOf(moves).map(({ index }) => !moves.endsWith(HESITATION, index)));
}

/** Walls, slime and dolls, and then doors, boxes, acid, teleporters, weak steel, switches and pots. */
const OBSTACLES = 'wWMsxveFGĄąĆ#%*E[ġp';

/** What walking can reach at best: as if stones, flies and falling hearts gave way, and nothing else ever did. */
export function onFoot(game: Game): { hearts: number; exit: boolean } {
  const board = formatBoard(game);
  const reached = new Set([game.focus]);
  for (const place of reached) {
    for (const next of DIRECTIONS.map((direction) => beside(game.setup, place, direction))) {
      if (!OBSTACLES.includes(board[next])) reached.add(next);
    }
  }
  const chars = [...reached].map((place) => board[place]);
  return { hearts: chars.filter((char) => char === 'd').length, exit: chars.some((char) => 'XH'.includes(char)) };
}
