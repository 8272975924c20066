import type { UnwinnableReason } from '../solver/solve.ts';

/** Why a position cannot be won, in a player's words. */
export const PROOFS: Readonly<Record<UnwinnableReason, string>> = {
  lost: 'The hero is lost.',
  heart: 'A heart has been destroyed.',
  exit: 'No exit is left.',
  unreachable: 'A heart or the exit is out of reach for good.',
  exhausted: 'Every possible way has been tried.',
};
