// What a player can dig, collect, open or switch.
import { wakeAll } from '../awake.ts';
import { DIAMOND, DIRT, EARTH, elementOf, FALLING, FRESH, has, type Kind, OPEN, SPACE } from '../elements.ts';
import { type Game, secondsLeft } from '../game.ts';
import { type Heading, isStraight } from '../grid.ts';
import { type CaveScan, collect, put } from './scan.ts';

/** The biter switch goes round from one less than this to 0. */
const BITER_DELAYS = 4;

type Change = (game: Game, phase: number) => Partial<Game>;

const PICKUPS: Partial<Record<Kind, Change>> = {
  sweet: () => ({ sweetEaten: true }),
  diamondKey: () => ({ diamondsFreed: true }),
  key: ({ keys }, number) => ({ keys: keys.with(number, keys[number] + 1) }),
  skeleton: ({ skeletons }) => ({ skeletons: skeletons + 1 }),
  hammer: () => ({ hasHammer: true }),
};

const SWITCHES: Partial<Record<Kind, Change>> = {
  flySwitch: ({ fliesBackwards }) => ({ fliesBackwards: !fliesBackwards }),
  wallSwitch: ({ wallsSwapped }) => ({ wallsSwapped: !wallsSwapped }),
  biterSwitch: ({ biterDelay }) => ({ biterDelay: biterDelay + 1 === BITER_DELAYS ? 0 : biterDelay + 1 }),
  replicatorSwitch: ({ replicatorsOn }) => ({ replicatorsOn: !replicatorsOn }),
  beltPowerSwitch: ({ beltsOn }) => ({ beltsOn: !beltsOn }),
  beltDirectionSwitch: ({ beltsReversed }) => ({ beltsReversed: !beltsReversed }),
};

/** Returns what the thing leaves in its cell, which is mostly space, or nothing if it cannot be taken. */
export function take(scan: CaveScan, at: number, heading: Heading): number | undefined {
  const { game, setup, cells, events } = scan;
  const cell = cells[at];
  if (has(cell, OPEN)) return SPACE;
  if (cell & FRESH || has(cell, FALLING)) return undefined;
  const { kind, phase } = elementOf(cell);
  const [pickUp, flip] = [PICKUPS[kind], SWITCHES[kind]];
  if (has(cell, EARTH) || kind === 'edibleBrick' || kind === 'edibleSteel') {
    events?.push({ type: 'dug', at });
  } else if (kind === 'diamond' || kind === 'flyingDiamond') {
    collect(scan, at);
  } else if (kind === 'openExit') {
    game.player = 'exited';
    scan.exit = at;
  } else if (kind === 'door' && game.keys[phase] > 0) {
    game.keys = game.keys.with(phase, game.keys[phase] - 1);
    events?.push({ type: 'unlocked', at });
  } else if (pickUp) {
    Object.assign(game, pickUp(game, phase));
    events?.push({ type: 'pickedUp', at, cell });
    if (kind === 'skeleton') collect(scan, at, setup.skeletonWorth);
  } else if (kind === 'clock') {
    takeClock(scan, at);
    return DIRT;
  } else if (flip) {
    Object.assign(game, flip(game, phase));
    wakeAll(game);
    events?.push({ type: 'switched', at });
    return cell;
  } else if (kind === 'gravitySwitch' && game.gravitySwitchArmed && isStraight(heading)) {
    game.gravitySwitchArmed = false;
    game.nextGravity = heading;
    game.gravityCountdown = setup.gravityDelay * setup.second;
    events?.push({ type: 'switched', at });
    return cell;
  } else {
    return undefined;
  }
  return SPACE;
}

/** As in GDash, a clock that is wound past the most that it can show goes round. */
function takeClock({ game, setup, events }: CaveScan, at: number): void {
  const before = secondsLeft(game);
  game.clock += setup.clockBonus * setup.second;
  if (game.clock > setup.mostTime * setup.second) game.clock -= setup.mostTime * setup.second;
  events?.push({ type: 'clockTaken', at, seconds: Math.max(0, secondsLeft(game)) - before });
}

export function trappedDiamondTurn(scan: CaveScan, place: number): void {
  if (!scan.game.diamondsFreed) return;
  put(scan, place, DIAMOND);
  scan.events?.push({ type: 'transformed', at: place });
}
