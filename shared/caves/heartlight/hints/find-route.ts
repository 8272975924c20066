import type { Failure } from '../../hints/hints.ts';
import { HESITATION } from '../../hints/keys.ts';
import { type Cave, destroyedGoal } from '../cave.ts';
import type { RuleSet } from '../rule-set.ts';
import { type SolveOptions, solveCave } from '../solver/solve.ts';
import { guideOf, type Landmark } from './guide.ts';
import { RejoinSearch } from './rejoin-search.ts';
import { relaxTiming } from './relax-timing.ts';
import { Route } from './route.ts';

export type Guides = readonly (readonly Landmark[])[];

/** How long the rejoin search runs before the solver starts. It never gets more than half the time. */
const FIRST_REJOIN_MS = 700;
/** If the solver fails, the rejoin search resumes up to this share of the time, with a cap to limit its memory. */
const REJOIN_SHARE = 0.3;
const LONGEST_REJOIN_MS = 3000;
/** Once one known win has been reached, the others get this many sweeps more. */
const GRACE_SWEEPS = 3;
const RELAXING_MS = 400;
/** The share of that time for rejoining the known wins with a hesitation at every turn. */
const CALM_SHARE = 0.4;
/** The share of the time that is reserved for `relaxTiming`, in case a win is found late. */
const RELAXING_SHARE = 0.1;

/** A win from `cave` that a person can follow. */
export function findRoute(rules: RuleSet, cave: Cave, guides: Guides, options: SolveOptions): Route | Failure {
  const { now, seconds } = options;
  const deadline = now() + seconds * 1000;
  const found = findWin(rules, cave, guides, { ...options, seconds: seconds * (1 - RELAXING_SHARE) });
  if (!(found instanceof Route)) return found;
  let route = found;
  const end = Math.min(deadline, now() + RELAXING_MS);
  if (found.tight.length > 0) {
    const calmEnd = now() + (end - now()) * CALM_SHARE;
    const searches = guides.map((guide) => new RejoinSearch(rules, guide, cave, HESITATION));
    const calm = rejoin(rules, cave, searches, () => now() < calmEnd);
    if (calm && calm.cost < found.cost) route = calm;
  }
  const began = now();
  return began < end ? relaxTiming(route, () => (now() - began) / (end - began)) : route;
}

/** Any win from `cave`: by rejoining a known win if possible, and otherwise from the solver. */
export function findWin(rules: RuleSet, cave: Cave, guides: Guides, options: SolveOptions): Route | Failure {
  const { now } = options;
  const budget = options.seconds * 1000;
  const began = now();
  const hopeful = cave.outcome === 'playing' && !destroyedGoal(cave);
  const searches = hopeful ? guides.map((guide) => new RejoinSearch(rules, guide, cave)) : [];
  const known = rejoin(rules, cave, searches, () => now() < began + Math.min(FIRST_REJOIN_MS, budget / 2));
  if (known) return known;

  const spent = now() - began;
  const resumes = searches.some(({ isExhausted }) => !isExhausted);
  const keptBack = resumes ? Math.max(0, Math.min(budget * REJOIN_SHARE, LONGEST_REJOIN_MS) - spent) : 0;
  const result = solveCave(rules, cave, { ...options, seconds: (budget - spent - keptBack) / 1000 });
  if (result.status === 'solved') return routeAlong(rules, cave, result.moves) ?? { status: 'unknown' };
  if (result.status === 'unwinnable' || keptBack === 0) return result;
  return rejoin(rules, cave, searches, () => now() < began + budget) ?? result;
}

/** Following a win is the simplest way to turn its moves into keys. */
function routeAlong(rules: RuleSet, cave: Cave, moves: string): Route | undefined {
  if (moves === '') return Route.of(rules, cave, '');
  return rejoin(rules, cave, [new RejoinSearch(rules, guideOf(rules, cave, moves), cave)], () => false);
}

/** It always makes one sweep, even with no time left. That is enough for a position on a known win. */
function rejoin(rules: RuleSet, cave: Cave, searches: RejoinSearch[], hasTime: () => boolean): Route | undefined {
  const open = new Set(searches);
  let best: Route | undefined;
  let grace = GRACE_SWEEPS;
  do {
    for (const rejoin of open) {
      const [win] = rejoin.sweep();
      const route = win && Route.of(rules, cave, win.keys);
      if (route && (!best || route.cost < best.cost)) best = route;
      if (win || rejoin.isExhausted) open.delete(rejoin);
    }
  } while (open.size > 0 && hasTime() && (!best || grace-- > 0));
  return best;
}
