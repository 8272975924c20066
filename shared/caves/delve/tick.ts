// The `boulder` rules, which match GDash's. docs/boulder-rules.md states them in words.

import { canSleep, isScanned, nextAwake, sleep, wakeAll } from './awake.ts';
import {
  CELL_VALUES,
  cellNamed,
  DIAMOND_BIRTH,
  ELEMENTS,
  EXPLOSION,
  elementOf,
  FRESH,
  GRAVESTONE,
  HERO,
  has,
  PENALTY_MARK,
} from './elements.ts';
import type { EventLog } from './events.ts';
import { type Game, outcomeOf, quotaOf, secondsLeft } from './game.ts';
import { NOWHERE } from './grid.ts';
import { type Move, straightened } from './moves.ts';
import { judgeAmoeba, runAmoebaTimer } from './rules/amoebas.ts';
import { endTrackedPlayer } from './rules/player.ts';
import { type CaveScan, type Turn, write } from './rules/scan.ts';
import { regrowWalls } from './rules/tools.ts';
import { TURNS } from './rules/turns.ts';
import { tickLength } from './timing.ts';

/** From here down, each second of the clock is reported. */
export const WARNING_SECONDS = 10;
const MOST_UNSEEN_TICKS = 15;
/** With short explosions, these go on to their second stage at the end of the tick. */
const SHORTENED = [EXPLOSION, DIAMOND_BIRTH, cellNamed('IGNITEDBOMB1')];

// Lookup tables, since the two loops over what is awake take most of a tick's time. A fresh cell has no turn.
const TURN_OF: (Turn | undefined)[] = Array.from({ length: CELL_VALUES });
const NEEDS_SETTLING = new Uint8Array(CELL_VALUES).fill(1, FRESH);
for (const { cell, turn } of ELEMENTS) {
  TURN_OF[cell] = TURNS[turn];
  NEEDS_SETTLING[cell] = Number(cell === PENALTY_MARK || has(cell, HERO) || SHORTENED.includes(cell));
}

/** Plays one tick, in place. After a win it does nothing; after a loss the cave goes on, with the clock stopped. */
export function tick(game: Game, given: Move, events?: EventLog): void {
  const outcome = outcomeOf(game);
  if (outcome === 'won') return;
  const { setup, cells, player, clock } = game;
  const seconds = secondsLeft(game);
  const move = setup.diagonalMoves ? given : straightened(given);
  const scan: CaveScan = {
    game,
    setup,
    cells,
    move: outcome === 'lost' ? '.' : move,
    events,
    place: NOWHERE,
    writes: 0,
    load: game.boardLoad,
    inboxes: 0,
    exit: NOWHERE,
    amoeba: { cells: 0, hasRoom: false },
    secondAmoeba: { cells: 0, hasRoom: false },
    broken: false,
  };
  game.tick++;
  game.unseenTicks++;
  if (game.hammerCountdown > 0) game.hammerCountdown--;
  if (scan.move === 'k') endTrackedPlayer(scan);
  regrowWalls(scan);
  giveTurns(scan);
  takeTime(game, 0);
  track(game, settleBoard(scan));
  game.tickMilliseconds = tickLength(setup, scan.load);
  judgePlayer(game);
  judgeAmoeba(scan, game.amoeba, scan.amoeba, setup.amoebaLimit);
  judgeAmoeba(scan, game.secondAmoeba, scan.secondAmoeba, setup.secondAmoebaLimit);
  runTimers(scan);
  countDownToHatching(scan);
  game.biterWait = game.biterWait === 0 ? game.biterDelay : game.biterWait - 1;
  game.replicatorWait = game.replicatorWait === 0 ? setup.replicatorDelay : game.replicatorWait - 1;
  if (outcome === 'lost') Object.assign(game, { player, clock });
  else watchClock(scan, seconds);
}

function giveTurns(scan: CaveScan): void {
  const { cells, setup } = scan;
  const { awake } = scan.game;
  for (let place = nextAwake(awake, 0); place !== NOWHERE; place = nextAwake(awake, place + 1)) {
    if (!isScanned(setup, place)) continue;
    const { writes } = scan;
    const cell = cells[place];
    scan.place = place;
    TURN_OF[cell]?.(scan, place);
    if (cells[place] & FRESH) write(scan, place, cells[place] & ~FRESH);
    else if (scan.writes === writes && canSleep(cell)) sleep(awake, place);
  }
  scan.place = cells.length;
}

/** Returns the place of the player to follow, if there is one. */
function settleBoard(scan: CaveScan): number {
  const { game, setup, cells, events } = scan;
  let hero = NOWHERE;
  for (let at = nextAwake(game.awake, 0); at !== NOWHERE; at = nextAwake(game.awake, at + 1)) {
    if (!NEEDS_SETTLING[cells[at]]) continue;
    const cell = cells[at] & ~FRESH;
    const settled = setup.shortExplosions && SHORTENED.includes(cell) ? elementOf(cell).next : cell;
    if (settled !== cells[at]) write(scan, at, settled);
    if (has(cell, HERO) && (hero === NOWHERE || !setup.followsFirstPlayer)) hero = at;
    if (cell !== PENALTY_MARK) continue;
    write(scan, at, GRAVESTONE);
    takeTime(game, setup.penaltyTime * setup.second);
    events?.push({ type: 'penalised', at });
  }
  return hero;
}

/** The view follows a player whatever the state of the game, but the rules do so only while he counts as alive. */
function track(game: Game, hero: number): void {
  if (hero !== NOWHERE) game.focus = hero;
  const trail = game.trail.slice(1);
  trail.push(hero !== NOWHERE && game.player === 'alive' ? hero : trail[trail.length - 1]);
  game.trail = trail;
}

function takeTime(game: Game, milliseconds: number): void {
  game.clock = Math.max(0, game.clock - milliseconds);
}

function judgePlayer(game: Game): void {
  if (game.doomed || (game.player === 'alive' && game.unseenTicks > MOST_UNSEEN_TICKS)) game.player = 'died';
  if (game.dollHurt) game.doomed = true;
}

function runTimers(scan: CaveScan): void {
  const { game, setup, events } = scan;
  const { hatched, tickMilliseconds } = game;
  if (hatched) takeTime(game, tickMilliseconds);

  if (game.gravityCountdown > 0) {
    game.gravityCountdown -= tickMilliseconds;
    if (game.gravityCountdown <= 0) {
      game.gravity = game.nextGravity;
      wakeAll(game);
      events?.push({ type: 'gravityChanged' });
    }
  }

  if (game.flipCountdown > 0) {
    game.flipCountdown -= tickMilliseconds;
    if (game.flipCountdown <= 0) reverseFlies(scan);
  }

  const wallIsEndless = setup.magicWallTime === 0 && setup.magicWallZeroIsEndless;
  if (game.magicWall === 'active' && !wallIsEndless && (hatched || !setup.magicWallWaitsForHatching)) {
    game.magicWallTimer -= tickMilliseconds;
    if (game.magicWallTimer <= 0) {
      game.magicWall = 'expired';
      events?.push({ type: 'magicWallExpired' });
    }
  }

  runAmoebaTimer(scan, game.amoeba);
  runAmoebaTimer(scan, game.secondAmoeba);
}

function reverseFlies({ game, setup, events }: CaveScan): void {
  game.fliesBackwards = !game.fliesBackwards;
  game.flipCountdown = setup.flipTime * setup.second;
  events?.push({ type: 'fliesReversed' });
}

function countDownToHatching(scan: CaveScan): void {
  const { game, setup } = scan;
  if (game.hatchingCountdown <= 0) return;
  game.hatchingCountdown -= setup.scheduling === 'ms' ? 1 : game.tickMilliseconds;
  if (game.hatchingCountdown > 0) return;
  game.hatched = true;
  if (game.player === 'waiting') game.player = 'alive';
  game.needed = quotaOf(game);
  game.flipCountdown = setup.flipTime * setup.second;
  if (setup.flipTime !== 0 && setup.flipsAtHatching) reverseFlies(scan);
}

/** Running out of time beats reaching the exit in the same tick, so only here is a win certain. */
function watchClock({ game, events, exit }: CaveScan, secondsBefore: number): void {
  const seconds = secondsLeft(game);
  if (game.clock === 0) {
    game.player = 'timeout';
    events?.push({ type: 'timedOut' });
  } else if (game.player === 'exited') {
    events?.push({ type: 'won', at: exit });
  } else if (seconds < secondsBefore && seconds <= WARNING_SECONDS) {
    events?.push({ type: 'timeRunningOut', seconds });
  }
}
