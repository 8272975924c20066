import { nextBelow, type Random } from '../../random.ts';
import { ROUTE_STYLES } from './routes.ts';

/** The settings of one attempt. No one choice suits most caves, but some choice suits each, so attempts vary them. */
export interface Tactics {
  /** Seeds the order of steps. */
  salt: number;
  /** How many cells further a step may be and still be tried first. */
  disorder: number;
  /** Whether digging far from any loose block counts as a step. */
  digsAnywhere: boolean;
  /** See `Routes.plan`. */
  routeStyle: number;
  /** What a heart still to collect adds to the distance from a win, where an obstacle adds 1. */
  heartWeight: number;
  /** How strongly groups that look near a win are favoured. */
  greed: number;
  // What else tells groups apart, besides hearts, obstacles and bombs.
  groupsByRoom: boolean;
  groupsByZone: boolean;
  groupsByShutHearts: boolean;
  /** Whether a position in motion joins the group that waiting would bring it to. */
  looksAhead: boolean;
  /** Whether a position one tick from rest is kept as well as the one at rest. */
  keepsLastTick: boolean;
  // What puts a position further back in its group.
  motionPenalty: number;
  retryPenalty: number;
  commonFactPenalty: number;
  commonLayoutPenalty: number;
  /** Whether the hero standing somewhere new makes a position new. */
  followsHero: boolean;
  notesSurroundings: boolean;
  /** How many times less a newly dug cell counts than a block in a new place. */
  diggingDiscount: number;
}

/** Nearest thing first, which gives the most direct wins in easy caves. */
export const PLAIN_TACTICS: Tactics = {
  salt: 0,
  disorder: 1,
  digsAnywhere: false,
  routeStyle: 0,
  heartWeight: 1,
  greed: 12,
  groupsByRoom: false,
  groupsByZone: false,
  groupsByShutHearts: false,
  looksAhead: true,
  keepsLastTick: false,
  motionPenalty: 64,
  retryPenalty: 4,
  commonFactPenalty: 4,
  commonLayoutPenalty: 2,
  followsHero: false,
  notesSurroundings: true,
  diggingDiscount: 4,
};

export function drawTactics(random: Random): Tactics {
  const oneOf = <T>(...choices: T[]): T => choices[nextBelow(random, choices.length)];
  return {
    salt: nextBelow(random, 2 ** 30),
    disorder: oneOf(1, 8, 30, 30, 60),
    digsAnywhere: oneOf(false, false, true),
    routeStyle: oneOf(0, 1, nextBelow(random, ROUTE_STYLES), nextBelow(random, ROUTE_STYLES)),
    heartWeight: oneOf(0, 1),
    greed: oneOf(1, 1, 4, 4, 12),
    groupsByRoom: oneOf(false, true),
    groupsByZone: oneOf(false, true),
    groupsByShutHearts: oneOf(false, false, true),
    looksAhead: oneOf(false, true),
    keepsLastTick: oneOf(false, true),
    motionPenalty: oneOf(0, 16, 64, 200),
    retryPenalty: oneOf(1, 4),
    commonFactPenalty: oneOf(4, 16),
    commonLayoutPenalty: oneOf(0, 2),
    followsHero: oneOf(false, true, true),
    notesSurroundings: oneOf(false, true, true),
    diggingDiscount: oneOf(1, 4),
  };
}
