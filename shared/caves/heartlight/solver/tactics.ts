import { nextBelow, type Random } from '../../../random.ts';
import { PARKING, PREPARING, STRIKING } from './carry-ways.ts';
import { ROUTE_STYLES } from './routes.ts';

/** The settings of one attempt. No one choice suits most caves, but some choice suits each, so attempts vary them. */
export interface Tactics {
  // Which steps a position offers.
  /** Seeds the order of steps. */
  salt: number;
  /** How many cells further a step may be and still be tried first. */
  disorder: number;
  /** See `Routes.plan`. */
  routeStyle: number;
  /** Whether digging far from any loose block counts as a step. */
  digsAnywhere: boolean;
  /** The least promising purpose for which a block may be carried, or undefined to carry none. */
  carries: number | undefined;
  /** Whether single pushes and digs are left out while the cave is still. */
  onlyCarries: boolean;
  /** Whether the free hearts are taken all at once or not at all. */
  harvests: boolean;

  // Which positions are kept.
  /** Whether the hero always waits for the cave to come to rest, unless that loses. */
  patient: boolean;
  /** Whether to drop a still position that differs from an earlier one only in the hero's place and far-off grass. */
  skipsRepeats: boolean;

  // How groups share the turns.
  /** What the remaining hearts add to the distance from a win: nothing, 1 each, or 1 each plus their penalties. */
  hearts: 'ignored' | 'counted' | 'penalised';
  /** How strongly groups that look near a win are favoured. */
  greed: number;
  // What else tells groups apart, besides hearts, obstacles and bombs.
  groupsByRoom: boolean;
  groupsByZone: boolean;
  groupsByShutHearts: boolean;
  /** Whether a position in motion joins the group that waiting would bring it to. */
  looksAhead: boolean;

  // What puts a position further back in its group.
  motionPenalty: number;
  retryPenalty: number;
  /** Whether the hero standing somewhere new makes a position new. */
  followsHero: boolean;
  notesSurroundings: boolean;
  /** Whether a dug cell counts as new again whenever the blocks are in different places. */
  digsAfresh: boolean;
  /** How many times less a newly dug cell counts than a block in a new place. */
  diggingDiscount: number;
}

/** Nearest thing first, which gives the most direct wins in easy caves. */
export const PLAIN_TACTICS: Tactics = {
  salt: 0,
  disorder: 1,
  routeStyle: 0,
  digsAnywhere: false,
  carries: undefined,
  onlyCarries: false,
  harvests: false,
  patient: false,
  skipsRepeats: false,
  hearts: 'counted',
  greed: 12,
  groupsByRoom: false,
  groupsByZone: false,
  groupsByShutHearts: false,
  looksAhead: true,
  motionPenalty: 64,
  retryPenalty: 4,
  followsHero: false,
  notesSurroundings: true,
  digsAfresh: false,
  diggingDiscount: 4,
};

export function drawTactics(random: Random): Tactics {
  const oneOf = <const T>(...choices: T[]): T => choices[nextBelow(random, choices.length)];
  return {
    salt: nextBelow(random, 2 ** 30),
    disorder: oneOf(1, 8, 30, 30, 60),
    routeStyle: oneOf(0, 1, 2, 2, nextBelow(random, ROUTE_STYLES)),
    digsAnywhere: oneOf(false, true),
    carries: oneOf(STRIKING, PREPARING, PREPARING, PREPARING, PREPARING, PARKING, PARKING),
    onlyCarries: oneOf(false, true),
    harvests: oneOf(false, true),
    patient: oneOf(false, true),
    skipsRepeats: oneOf(false, true, true),
    hearts: oneOf('ignored', 'penalised', 'penalised'),
    greed: oneOf(0, 1, 3, 3, 8),
    groupsByRoom: oneOf(false, true),
    groupsByZone: oneOf(false, true),
    groupsByShutHearts: oneOf(false, true),
    looksAhead: oneOf(false, true),
    motionPenalty: oneOf(16, 64, 200),
    retryPenalty: oneOf(0.25, 1, 4),
    followsHero: oneOf(false, true, true),
    notesSurroundings: oneOf(false, true),
    digsAfresh: oneOf(false, true),
    diggingDiscount: oneOf(1, 4),
  };
}
