// The `boulder` rules as an engine. Players know them as Deep Delve.

import { type Phrase, phrase } from '../../words/phrase.ts';
import type { Board, BoardEvent, Cell, Counter } from '../appearance.ts';
import type { Engine, Outcome, Position, StartOptions } from '../engine.ts';
import type { DelveLevel } from '../level.ts';
import { boardOf, cellOfPlace, eventsOf } from './appearance.ts';
import { DIFFICULTIES } from './cave-definition.ts';
import { cellOfChar, elementOf, PLAYER } from './elements.ts';
import type { DelveEvent } from './events.ts';
import {
  copyGame,
  countKind,
  formatBoard,
  type Game,
  giveUp,
  hasPlayer,
  isPlayer,
  outcomeOf,
  paceOf,
  RULES_VERSION,
  scoreOf,
  secondsLeft,
} from './game.ts';
import { MANUAL } from './manual.ts';
import type { Move } from './moves.ts';
import { solutionsOf } from './solutions.ts';
import { startGame } from './start.ts';
import { tick, WARNING_SECONDS } from './tick.ts';

export const delveEngine: Engine<DelveLevel> = {
  title: phrase('Deep Delve'),
  version: RULES_VERSION,
  moves: '.LRUDlrud',
  manual: MANUAL,
  difficulties: DIFFICULTIES.length,
  start: ({ cave }, options) => new DelvePosition(startGame(cave, options)),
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

class DelvePosition implements Position {
  readonly #game: Game;
  readonly #step: Step | undefined;
  /** Why the game is lost, set as soon as the last player dies. The rules take about sixteen more ticks to notice. */
  readonly #loss: Phrase | undefined;

  constructor(game: Game, step?: Step, loss?: Phrase) {
    this.#game = game;
    this.#step = step;
    this.#loss = loss;
  }

  get tick(): number {
    return this.#game.tick;
  }

  get outcome(): Outcome {
    return this.#loss ? 'lost' : outcomeOf(this.#game);
  }

  get hero(): Cell | undefined {
    return this.outcome === 'lost' ? undefined : cellOfPlace(this.#game.setup, this.#game.focus);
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
    return this.outcome === 'playing' && isPlayer(cells[focus]) && !cells.includes(PLAYER);
  }

  after(move: string): Position {
    const step = { from: this.#game, move: move as Move };
    const { game, log } = play(step);
    latest = { step, log };
    const loss = this.#loss ?? (this.outcome === 'playing' ? causeOfLoss(this.#game, game, log) : undefined);
    // The clock stops when the player dies.
    if (loss && outcomeOf(game) === 'playing') game.player = 'died';
    return new DelvePosition(game, step, loss);
  }

  afterGivingUp(): Position {
    const step: Step = { from: copyGame(this.#game), move: '.' };
    giveUp(step.from);
    return new DelvePosition(play(step).game, step);
  }

  delaysMove(): boolean {
    return false;
  }

  trouble(): Phrase | undefined {
    if (this.outcome !== 'playing') return this.#loss;
    const { cells, setup } = this.#game;
    const mayComeBack = isMadeByAmoeba(setup, isExit);
    return mayComeBack || cells.some(isExit) ? undefined : phrase('There is no exit left');
  }

  board(): Board {
    const [exit] = this.outcome === 'won' ? this.events.flatMap((event) => (event.type === 'won' ? event.at : [])) : [];
    return boardOf(this.#game, exit);
  }

  counters(): Counter[] {
    const game = this.#game;
    const { hatched, needed, cells, collected } = game;
    const goal = hatched || needed > 0 ? needed : Math.max(0, needed + countKind(cells, 'diamond'));
    const seconds = secondsLeft(game);
    return [
      { name: phrase('Time'), value: seconds, isClock: true, isShort: seconds <= WARNING_SECONDS },
      { name: phrase('Score'), value: this.score },
      { name: phrase('Hearts'), icon: 'Heart', value: collected, goal },
    ];
  }

  text(): string {
    return formatBoard(this.#game);
  }
}

function isExit(cell: number): boolean {
  const { kind } = elementOf(cell);
  return kind === 'closedExit' || kind === 'openExit';
}

/** A file may have its amoeba turn into anything. */
function isMadeByAmoeba(setup: Game['setup'], matches: (cell: number) => boolean): boolean {
  return [setup.oversizedAmoebaBecomes, setup.enclosedAmoebaBecomes].some((char) => matches(cellOfChar(char)));
}

function causeOfLoss(before: Game, game: Game, log: readonly DelveEvent[]): Phrase | undefined {
  if (game.player === 'timeout') return phrase('Out of time!');
  if (game.player === 'exited') return undefined;
  const isGone = !isPlayer(game.cells[game.focus]) && !hasPlayer(game);
  if (game.player !== 'died' && (!isGone || !hasPlayer(before) || isMadeByAmoeba(game.setup, isPlayer)))
    return undefined;
  if (game.dollHurt && before.doomed) return phrase('The doll was hurt!');
  if (log.some((event) => event.type === 'crushed' && event.at === game.focus)) return phrase('Crushed!');
  return log.some(({ type }) => type === 'exploded') ? phrase('Caught in the blast!') : phrase('Nobody is left to dig');
}
