import type { Cell, Colour } from '../board.ts';
import { cellAtIndex, countColours, toGrid } from '../grid.ts';
import { type Approach, beamSearch, type Clock, type Plan } from './beam.ts';
import type { Visible } from './position.ts';
import { USUAL_CHOICES } from './sweep.ts';

/** The colour and side matter more than beam width, so they compete. Each round gives fewer of them more time. */
const ROUNDS = [
  { approaches: 6, share: 0.05 },
  { approaches: 3, share: 0.1 },
  { approaches: 1, share: 0.22 },
];

/** The best game is then searched again from ever later moves, with more choices. The last try suits tiny boards. */
const RETRIES = [
  { kept: 0.4, choices: 5, share: 0.08 },
  { kept: 0.6, choices: 8, share: 0.06 },
  { kept: 0.75, choices: Infinity, share: 0.03 },
  { kept: 0, choices: Infinity, share: 0.01 },
];

/** With fewer milliseconds than this, one search does better than many short ones. */
const WORTH_SPLITTING = 100;

/** Moves to the end of the visible game, which must not be over. At least one search is finished, however late. */
export function planGame(game: Visible, clock: Clock, deadline: number): Cell[] {
  const grid = toGrid(game.board);
  const approaches = likelyApproaches(countColours(grid));
  const { moves } =
    deadline - clock.now() < WORTH_SPLITTING
      ? beamSearch(game, approaches[0], clock, deadline)
      : compete(game, approaches, clock, deadline);
  return moves.map((move) => cellAtIndex(grid, move));
}

function likelyApproaches(counts: readonly number[]): Approach[] {
  return counts
    .map((_, colour) => colour as Colour)
    .sort((a, b) => counts[b] - counts[a])
    .flatMap((favourite) =>
      [true, false].map((fromLeft) => ({ favourite, fromLeft, choices: USUAL_CHOICES, opening: [] })),
    );
}

function compete(game: Visible, approaches: Approach[], clock: Clock, deadline: number): Plan {
  const entrants = approaches.map((approach) => ({ approach, points: -Number.MAX_VALUE }));
  let best: Plan = { moves: [], points: -Infinity };
  let sharesLeft = 1;
  const attempt = (entrant: (typeof entrants)[number], share: number, changes?: Partial<Approach>): void => {
    const start = clock.now();
    if (start >= deadline && best.moves.length > 0) return;
    const until = start + (deadline - start) * Math.min(1, share / sharesLeft);
    sharesLeft -= share;
    const plan = beamSearch(game, { ...entrant.approach, ...changes }, clock, until);
    entrant.points = Math.max(entrant.points, plan.points);
    if (plan.points > best.points) best = plan;
  };
  for (const round of ROUNDS) {
    for (const entrant of entrants.slice(0, round.approaches)) attempt(entrant, round.share);
    entrants.sort((a, b) => b.points - a.points);
  }
  for (const { kept, choices, share } of RETRIES) {
    attempt(entrants[0], share, { choices, opening: best.moves.slice(0, Math.floor(best.moves.length * kept)) });
  }
  return best;
}
