import type { CaveDefinition, Settings } from './cave-definition.ts';
import { cellsOfKind, elementOf, type Kind } from './elements.ts';
import type { C64Generator, Twister } from './generators.ts';
import type { Grid } from './grid.ts';

/** Stamped on stored moves. Raise it when the same moves could give another result. */
export const RULES_VERSION = 1;

export type Outcome = 'playing' | 'won' | 'lost';

/** What stays the same for a whole game. Its copies share it. */
export interface Setup extends Readonly<Settings>, Grid, Pick<CaveDefinition, 'visible' | 'follows'> {
  /** How many milliseconds the cave's clocks count as one second. */
  readonly second: number;
  /** What the creatures of the start board add to every tick's load, under some schedulings. */
  readonly extraLoad: number;
}

/** Everything that decides what happens next. `tick` changes it in place: copy it to keep it. Timers are in ms. */
export interface Game {
  readonly setup: Setup;
  readonly cells: Uint8Array;
  readonly twister: Twister;
  readonly c64: C64Generator;
  /** How many ticks have been played. */
  tick: number;
  /** The length of the last tick, by the rules. To pace a screen, use `paceOf`. */
  tickMilliseconds: number;
  player: 'waiting' | 'alive' | 'exited' | 'died' | 'timeout';
  /** Where the player that the view follows is, or last was. */
  focus: number;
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
  amoeba: 'asleep' | 'awake' | 'oversized' | 'enclosed';
  amoebaTimer: number;
  amoebaIsFast: boolean;
}

export function copyGame(game: Game): Game {
  return { ...game, cells: game.cells.slice(), twister: { ...game.twister }, c64: { ...game.c64 } };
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

const PLAYER_KINDS: readonly Kind[] = ['inbox', 'playerBirth', 'player'];

/** Whether a cell holds a player, or is about to. */
export function isPlayer(cell: number): boolean {
  return PLAYER_KINDS.includes(elementOf(cell).kind);
}

/** False as soon as the last player is killed. The rules take some sixteen ticks more to call the game lost. */
export function hasPlayer({ cells }: Game): boolean {
  return cells.some(isPlayer);
}

export function countKind(cells: Uint8Array, kind: Kind): number {
  const wanted = cellsOfKind(kind);
  return cells.reduce((count, cell) => (wanted.includes(cell) ? count + 1 : count), 0);
}

/** Between ticks: the game is lost, and every player explodes in the next one. */
export function giveUp(game: Game): void {
  if (outcomeOf(game) !== 'playing') return;
  game.doomed = true;
  game.player = 'died';
}

/** The whole board, row by row. */
export function formatBoard({ cells }: Game): string {
  return Reflect.apply(String.fromCharCode, undefined, cells);
}

export function rowsOf(game: Game): string[] {
  const { width, height } = game.setup;
  const board = formatBoard(game);
  return Array.from({ length: height }, (_, row) => board.slice(row * width, (row + 1) * width));
}
