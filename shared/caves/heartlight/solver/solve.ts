import type { Progress, SearchLimits, SolveResult, UnwinnableReason } from '../../hints/hints.ts';
import { type Cave, destroyedGoal } from '../cave.ts';
import { playMoves } from '../play.ts';
import type { RuleSet } from '../rule-set.ts';
import { estimateOf } from './estimate.ts';
import { ExhaustiveSearch } from './exhaustive.ts';
import { Explorer } from './explore.ts';
import { rearrange } from './rearrange.ts';
import { shorten } from './shorten.ts';

export interface SolveProgress extends Progress {
  fewestHeartsLeft: number;
}

export interface SolveOptions extends Omit<SearchLimits, 'onProgress'> {
  onProgress?: (progress: SolveProgress) => void;
}

const PROGRESS_MS = 100;
/** The rest of the time is reserved for shortening a win that is found late. */
const SEARCH_SHARE = 0.98;
const POLISH_MS = 600;
// The work done between two checks of the clock. It takes a millisecond or two, mostly in the explorer.
const EXHAUSTIVE_BATCH = 6;
const EXPLORER_BATCH = 16;
/** If the explorer runs out of things to try, the cave is small, so the exhaustive search gets larger batches. */
const PROVING_BATCH = 200;

/** Searches for a win from `start`, which it leaves as it was. */
export function solveCave(rules: RuleSet, start: Cave, options: SolveOptions): SolveResult {
  if (start.outcome === 'won') return { status: 'solved', moves: '' };
  const reason = plainLoss(start);
  if (reason) return { status: 'unwinnable', reason };

  const { now, onProgress } = options;
  const began = now();
  const budget = options.seconds * 1000;
  const exhaustive = new ExhaustiveSearch(rules, start);
  const explorer = new Explorer(rules, start);
  let reportAt = PROGRESS_MS;
  for (let spent = 0; spent < budget * SEARCH_SHARE; spent = now() - began) {
    if (spent >= reportAt) {
      reportAt = spent + PROGRESS_MS;
      const positions = exhaustive.seen + explorer.seen;
      onProgress?.({ fraction: spent / budget, positions, fewestHeartsLeft: explorer.fewestHeartsLeft });
    }
    const batch = explorer.isExhausted ? PROVING_BATCH : EXHAUSTIVE_BATCH;
    const win = exhaustive.advance(batch) ?? explorer.advance(EXPLORER_BATCH);
    if (win !== undefined) {
      const moves = typeof win === 'string' ? win : polish(rules, start, win, now, began + budget);
      if (playMoves(rules, start, moves).outcome === 'won') return { status: 'solved', moves };
    } else if (exhaustive.provedLost) {
      return { status: 'unwinnable', reason: 'exhausted' };
    }
  }
  return { status: 'unknown' };
}

function plainLoss(cave: Cave): UnwinnableReason | undefined {
  if (cave.outcome === 'lost') return 'lost';
  return destroyedGoal(cave) ?? (estimateOf(cave) ? undefined : 'unreachable');
}

/** The exhaustive search's wins are already the shortest. The explorer's are lists of steps, with detours to remove. */
function polish(rules: RuleSet, start: Cave, plan: number[], now: () => number, deadline: number): string {
  const began = now();
  const time = Math.min(deadline - began, POLISH_MS);
  const moves = rearrange(rules, start, plan, () => now() < began + time / 2);
  return shorten(rules, start, moves, () => now() < began + time);
}
