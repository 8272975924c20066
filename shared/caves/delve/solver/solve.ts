import type { Failure, SearchLimits } from '../../hints/hints.ts';
import type { CaveDefinition } from '../cave-definition.ts';
import { copyGame, type Game, isHatched, outcomeOf } from '../game.ts';
import { tick } from '../tick.ts';
import { likenessOf } from './guide.ts';
import { proveLoss } from './proofs.ts';
import { Route } from './route.ts';
import { Search } from './search.ts';

const PROGRESS_MS = 100;
/** The turns of a search between two looks at the clock. */
const BATCH = 4;
/** With a known win, this many batches keep near to it for each one that searches afresh. */
const GUIDED_BATCHES = 3;

/** Searches for a win from `start`, which it leaves as it was. `known` are wins of the same game, from any position. */
export function findWin(
  cave: CaveDefinition,
  start: Game,
  known: readonly Route[],
  limits: SearchLimits,
): Route | Failure {
  const { now, onProgress } = limits;
  const [began, budget] = [now(), limits.seconds * 1000];
  const game = copyGame(start);
  let reason = proveLoss(cave, game);
  if (reason) return { status: 'unwinnable', reason };
  // Until a hero has hatched, all moves are alike.
  while (
    outcomeOf(game) === 'playing' &&
    !(game.hatched && isHatched(game.cells[game.focus])) &&
    !game.cells.some(isHatched)
  ) {
    if (now() - began > budget) return { status: 'unknown' };
    tick(game, '.');
  }
  reason = proveLoss(cave, game);
  if (reason) return { status: 'unwinnable', reason: reason === 'lost' ? 'exhausted' : reason };
  const winWith = (moves: string): Route | undefined => Route.of(start, '.'.repeat(game.tick - start.tick) + moves);
  if (outcomeOf(game) === 'won') return winWith('') ?? { status: 'unknown' };

  const likenesses = known
    .map((route) => likenessOf(route, game))
    .sort((one, other) => one.difference - other.difference);
  for (const { route, index } of likenesses) {
    const rests = [route.movesBefore(index).length, game.tick - route.start.tick].map((ticks) =>
      route.moves.slice(ticks),
    );
    const win = winWith(rests[0]) ?? winWith(rests[1]);
    if (win) return win;
  }

  const fresh = new Search(game);
  const guided = likenesses.length > 0 ? new Search(game, likenesses[0]) : undefined;
  let reportAt = PROGRESS_MS;
  for (let batch = 1, spent = 0; spent < budget; batch++, spent = now() - began) {
    if (spent >= reportAt) {
      reportAt = spent + PROGRESS_MS;
      onProgress?.({ fraction: spent / budget, positions: fresh.positions + (guided?.positions ?? 0) });
    }
    const search = guided && batch % (GUIDED_BATCHES + 1) !== 0 ? guided : fresh;
    for (let turn = 0; turn < BATCH; turn++) {
      const moves = search.advance();
      const win = moves === undefined ? undefined : winWith(moves);
      if (win) return win;
    }
  }
  return { status: 'unknown' };
}
