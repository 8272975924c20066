// The `dash` and `classic` rules as an engine.
import { type Phrase, phrase } from '../../words/phrase.ts';
import {
  type Board,
  type BoardEvent,
  type Cell,
  type CellAppearance,
  type Counter,
  isSameCell,
} from '../appearance.ts';
import type { Engine, ManualEntry, Outcome, Position, Recording } from '../engine.ts';
import type { HeartlightLevel } from '../level.ts';
import {
  BLOCKS,
  blockOf,
  blockOfChar,
  EXIT,
  EXPLOSION,
  HERO,
  has,
  isTunnel,
  LEFT_TUNNEL,
  LIT_BOMB,
  PUSHED,
  stateOf,
} from './blocks.ts';
import { type Cave, copyCave, createCave, destroyedGoal, formatCave, giveUp } from './cave.ts';
import { COLUMNS, cellAtPlace, columnOf, NOWHERE, PLACES, ROWS, rowOf } from './grid.ts';
import { type Move, offsetOf } from './moves.ts';
import { winningPart } from './play.ts';
import type { CaveEvent, RuleSet } from './rule-set.ts';

const OPEN_EXIT: CellAppearance = { texture: 'ExitOpen', layer: 'exit', manner: 'glows' };
const HERO_IN_EXIT: CellAppearance = {
  ...BLOCKS[HERO].look,
  inside: { texture: 'ExitOpen', together: 'ExitWithPlayer' },
};
const HERO_IN_LEFT_TUNNEL: CellAppearance = { texture: 'PTunnel', prefers: ['PLTunnel'], layer: 'cover' };
const HERO_IN_RIGHT_TUNNEL: CellAppearance = { texture: 'PTunnel', prefers: ['PRTunnel'], layer: 'cover' };
const FUSE_TICKS = 2;

const MANUAL: readonly ManualEntry[] = BLOCKS.flatMap(({ help, look }, block) => {
  if (help === 'none' || 'under' in help) return [];
  const sharers = BLOCKS.filter((row) => row.help !== 'none' && 'under' in row.help && row.help.under === block);
  const textures = [look.texture, ...sharers.map((row) => row.look.texture), help.alsoShows ?? []].flat();
  return { ...help, textures };
}).sort((a, b) => a.rank - b.rank);

/** What all the positions of one game share. */
interface GameSetup {
  rules: RuleSet;
  /** Indexed by the cell's byte. */
  looks: readonly CellAppearance[];
  hearts: number;
}

export function heartlightEngine(rules: RuleSet, title: Phrase): Engine<HeartlightLevel> {
  const looks = Array.from({ length: 256 }, (_, cell) => {
    const block = blockOf(cell);
    const look = BLOCKS[block]?.look;
    if (block !== EXPLOSION && block !== LIT_BOMB) return look;
    return { ...look, age: { ticks: stateOf(cell), count: block === EXPLOSION ? rules.explosionTicks : FUSE_TICKS } };
  });
  return {
    title,
    version: rules.version,
    moves: '.LRUD',
    tickMilliseconds: 1000 / rules.ticksPerSecond,
    manual: MANUAL,
    loadHints: async () => (await import('./hints/advise.ts')).heartlightHints,
    loadEditor: async () => (await import('./editing/editor.ts')).heartlightEditor,
    solution(level): Recording | undefined {
      const moves = winningPart(level, level.solution);
      return moves === undefined ? undefined : { moves };
    },
    start({ rows }): Position {
      const cave = createCave(rows);
      return new HeartlightPosition({ rules, looks, hearts: cave.heartsLeft }, cave, []);
    },
  };
}

/** A level's rows as they are drawn, whether or not they can be played. */
export function boardOfRows(rows: readonly string[]): Board {
  const looks = PLACES.map((place) => BLOCKS[blockOfChar(rows[rowOf(place)]?.[columnOf(place)] ?? ' ')].look);
  return { columns: COLUMNS, rows: ROWS, looks };
}

class HeartlightPosition implements Position {
  readonly #setup: GameSetup;
  readonly #cave: Cave;
  readonly #loss: Phrase | undefined;
  readonly events: readonly BoardEvent[];

  constructor(setup: GameSetup, cave: Cave, events: BoardEvent[], loss?: Phrase) {
    this.#setup = setup;
    this.#cave = cave;
    this.#loss = loss;
    this.events = events;
  }

  get tick(): number {
    return this.#cave.tick;
  }

  get outcome(): Outcome {
    return this.#cave.outcome;
  }

  get hero(): Cell | undefined {
    return this.#cave.hero === NOWHERE ? undefined : cellAtPlace(this.#cave.hero);
  }

  get milliseconds(): number {
    return 1000 / this.#setup.rules.ticksPerSecond;
  }

  after(move: string): Position {
    const { rules } = this.#setup;
    const before = this.#cave;
    const cave = copyCave(before);
    const log: CaveEvent[] = [];
    rules.tick(cave, move as Move, log);
    const events = log.map(toBoardEvent);
    const exit = cave.heartsLeft === 0 ? PLACES.find((place) => blockOf(cave.cells[place]) === EXIT) : undefined;
    if (exit !== undefined && rules.isExitOpen(cave, exit) && !rules.isExitOpen(before, exit))
      events.push({ type: 'opened', at: cellAtPlace(exit) });
    const loss = this.#loss ?? (cave.outcome === 'lost' ? causeOfLoss(before, log) : undefined);
    return new HeartlightPosition(this.#setup, cave, events, loss);
  }

  afterGivingUp(): Position {
    const cave = copyCave(this.#cave);
    giveUp(cave);
    return new HeartlightPosition(this.#setup, cave, [{ type: 'exploded', at: cellAtPlace(this.#cave.hero) }]);
  }

  /** True for a push on a tick that allows none, unless the block falls away first and leaves a plain step. */
  delaysMove(move: string): boolean {
    const cave = this.#cave;
    if ((move !== 'L' && move !== 'R') || this.#setup.rules.allowsPush(cave)) return false;
    return has(cave.cells[cave.hero + offsetOf(move)], PUSHED) && isSameCell(this.after(move).hero, this.hero);
  }

  trouble(): Phrase | undefined {
    if (this.outcome === 'lost') return this.#loss;
    const goal = destroyedGoal(this.#cave);
    return goal && (goal === 'heart' ? phrase('A blast destroyed a heart') : phrase('A blast destroyed the exit'));
  }

  board(): Board {
    return { columns: COLUMNS, rows: ROWS, looks: PLACES.map((place) => this.#lookAt(place)) };
  }

  counters(): Counter[] {
    const { hearts } = this.#setup;
    return [{ name: phrase('Hearts'), icon: 'Heart', value: hearts - this.#cave.heartsLeft, goal: hearts }];
  }

  text(): string {
    return formatCave(this.#cave);
  }

  #lookAt(place: number): CellAppearance {
    const { rules, looks } = this.#setup;
    const cave = this.#cave;
    const cell = cave.cells[place];
    if (place === cave.hero && cave.outcome === 'won') return HERO_IN_EXIT;
    if (place === cave.hero && isTunnel(cell))
      return blockOf(cell) === LEFT_TUNNEL ? HERO_IN_LEFT_TUNNEL : HERO_IN_RIGHT_TUNNEL;
    return blockOf(cell) === EXIT && rules.isExitOpen(cave, place) ? OPEN_EXIT : looks[cell];
  }
}

function toBoardEvent(event: CaveEvent): BoardEvent {
  if (event.type !== 'moved') return { type: event.type, at: cellAtPlace(event.at) };
  return { type: 'moved', from: cellAtPlace(event.from), to: cellAtPlace(event.to), look: BLOCKS[event.block].look };
}

function causeOfLoss(before: Cave, events: CaveEvent[]): Phrase {
  if (events.some(({ type }) => type === 'crushed')) return phrase('Crushed!');
  return isTunnel(before.cells[before.hero]) ? phrase('The tunnel was blocked!') : phrase('Caught in the blast!');
}
