import { blockOf, EMPTY, GRASS, HEART, HERO } from '../blocks.ts';
import { type Cave, copyCave } from '../cave.ts';
import { playMoves } from '../play.ts';
import type { RuleSet } from '../rule-set.ts';
import { mix } from '../solver/hash.ts';
import { CELL_WORDS, ScratchCave } from '../solver/scratch-cave.ts';
import { distancesTo, roughly } from './distances.ts';

// What a cell adds to the difference between two boards.
/** Other grass dug, a heart taken early, or the same block in another state. */
const SLIGHT = 1;
const MISPLACED = 4;
const HEART_OWED = 6;

/** By the block that a cell holds, and the one that it holds in the guide. */
const DIFFERENCES = Uint8Array.from({ length: 32 * 32 }, (_, pair) => {
  const [held, wanted] = [pair >> 5, pair & 31].map((block) => (block === HERO ? EMPTY : block));
  if (held === wanted) return 0;
  if (held === HEART) return HEART_OWED;
  const isGround = (block: number): boolean => block === EMPTY || block === GRASS;
  return isGround(held) && (isGround(wanted) || wanted === HEART) ? SLIGHT : MISPLACED;
});

/** A position on a known win, which the search steers towards. */
export class Landmark {
  readonly cave: ScratchCave;
  /** Set by `differenceFrom`. It is equal for caves that differ from this one in the same blocks, ignoring grass. */
  pattern = 0;
  #distances?: Uint8Array;

  constructor(cave: Cave) {
    this.cave = new ScratchCave().copy(cave);
  }

  /** How unlike the two boards are, wherever the hero is. */
  differenceFrom({ words, cells }: ScratchCave): number {
    const own = this.cave;
    let difference = 0;
    let pattern = 0;
    for (let word = 0; word < CELL_WORDS; word++) {
      if (words[word] === own.words[word]) continue;
      for (let place = 4 * word; place < 4 * word + 4; place++) {
        if (cells[place] === own.cells[place]) continue;
        const held = blockOf(cells[place]);
        const wanted = blockOf(own.cells[place]);
        const part = held === wanted ? SLIGHT : DIFFERENCES[(held << 5) | wanted];
        difference += part;
        if (part > SLIGHT || held === wanted) pattern = mix(pattern + place, cells[place]);
      }
    }
    this.pattern = pattern;
    return difference;
  }

  stepsFrom(place: number): number {
    this.#distances ??= distancesTo(this.cave, this.cave.hero, roughly);
    return this.#distances[place];
  }
}

/** The positions of a win in order, with loops removed. Empty if `moves` do not win. */
export function guideOf(rules: RuleSet, start: Cave, moves: string): Landmark[] {
  const trail = [start];
  if (playMoves(rules, start, moves, (cave) => trail.push(copyCave(cave))).outcome !== 'won') return [];
  const names = trail.map((cave) => String.fromCharCode(Number(rules.allowsPush(cave)), cave.hero, ...cave.cells));
  const lastVisits = new Map(names.map((name, tick) => [name, tick]));
  const guide = [];
  for (let tick = 0; tick < trail.length; tick++) {
    tick = lastVisits.get(names[tick]) ?? tick;
    guide.push(new Landmark(trail[tick]));
  }
  return guide;
}
