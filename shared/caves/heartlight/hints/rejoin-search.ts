import { type Cave, copyCave } from '../cave.ts';
import { LEFT } from '../grid.ts';
import { tunnelDirection } from '../motion.ts';
import { type Move, movesOf } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { mix } from '../solver/hash.ts';
import { CELL_WORDS, ScratchCave } from '../solver/scratch-cave.ts';
import type { Landmark } from './guide.ts';
import { pause, press } from './key-presses.ts';

const KEYS = movesOf('.LRUD');
const TRIES_A_SWEEP = 3;
/** Without this penalty, the many ways to dig one patch of grass would crowd out everything else. */
const REPEAT_PENALTY = 3;
/** A step away from the landmark weighs as much as this many cells of grass. */
const STEP = 2;
const WORST_RANK = 1000;

/** A sequence of keys. Its caves are computed only when it is expanded, because most lines never are. */
interface Line {
  parent?: Line;
  key: Move;
  cave?: Cave;
  /** The result of the same keys with a hesitation before every turn. */
  slow?: Cave;
}

export interface Arrival {
  keys: string;
  /** The landmark that the hero stands on, or the guide's length for a win. */
  at: number;
}

/** The lines that steer for one landmark, the closest first. */
class Queue {
  readonly #byRank: Line[][] = [];
  #lowest = 0;
  readonly #seen = new Set<number>();
  /** How many lines there have been that differ in nothing but the grass. */
  readonly #repeats = new Map<number, number>();

  offer(line: Line, hash: number, closeness: number, kind: number): void {
    if (this.#seen.has(hash)) return;
    this.#seen.add(hash);
    const repeats = this.#repeats.get(kind) ?? 0;
    this.#repeats.set(kind, repeats + 1);
    const rank = Math.min(WORST_RANK, closeness + REPEAT_PENALTY * repeats);
    this.#byRank[rank] ??= [];
    this.#byRank[rank].push(line);
    this.#lowest = Math.min(this.#lowest, rank);
  }

  take(): Line | undefined {
    for (; this.#lowest < this.#byRank.length; this.#lowest++) {
      const line = this.#byRank[this.#lowest]?.pop();
      if (line) return line;
    }
    return undefined;
  }
}

const [prompt, slow, idle] = [new ScratchCave(), new ScratchCave(), new ScratchCave()];

/**
 * Searches for a way back onto a known win. Each landmark has a queue of lines, ranked by similarity to it. A line's
 * successors join both that queue and the next. So lines compete only with others at the same stage, and the search
 * need not guess how far the player has got.
 */
export class RejoinSearch {
  /** Whether the last sweep found nothing left to try. */
  isExhausted = false;
  readonly #queues: Queue[];

  /** With a `hesitation`, a line must also work for a player who pauses that many ticks before every turn. */
  constructor(
    private readonly rules: RuleSet,
    private readonly guide: readonly Landmark[],
    start: Cave,
    private readonly hesitation = 0,
    heldKey: Move = '.',
  ) {
    this.#queues = guide.map(() => new Queue());
    const root = { key: heldKey, cave: start, slow: hesitation > 0 ? start : undefined };
    prompt.copy(start);
    slow.copy(start);
    const hash = this.#hash();
    for (let at = 0; at < guide.length; at++) this.#offer(root, hash, at);
  }

  /** Gives each queue a turn, first to last. Yields the wins, and the lines that stand on landmark `from` or a later one. */
  *sweep(from = Infinity): Generator<Arrival> {
    this.isExhausted = true;
    for (const [at, queue] of this.#queues.entries()) {
      for (let left = TRIES_A_SWEEP; left > 0; left--) {
        const line = queue.take();
        if (!line) break;
        const win = this.#extend(line, at);
        if (win) yield { keys: keysOf(win), at: this.guide.length };
        else if (at >= from && line.cave?.hero === this.guide[at].cave.hero) yield { keys: keysOf(line), at };
      }
    }
  }

  #extend(line: Line, at: number): Line | undefined {
    this.isExhausted = false;
    if (!line.cave && line.parent) {
      this.#play(line.parent, line.key);
      line.cave = copyCave(prompt);
      if (this.hesitation > 0) line.slow = copyCave(slow);
    }
    const { hero, cells, tick } = line.cave ?? prompt;
    const ride = tunnelDirection(cells[hero]);
    for (const key of ride === 0 ? KEYS : movesOf(ride === LEFT ? 'L' : 'R')) {
      this.#play(line, key);
      // A key that does nothing is skipped, since it is the same as waiting.
      if (key === '.') idle.copy(prompt);
      else if (ride === 0 && prompt.hero === hero && (key === 'L' || key === 'R' || prompt.looksLike(idle))) continue;
      if (prompt.outcome === 'lost') continue;
      if (this.hesitation > 0 && slow.outcome !== prompt.outcome) continue;
      const next = { parent: line, key, cave: undefined, slow: undefined };
      if (prompt.outcome === 'won') return next;
      const hash = this.#hash();
      this.#offer(next, hash, at);
      this.#offer(next, hash, Math.min(at + prompt.tick - tick, this.guide.length - 1));
    }
    return undefined;
  }

  /** Leaves the result in the scratch caves. */
  #play(line: Line, key: Move): void {
    if (line.cave) press(this.rules, prompt.copy(line.cave), key);
    if (!line.slow) return;
    slow.copy(line.slow);
    if (key !== '.' && key !== line.key) pause(this.rules, slow, this.hesitation);
    if (slow.outcome === 'playing') press(this.rules, slow, key);
  }

  #hash(): number {
    let hash = mix(Number(this.rules.allowsPush(prompt)) + 1, prompt.hero << 1);
    for (let word = 0; word < CELL_WORDS; word++) hash = mix(hash, prompt.words[word]);
    if (this.hesitation > 0) for (let word = 0; word < CELL_WORDS; word++) hash = mix(hash, slow.words[word]);
    // Small enough for a Set to hold unboxed.
    return hash >> 2;
  }

  #offer(line: Line, hash: number, at: number): void {
    const landmark = this.guide[at];
    const offBeat = this.rules.allowsPush(prompt) !== this.rules.allowsPush(landmark.cave);
    let difference = landmark.differenceFrom(prompt) + Number(offBeat);
    let { pattern } = landmark;
    if (this.hesitation > 0) {
      difference += landmark.differenceFrom(slow) + landmark.stepsFrom(slow.hero);
      pattern = mix(pattern, landmark.pattern);
    }
    const kind = mix(mix(pattern + 1, prompt.hero), difference) >> 2;
    this.#queues[at].offer(line, hash, difference + STEP * landmark.stepsFrom(prompt.hero), kind);
  }
}

function keysOf(line: Line): string {
  let keys = '';
  for (let at = line; at.parent; at = at.parent) keys = at.key + keys;
  return keys;
}
