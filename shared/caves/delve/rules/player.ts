// The player, from his inbox to the exit.
import { wakeAll } from '../awake.ts';
import { cellNamed, EXPLOSION, elementOf, HERO, has, PLAYER, SPACE } from '../elements.ts';
import { beside, type Heading, isStraight } from '../grid.ts';
import { headingOf, holdsFire } from '../moves.ts';
import { explode, stageTurn } from './blasts.ts';
import { teleport } from './machines.ts';
import { push } from './pushing.ts';
import { type CaveScan, put, putChar, step, write } from './scan.ts';
import { take } from './taking.ts';
import { launchRocket, layBomb, startHammer } from './tools.ts';

const TELEPORTER = cellNamed('TELEPORTER');
const POT = cellNamed('POT');
const STIRRING_PLAYER = cellNamed('GUYSTIRRING');
const BOMB_PLAYER = cellNamed('GUYBOMB');
/** Each weapon, and the player who carries it. */
const CARRIERS = new Map([
  [cellNamed('BOMB'), BOMB_PLAYER],
  [cellNamed('ROCKET_LAUNCHER'), cellNamed('GUYROCKETLAUNCER')],
]);

export function inboxTurn(scan: CaveScan, place: number): void {
  scan.game.unseenTicks = 0;
  // Every second inbox may open only on even ticks, and the others only on odd ticks.
  const isItsBeat = (scan.game.tick + scan.inboxes++) % 2 === 0;
  if (!scan.game.hatched || !isItsBeat) return;
  stageTurn(scan, place);
  scan.events?.push({ type: 'hatched', at: place });
}

export function birthTurn(scan: CaveScan, place: number): void {
  scan.game.unseenTicks = 0;
  stageTurn(scan, place);
}

export function closedExitTurn(scan: CaveScan, place: number): void {
  if (scan.game.gateOpen) stageTurn(scan, place);
}

export function playerTurn(scan: CaveScan, place: number): void {
  const { setup, cells, move, events } = scan;
  const heading = headingOf(move);
  if (!survives(scan, place) || heading === undefined) return;
  const isSnap = holdsFire(move);
  if (isSnap && startHammer(scan, place, heading)) return;
  if (isSnap) events?.push({ type: 'snapped', at: place, direction: heading });
  const target = beside(setup, place, heading);
  const carrier = CARRIERS.get(cells[target]);
  if (cells[target] === TELEPORTER) {
    teleport(scan, place, heading);
  } else if (isStraight(heading) && push(scan, place, heading)) {
    if (!isSnap) walk(scan, place, heading, PLAYER);
  } else if (carrier !== undefined) {
    events?.push({ type: 'pickedUp', at: target, cell: cells[target] });
    write(scan, target, SPACE);
    if (isSnap) put(scan, place, carrier);
    else walk(scan, place, heading, carrier);
  } else if (cells[target] === POT) {
    if (!isSnap) stir(scan, place, heading);
  } else {
    const remains = take(scan, target, heading);
    if (remains === undefined) return;
    if (remains !== SPACE) put(scan, target, remains);
    else if (isSnap) putChar(scan, target, setup.snapLeaves);
    else walk(scan, place, heading, PLAYER);
  }
}

/** With a bomb or a launcher. He cannot snap, and as in GDash he walks over whatever he takes, even a switch. */
export function armedPlayerTurn(scan: CaveScan, place: number): void {
  const { setup, cells, move } = scan;
  const heading = headingOf(move);
  if (!survives(scan, place) || heading === undefined) return;
  const player = cells[place];
  const target = beside(setup, place, heading);
  if (holdsFire(move)) (player === BOMB_PLAYER ? layBomb : launchRocket)(scan, place, heading);
  else if (cells[target] === TELEPORTER) teleport(scan, place, heading);
  else if ((isStraight(heading) && push(scan, place, heading)) || take(scan, target, heading) !== undefined) {
    walk(scan, place, heading, player);
  }
}

export function stirringPlayerTurn(scan: CaveScan, place: number): void {
  if (!survives(scan, place) || !holdsFire(scan.move)) return;
  put(scan, place, PLAYER);
  scan.game.gravityOff = false;
  wakeAll(scan.game);
  scan.game.gravitySwitchArmed = true;
  scan.events?.push({ type: 'switched', at: place });
}

export function hammeringPlayerTurn(scan: CaveScan, place: number): void {
  if (survives(scan, place) && scan.game.hammerCountdown === 0) put(scan, place, PLAYER);
}

/** How every player's turn begins. */
function survives(scan: CaveScan, place: number): boolean {
  const { game } = scan;
  if (game.doomed) {
    explode(scan, place);
    return false;
  }
  game.unseenTicks = 0;
  if (game.player !== 'exited') game.player = 'alive';
  return true;
}

/** The view goes with him at once, in case he dies before the tick is over. */
function walk(scan: CaveScan, place: number, heading: Heading, player: number): void {
  step(scan, place, heading, player);
  if (scan.game.focus === place) scan.game.focus = beside(scan.setup, place, heading);
}

function stir(scan: CaveScan, place: number, heading: Heading): void {
  const { game, setup } = scan;
  if (game.gravitySwitchArmed || game.skeletons < setup.potPrice) return;
  game.skeletons -= setup.potPrice;
  game.gravityOff = true;
  walk(scan, place, heading, STIRRING_PLAYER);
  scan.events?.push({ type: 'stirred', at: beside(setup, place, heading) });
}

/** The move `k`, before the scan. There is no blast, and other players live on. */
export function endTrackedPlayer(scan: CaveScan): void {
  const { player, trail } = scan.game;
  const at = trail[trail.length - 1];
  if (player !== 'alive' || !has(scan.cells[at], HERO)) return;
  scan.events?.push({ type: 'exploded', at, cell: elementOf(scan.cells[at]).cell });
  put(scan, at, EXPLOSION);
}
