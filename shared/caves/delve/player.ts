// The player, from his inbox to the exit.
import { BOULDER, cellsOfKind, DIAMOND, DIRT, elementOf, PLAYER, SPACE } from './elements.ts';
import { happens } from './generators.ts';
import { beside, type Direction, LEFT, RIGHT } from './grid.ts';
import { directionOf, isSnap } from './moves.ts';
import { type CaveScan, collect, explode, look, put, step } from './scan.ts';

const OPEN_EXITS = cellsOfKind('openExit');

export function inboxTurn(scan: CaveScan, place: number): void {
  seePlayer(scan, place);
  // Every second inbox may open only on even ticks, and the others only on odd ticks.
  const isItsBeat = (scan.game.tick + scan.inboxes++) % 2 === 0;
  if (!scan.game.hatched || !isItsBeat) return;
  stageTurn(scan, place);
  scan.events?.push({ type: 'hatched', at: place });
}

export function birthTurn(scan: CaveScan, place: number): void {
  seePlayer(scan, place);
  stageTurn(scan, place);
}

export function closedExitTurn(scan: CaveScan, place: number): void {
  if (scan.game.gateOpen) stageTurn(scan, place);
}

export function stageTurn(scan: CaveScan, place: number): void {
  put(scan, place, elementOf(scan.cells[place]).next);
}

export function playerTurn(scan: CaveScan, place: number): void {
  const { game, move } = scan;
  if (game.doomed) {
    explode(scan, place);
    return;
  }
  seePlayer(scan, place);
  if (game.player !== 'exited') game.player = 'alive';
  const direction = directionOf(move);
  if (direction === undefined) return;
  if (isSnap(move)) scan.events?.push({ type: 'snapped', at: place, direction });
  const target = beside(scan.setup, place, direction);
  if (!take(scan, place, target, direction)) return;
  if (isSnap(move)) {
    scan.cells[target] = SPACE;
  } else {
    step(scan, place, direction, PLAYER);
    if (game.focus === place) game.focus = target;
  }
}

function seePlayer({ game, setup }: CaveScan, place: number): void {
  if (game.unseenTicks > 0 || setup.follows === 'last') game.focus = place;
  game.unseenTicks = 0;
}

/** Digs, collects or pushes what is at `target`, and returns whether the player can move there. */
function take(scan: CaveScan, place: number, target: number, direction: Direction): boolean {
  const cell = scan.cells[target];
  if (cell === BOULDER) return push(scan, place, target, direction);
  if (cell === DIRT) scan.events?.push({ type: 'dug', at: target });
  else if (cell === DIAMOND) collect(scan, target);
  else if (OPEN_EXITS.includes(cell)) {
    scan.game.player = 'exited';
    scan.exit = target;
  } else return cell === SPACE;
  return true;
}

function push(scan: CaveScan, place: number, boulder: number, direction: Direction): boolean {
  if ((direction !== LEFT && direction !== RIGHT) || look(scan, boulder, direction) !== SPACE) return false;
  if (!happens(scan.game.twister, scan.setup.pushChance)) {
    scan.events?.push({ type: 'strained', at: place, direction });
    return false;
  }
  step(scan, boulder, direction, BOULDER);
  scan.events?.push({ type: 'pushed', at: boulder });
  return true;
}
