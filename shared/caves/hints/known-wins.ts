import type { Cave } from '../cave.ts';
import { playMoves } from '../play.ts';
import type { RuleSet } from '../rule-set.ts';

/** Every position on some known wins, found by its board, so that time spent standing still does not matter. */
export class KnownWins {
  readonly #rules: RuleSet;
  readonly #rest = new Map<string, string>();

  /** Each of `wins` is played from `start`; one that does not win is left out. */
  constructor(rules: RuleSet, start: Cave, wins: readonly string[]) {
    this.#rules = rules;
    for (const moves of wins) {
      const keys = [keyOf(start)];
      if (playMoves(rules, start, moves, (cave) => keys.push(keyOf(cave))).outcome !== 'won') continue;
      for (const [tick, key] of keys.entries()) {
        const rest = moves.slice(tick, keys.length - 1);
        if (rest.length < (this.#rest.get(key)?.length ?? Number.POSITIVE_INFINITY)) this.#rest.set(key, rest);
      }
    }
  }

  /** Moves that win from here, checked by playing them. */
  from(cave: Cave): string | undefined {
    const rest = this.#rest.get(keyOf(cave));
    if (rest === undefined) return undefined;
    // The same board on a tick of the other parity may need one more wait.
    return [rest, `.${rest}`].find((moves) => playMoves(this.#rules, cave, moves).outcome === 'won');
  }
}

function keyOf({ cells, hero }: Cave): string {
  return String.fromCharCode(hero + 1, ...cells);
}
