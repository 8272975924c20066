// The `boulder` rules, which match GDash's. docs/boulder-rules.md states them in words.
import { amoebaTurn, butterflyTurn, expandingWallTurn, fireflyTurn } from './creatures.ts';
import { DIAMOND_BIRTH, EXPLOSION, elementOf, FRESH, GRAVESTONE, type Kind, PENALTY_MARK } from './elements.ts';
import type { EventLog } from './events.ts';
import { countKind, type Game, outcomeOf, secondsLeft } from './game.ts';
import { NOWHERE } from './grid.ts';
import type { Move } from './moves.ts';
import { birthTurn, closedExitTurn, inboxTurn, playerTurn, stageTurn } from './player.ts';
import type { CaveScan, Turn } from './scan.ts';
import { tickLength } from './timing.ts';
import { boulderTurn, diamondTurn, slimeTurn } from './weights.ts';

/** From here down, each second of the clock is reported. */
export const WARNING_SECONDS = 10;
const MOST_UNSEEN_TICKS = 15;

const TURNS: Partial<Record<Kind, Turn>> = {
  boulder: boulderTurn,
  diamond: diamondTurn,
  slime: slimeTurn,
  firefly: fireflyTurn,
  butterfly: butterflyTurn,
  amoeba: amoebaTurn,
  expandingWall: expandingWallTurn,
  inbox: inboxTurn,
  playerBirth: birthTurn,
  player: playerTurn,
  closedExit: closedExitTurn,
  explosion: stageTurn,
  diamondBirth: stageTurn,
  boulderBirth: stageTurn,
  steelBirth: stageTurn,
};

// Lookup tables, since the two loops over the board take most of a tick's time. A fresh cell's turn only clears FRESH.
const EVERY_CELL = Array.from({ length: 256 }, (_, cell) => cell);
const TURN_OF = EVERY_CELL.map((cell) => (cell & FRESH ? () => {} : TURNS[elementOf(cell)?.kind]));
const LOAD_OF = Uint16Array.from(EVERY_CELL, (cell) => elementOf(cell)?.load ?? 0);
const SETTLED = Uint8Array.from(EVERY_CELL, (cell) => cell & ~FRESH);
/** Short explosions skip their first stage. */
const SETTLED_SHORT = SETTLED.map((cell) => ([EXPLOSION, DIAMOND_BIRTH].includes(cell) ? elementOf(cell).next : cell));

/** Plays one tick, in place. After a win it does nothing; after a loss the cave goes on, with the clock stopped. */
export function tick(game: Game, move: Move, events?: EventLog): void {
  const outcome = outcomeOf(game);
  if (outcome === 'won') return;
  const { setup, cells, player, clock } = game;
  const seconds = secondsLeft(game);
  const scan: CaveScan = {
    game,
    setup,
    cells,
    move: outcome === 'lost' ? '.' : move,
    events,
    load: 0,
    inboxes: 0,
    exit: NOWHERE,
    amoebaCells: 0,
    amoebaHasRoom: false,
    broken: false,
  };
  game.tick++;
  game.unseenTicks++;
  giveTurns(scan);
  settleBoard(scan);
  game.tickMilliseconds = tickLength(setup, scan.load);
  judgePlayer(game);
  judgeAmoeba(scan);
  runTimers(scan);
  countDownToHatching(game);
  if (outcome === 'lost') Object.assign(game, { player, clock });
  else watchClock(scan, seconds);
}

function giveTurns(scan: CaveScan): void {
  const { cells, setup } = scan;
  const margin = setup.scansBorder ? 0 : setup.width;
  for (let place = margin; place < cells.length - margin; place++) {
    const cell = cells[place];
    const turn = TURN_OF[cell];
    if (!turn) continue;
    scan.load += LOAD_OF[cell];
    turn(scan, place);
    cells[place] = SETTLED[cells[place]];
  }
}

function settleBoard({ game, setup, cells, events }: CaveScan): void {
  const settled = setup.shortExplosions ? SETTLED_SHORT : SETTLED;
  for (let place = 0; place < cells.length; place++) cells[place] = settled[cells[place]];
  for (let at = cells.indexOf(PENALTY_MARK); at >= 0; at = cells.indexOf(PENALTY_MARK, at)) {
    cells[at] = GRAVESTONE;
    takeTime(game, setup.penaltyTime * setup.second);
    events?.push({ type: 'penalised', at });
  }
}

function takeTime(game: Game, milliseconds: number): void {
  game.clock = Math.max(0, game.clock - milliseconds);
}

function judgePlayer(game: Game): void {
  if (game.doomed || (game.player === 'alive' && game.unseenTicks > MOST_UNSEEN_TICKS)) game.player = 'died';
  if (game.dollHurt) game.doomed = true;
}

function judgeAmoeba({ game, setup, amoebaHasRoom, amoebaCells }: CaveScan): void {
  if (game.amoeba === 'awake' && !amoebaHasRoom) game.amoeba = 'enclosed';
  if (game.amoeba === 'awake' && amoebaCells >= setup.amoebaLimit) game.amoeba = 'oversized';
  if (game.magicWall === 'active' && setup.magicWallEnclosesAmoeba) game.amoeba = 'enclosed';
}

function runTimers({ game, setup, events }: CaveScan): void {
  const { hatched, tickMilliseconds } = game;
  if (hatched) takeTime(game, tickMilliseconds);

  const wallIsEndless = setup.magicWallTime === 0 && setup.magicWallZeroIsEndless;
  if (game.magicWall === 'active' && !wallIsEndless && (hatched || !setup.magicWallWaitsForHatching)) {
    game.magicWallTimer -= tickMilliseconds;
    if (game.magicWallTimer <= 0) {
      game.magicWall = 'expired';
      events?.push({ type: 'magicWallExpired' });
    }
  }

  if (setup.amoebaTimerAlwaysRuns || (game.amoeba === 'awake' && (hatched || !setup.amoebaWaitsForHatching))) {
    game.amoebaTimer -= tickMilliseconds;
    if (game.amoebaTimer <= 0) game.amoebaIsFast = true;
  }
}

function countDownToHatching(game: Game): void {
  if (game.hatchingCountdown <= 0) return;
  game.hatchingCountdown -= game.setup.scheduling === 'ms' ? 1 : game.tickMilliseconds;
  if (game.hatchingCountdown > 0) return;
  game.hatched = true;
  if (game.player === 'waiting') game.player = 'alive';
  if (game.needed <= 0) game.needed = Math.max(0, game.needed + countKind(game.cells, 'diamond'));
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
