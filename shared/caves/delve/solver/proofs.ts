// The only grounds on which a cave is called impossible. Each holds whatever the player does.
import type { UnwinnableReason } from '../../hints/hints.ts';
import { type Cast, castFrom, makesHearts } from '../cast.ts';
import type { CaveDefinition } from '../cave-definition.ts';
import { cellsOfKind, elementOf, type Kind } from '../elements.ts';
import {
  copyGame,
  countKind,
  type Game,
  hasExit,
  hasPlayer,
  heartsLeft,
  isExit,
  isPlayer,
  outcomeOf,
} from '../game.ts';
import { beside, DIAGONALS, DIRECTIONS } from '../grid.ts';
import { MOVES, type Move, straightened } from '../moves.ts';
import { prospectsOf } from '../prospects.ts';
import { tick } from '../tick.ts';

/** Every line of play is tried for this many ticks. */
const LOOKAHEAD = 3;
const [STEEL] = cellsOfKind('steel');
/** With any of these about, steel may be changed or crossed. */
const STEEL_BREACHERS: readonly Kind[] = ['teleporter', 'doll', 'biter', 'acid', 'slime', 'hammer', 'workingHammer'];

export function proveLoss(cave: CaveDefinition, game: Game): UnwinnableReason | undefined {
  if (outcomeOf(game) === 'won') return undefined;
  const { cast, makesPlayers, makesExits } = prospectsOf(cave);
  const isLost = (later: Game): boolean => outcomeOf(later) === 'lost' || (!makesPlayers && !hasPlayer(later));
  if (isLost(game)) return game.tick === 0 ? 'hero' : 'lost';
  if (!makesExits) {
    if (!hasExit(game)) return 'exit';
    if (!makesPlayers && isSealed(game, cast)) return 'unreachable';
    if (game.hatched && !game.gateOpen && countKind(game.cells, 'openExit') === 0) {
      // Only the heart that meets the quota opens the gate, so a quota of none is never met.
      if (heartsLeft(game) === 0) return 'unreachable';
      if (lacksHearts(cave, game)) return 'quota';
    }
  }
  return outlasts(game, LOOKAHEAD, isLost) ? undefined : 'exhausted';
}

/** Whether steel stands between every player and every exit. */
function isSealed({ cells, setup }: Game, cast: Cast): boolean {
  if (STEEL_BREACHERS.some((kind) => cast.has(kind)) || cast.has('replicator')) return false;
  const headings = setup.diagonalMoves ? [...DIRECTIONS, ...DIAGONALS] : DIRECTIONS;
  const reached = new Set([...cells.keys()].filter((place) => isPlayer(cells[place])));
  for (const place of reached) {
    if (isExit(cells[place])) return false;
    for (const heading of headings) {
      const next = beside(setup, place, heading);
      if (cells[next] !== STEEL) reached.add(next);
    }
  }
  return true;
}

function lacksHearts({ settings }: CaveDefinition, game: Game): boolean {
  const { cells } = game;
  if (countKind(cells, 'diamond') + countKind(cells, 'flyingDiamond') >= heartsLeft(game)) return false;
  const kinds = new Set([...new Set(cells)].map((cell) => elementOf(cell).kind));
  if (game.magicWall === 'expired') kinds.delete('magicWall');
  if (game.hasHammer) kinds.add('hammer');
  return !makesHearts(castFrom(kinds, settings), settings);
}

function outlasts(game: Game, ticks: number, isLost: (game: Game) => boolean): boolean {
  if (outcomeOf(game) === 'won') return true;
  if (isLost(game)) return false;
  if (ticks === 0) return true;
  return ([...MOVES] as Move[]).some((move) => {
    if (!game.setup.diagonalMoves && straightened(move) !== move) return false;
    const next = copyGame(game);
    tick(next, move);
    return outlasts(next, ticks - 1, isLost);
  });
}
