// The `boulder` rules as an engine. Players know them as Deep Delve.

import { type Phrase, phrase } from '../../words/phrase.ts';
import type { Badge, Board, BoardEvent, Cell, Counter } from '../appearance.ts';
import type { Engine, Introduction, Outcome, Position, StartOptions } from '../engine.ts';
import type { DelveLevel } from '../level.ts';
import { boardOf, cellOfPlace, eventsOf } from './appearance.ts';
import { badgesOf } from './badges.ts';
import { type CaveDefinition, DIFFICULTIES } from './cave-definition.ts';
import { elementOf } from './elements.ts';
import type { DelveEvent } from './events.ts';
import {
  copyGame,
  formatBoard,
  type Game,
  giveUp,
  hasExit,
  hasPlayer,
  isHatched,
  isPlayer,
  outcomeOf,
  paceOf,
  quotaOf,
  RULES_VERSION,
  scoreOf,
  secondsLeft,
} from './game.ts';
import { introductionsIn, MANUAL, manualOf } from './manual.ts';
import { MOVES, type Move } from './moves.ts';
import { prospectsOf } from './prospects.ts';
import { solutionsOf } from './solutions.ts';
import { startGame } from './start.ts';
import { tick, WARNING_SECONDS } from './tick.ts';

export const delveEngine: Engine<DelveLevel> = {
  title: phrase('Deep Delve'),
  version: RULES_VERSION,
  moves: MOVES,
  manual: MANUAL,
  manualFor: ({ cave }, { difficulty }) => manualOf(cave, difficulty),
  difficulties: DIFFICULTIES.length,
  tellsStories: true,
  loadHints: async () => (await import('./hints/advise.ts')).delveHints,
  loadEditor: async () => (await import('./editing/editor.ts')).delveEditor,
  start: ({ cave }, options) => new DelvePosition(cave, startGame(cave, options)),
  solution: ({ cave, replays }, { difficulty }) =>
    solutionsOf({
      cave,
      replays: replays.filter((replay) => replay.difficulty === (difficulty ?? replay.difficulty)),
    })[0],

  /** The seed is the same on every try, and is that of a stored win if there is one. A random board gets a new seed. */
  deal({ cave, replays }, difficulty, freshSeed): StartOptions {
    const stored = replays.find((replay) => replay.claimsWin && replay.difficulty === difficulty);
    const [one, other] = [0, 1].map((seed) => formatBoard(startGame(cave, { difficulty, seed })));
    return { difficulty, seed: stored?.seed ?? (one === other ? 0 : freshSeed) };
  },
};

/** What a tick started from, which is enough to play it again. */
interface Step {
  from: Game;
  move: Move;
}

function play({ from, move }: Step): { game: Game; log: DelveEvent[] } {
  const game = copyGame(from);
  const log: DelveEvent[] = [];
  tick(game, move, log);
  return { game, log };
}

/** A busy tick's events are many times the size of its board, so only the latest are kept, and history holds none. */
let latest: { step: Step; log: DelveEvent[]; events?: BoardEvent[] } | undefined;

/** How the last player died. It is not final while the cave may yet make another. */
interface Loss {
  cause: Phrase;
  isFinal: boolean;
}

class DelvePosition implements Position {
  readonly #cave: CaveDefinition;
  readonly #game: Game;
  readonly #step: Step | undefined;
  /** Set as soon as the last player dies. The rules take about sixteen more ticks to notice. */
  readonly #loss: Loss | undefined;

  constructor(cave: CaveDefinition, game: Game, step?: Step, loss?: Loss) {
    this.#cave = cave;
    this.#game = game;
    this.#step = step;
    this.#loss = loss;
  }

  get tick(): number {
    return this.#game.tick;
  }

  get outcome(): Outcome {
    return this.#loss?.isFinal ? 'lost' : outcomeOf(this.#game);
  }

  get hero(): Cell | undefined {
    return this.#loss || this.outcome === 'lost' ? undefined : cellOfPlace(this.#game.setup, this.#game.focus);
  }

  get milliseconds(): number {
    return paceOf(this.#game);
  }

  get events(): readonly BoardEvent[] {
    const step = this.#step;
    if (!step) return [];
    if (latest?.step !== step) latest = { step, log: play(step).log };
    latest.events ??= eventsOf(this.#game, latest.log);
    return latest.events;
  }

  get score(): number {
    return scoreOf(this.#game);
  }

  get isHatching(): boolean {
    const { cells, focus } = this.#game;
    return this.outcome === 'playing' && isPlayer(cells[focus]) && !isHatched(cells[focus]) && !cells.some(isHatched);
  }

  get movesDiagonally(): boolean {
    return this.#game.setup.diagonalMoves;
  }

  get awaitsSnap(): boolean {
    const { cells, focus } = this.#game;
    return this.outcome === 'playing' && elementOf(cells[focus]).kind === 'stirringPlayer';
  }

  after(move: string): Position {
    const step = { from: this.#game, move: move as Move };
    const { game, log } = play(step);
    latest = { step, log };
    const loss = this.outcome === 'playing' ? this.#lossIn(game, log) : this.#loss;
    // The clock stops when the player dies.
    if (loss?.isFinal && outcomeOf(game) === 'playing') game.player = 'died';
    return new DelvePosition(this.#cave, game, step, loss);
  }

  #lossIn(game: Game, log: readonly DelveEvent[]): Loss | undefined {
    if (game.player === 'timeout') return { cause: phrase('Out of time!'), isFinal: true };
    if (game.player === 'exited') return undefined;
    const isGone = !isPlayer(game.cells[game.focus]) && !hasPlayer(game);
    if (game.player !== 'died' && !(isGone && (this.#loss || hasPlayer(this.#game)))) return undefined;
    const cause = this.#loss?.cause ?? causeOfDeath(this.#game, game, log);
    return { cause, isFinal: game.player === 'died' || !prospectsOf(this.#cave).makesPlayers };
  }

  afterGivingUp(): Position {
    const step: Step = { from: copyGame(this.#game), move: '.' };
    giveUp(step.from);
    return new DelvePosition(this.#cave, play(step).game, step);
  }

  delaysMove(): boolean {
    return false;
  }

  trouble(): Phrase | undefined {
    if (this.outcome !== 'playing') return this.#loss?.cause;
    return hasExit(this.#game) || prospectsOf(this.#cave).makesExits ? undefined : phrase('There is no exit left');
  }

  board(): Board {
    const [exit] = this.outcome === 'won' ? this.events.flatMap((event) => (event.type === 'won' ? event.at : [])) : [];
    return boardOf(this.#game, exit);
  }

  counters(): Counter[] {
    const game = this.#game;
    const { hatched, needed, collected } = game;
    const goal = hatched ? needed : quotaOf(game);
    const seconds = secondsLeft(game);
    return [
      { name: phrase('Time'), value: seconds, isClock: true, isShort: seconds <= WARNING_SECONDS },
      { name: phrase('Score'), value: this.score },
      { name: phrase('Hearts'), icon: 'Heart', value: collected, goal },
    ];
  }

  badges(): Badge[] {
    return badgesOf(this.#game, prospectsOf(this.#cave).cast);
  }

  introductions(): Introduction[] {
    return this.hero ? introductionsIn(this.#game) : [];
  }

  text(): string {
    return formatBoard(this.#game);
  }
}

function causeOfDeath(before: Game, game: Game, log: readonly DelveEvent[]): Phrase {
  const befell = (type: 'burned' | 'bitten'): boolean =>
    log.some((event) => event.type === type && isPlayer(event.cell));
  if (game.dollHurt && before.doomed) return phrase('The doll was hurt!');
  if (befell('burned')) return phrase('Lost in the lava!');
  if (befell('bitten')) return phrase('Eaten!');
  if (log.some((event) => event.type === 'crushed' && event.at === game.focus)) return phrase('Crushed!');
  return log.some(({ type }) => type === 'exploded') ? phrase('Caught in the blast!') : phrase('Nobody is left to dig');
}
