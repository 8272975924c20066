import type { CaveDefinition, Settings } from './cave-definition.ts';
import { CHAR_CODES, cellsOfKind, elementOf, FRESH, HERO, has, INBOX, type Kind } from './elements.ts';
import type { C64Generator, Twister } from './generators.ts';
import type { Direction, Grid } from './grid.ts';

/** Stamped on stored moves. Raise it when the same moves could give another result. */
export const RULES_VERSION = 1;

export type Outcome = 'playing' | 'won' | 'lost';

/** What stays the same for a whole game. Its copies share it. */
export interface Setup extends Readonly<Settings>, Grid, Pick<CaveDefinition, 'visible'> {
  /** How many milliseconds the cave's clocks count as one second. */
  readonly second: number;
  /** What the creatures of the start board add to every tick's load, under some schedulings. */
  readonly extraLoad: number;
}

/** Everything that decides what happens next. `tick` changes it in place: copy it to keep it. Timers are in ms. */
export interface Game {
  readonly setup: Setup;
  /** Change it only through `write`, which keeps the next two fields true. */
  readonly cells: Uint16Array;
  /** A bit for each place: see awake.ts. */
  readonly awake: Int32Array;
  /** The sum of `loadOf` over the board. */
  boardLoad: number;
  readonly twister: Twister;
  readonly c64: C64Generator;
  /** How many ticks have been played. */
  tick: number;
  /** The length of the last tick, by the rules. To pace a screen, use `paceOf`. */
  tickMilliseconds: number;
  player: 'waiting' | 'alive' | 'exited' | 'died' | 'timeout';
  /** Where the player that the view follows is, or last was. */
  focus: number;
  /** The player's place by the rules after each of the last ticks, the oldest first. Chasing boulders follow it. */
  trail: readonly number[];
  /** Ticks since a player, an inbox or a player being born last took a turn. */
  unseenTicks: number;
  hatched: boolean;
  /** In ticks under `ms` scheduling. */
  hatchingCountdown: number;
  gateOpen: boolean;
  dollHurt: boolean;
  /** Every player explodes on his next turn. */
  doomed: boolean;
  collected: number;
  /** The quota. Before hatching, 0 or less is added to the number of diamonds on the board at hatching. */
  needed: number;
  /** Without the time bonus. */
  points: number;
  clock: number;
  magicWall: 'dormant' | 'active' | 'expired';
  magicWallTimer: number;
  readonly amoeba: Amoeba;
  readonly secondAmoeba: Amoeba;

  /** How many are held of each of the three. */
  keys: readonly number[];
  skeletons: number;
  sweetEaten: boolean;
  diamondsFreed: boolean;
  hasHammer: boolean;
  /** In ticks. */
  hammerCountdown: number;
  /** Hammered cells that will be brick again in so many ticks. */
  regrowing: readonly { place: number; ticks: number }[];

  gravity: Direction;
  nextGravity: Direction;
  gravityCountdown: number;
  /** While a player stirs a pot. */
  gravityOff: boolean;
  gravitySwitchArmed: boolean;
  fliesBackwards: boolean;
  flipCountdown: number;
  wallsSwapped: boolean;
  /** The delays and waits of biters and replicators are in ticks. */
  biterDelay: number;
  biterWait: number;
  replicatorsOn: boolean;
  replicatorWait: number;
  beltsOn: boolean;
  beltsReversed: boolean;
}

/** What all the cells of one amoeba share. */
export interface Amoeba {
  state: 'asleep' | 'awake' | 'oversized' | 'enclosed';
  timer: number;
  isFast: boolean;
}

export function copyGame(game: Game): Game {
  return {
    ...game,
    cells: game.cells.slice(),
    awake: game.awake.slice(),
    twister: { ...game.twister },
    c64: { ...game.c64 },
    amoeba: { ...game.amoeba },
    secondAmoeba: { ...game.secondAmoeba },
  };
}

export function outcomeOf({ player }: Game): Outcome {
  if (player === 'exited') return 'won';
  return player === 'died' || player === 'timeout' ? 'lost' : 'playing';
}

export function heartsLeft({ needed, collected }: Game): number {
  return Math.max(0, needed - collected);
}

export function secondsLeft({ clock, setup }: Game): number {
  return Math.ceil(clock / setup.second);
}

export function scoreOf(game: Game): number {
  return game.points + (game.player === 'exited' ? secondsLeft(game) * game.setup.timeValue : 0);
}

/** How many milliseconds a tick should last on screen. It is clamped, because a file may ask for zero or for hours. */
export function paceOf({ tickMilliseconds }: Game): number {
  return Math.min(Math.max(tickMilliseconds, 20), 2000);
}

/** Whether a cell holds a player, or is about to. */
export function isPlayer(cell: number): boolean {
  return cell === INBOX || has(cell & ~FRESH, HERO);
}

/** Whether a cell holds a player who takes orders. */
export function isHatched(cell: number): boolean {
  const { cell: settled, kind } = elementOf(cell);
  return has(settled, HERO) && kind !== 'playerBirth';
}

const EXITS = [...cellsOfKind('closedExit'), ...cellsOfKind('openExit')];

export function isExit(cell: number): boolean {
  return EXITS.includes(cell);
}

export function hasExit({ cells }: Game): boolean {
  return EXITS.some((exit) => cells.includes(exit));
}

/** False as soon as the last player is killed. The rules take some sixteen ticks more to call the game lost. */
export function hasPlayer({ cells }: Game): boolean {
  return cells.some(isPlayer);
}

export function countKind(cells: Uint16Array, kind: Kind): number {
  const wanted = cellsOfKind(kind);
  return cells.reduce((count, cell) => (wanted.includes(cell & ~FRESH) ? count + 1 : count), 0);
}

/** The quota as hatching would now set it. */
export function quotaOf({ needed, cells, setup }: Game): number {
  if (needed > 0) return needed;
  const diamonds = countKind(cells, 'diamond') + countKind(cells, 'flyingDiamond');
  return Math.max(0, needed + diamonds + countKind(cells, 'skeleton') * setup.skeletonWorth);
}

/** Between ticks: the game is lost, and every player explodes in the next one. The move `k` ends only one player. */
export function giveUp(game: Game): void {
  if (outcomeOf(game) !== 'playing') return;
  game.doomed = true;
  game.player = 'died';
}

/** The whole board, row by row. */
export function formatBoard({ cells }: Game): string {
  const codes: number[] = Array(cells.length);
  for (let place = 0; place < cells.length; place++) codes[place] = CHAR_CODES[cells[place]];
  return Reflect.apply(String.fromCharCode, undefined, codes);
}

export function rowsOf(game: Game): string[] {
  const { width, height } = game.setup;
  const board = formatBoard(game);
  return Array.from({ length: height }, (_, row) => board.slice(row * width, (row + 1) * width));
}
