import type { Cave } from '../cave.ts';
import { movesOf } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { estimateOf } from './estimate.ts';
import { NO_POSITION, Positions } from './positions.ts';
import { ScratchCave } from './scratch-cave.ts';

const MOVES = movesOf('.UDLR');
const CAPACITY = 2 ** 18;

/** Tries every move in every tick, breadth first. Its win is the shortest, and running out proves there is none. */
export class ExhaustiveSearch {
  private readonly positions: Positions;
  private readonly cave = new ScratchCave();
  private next = 0;

  constructor(
    private readonly rules: RuleSet,
    start: Cave,
  ) {
    this.positions = new Positions(rules, CAPACITY);
    this.positions.add(this.cave.copy(start), NO_POSITION, 0);
  }

  get seen(): number {
    return this.positions.size;
  }

  get provedLost(): boolean {
    return this.next === this.positions.size;
  }

  /** Looks at up to `count` more positions. Returns the moves of a win, if it meets one. */
  advance(count: number): string | undefined {
    const { positions, cave } = this;
    for (let left = count; left > 0 && !this.provedLost; left--) {
      if (positions.size + MOVES.length > positions.capacity) break;
      const position = this.next++;
      positions.load(position, cave);
      if (!estimateOf(cave)) continue;
      for (let index = 0; index < MOVES.length; index++) {
        positions.load(position, cave);
        this.rules.tick(cave, MOVES[index]);
        if (cave.outcome === 'won') return this.movesTo(position) + MOVES[index];
        if (cave.outcome === 'playing') positions.add(cave, position, index);
      }
    }
    return undefined;
  }

  private movesTo(position: number): string {
    return this.positions
      .stepsTo(position)
      .map((step) => MOVES[step])
      .join('');
  }
}
