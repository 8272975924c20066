import type { Game } from '../game.ts';

/** How often the search has played on from positions of one sort. */
export interface Tally {
  count: number;
}

export interface Node {
  game: Game;
  /** From the start of the search. */
  moves: string;
  cost: number;
  /** Shared by the nodes of its stage, and by those of them whose hero is in the same corner of the cave. */
  stage: Tally;
  spot: Tally;
  /** How often the search has played on from this very node. */
  turns: number;
  /** The step of the known win that it has got to, if the search has one. */
  along: number;
}

const SIZE = 40;
const MOST_IN_ONE_SPOT = 3;
/** With which a full pool chooses what to drop. */
const DROPPING_BOREDOM = 10;

/** Lower is better. `boredom` is how much it counts against a node that its like has been tried before. */
function rankOf({ cost, stage, spot, turns }: Node, boredom: number): number {
  return cost + boredom * (0.3 * Math.sqrt(stage.count) + Math.sqrt(spot.count) + turns);
}

/** With a `sign` of 1 the best, and with -1 the worst. */
function extremeOf(nodes: readonly Node[], boredom: number, sign: 1 | -1): Node {
  let [found, least] = [nodes[0], Infinity];
  for (const node of nodes) {
    const rank = sign * rankOf(node, boredom);
    if (rank < least) [found, least] = [node, rank];
  }
  return found;
}

/** A varied few of the positions that took about the same number of ticks. It is never empty. */
export class Pool {
  readonly #nodes: Node[] = [];

  best(boredom: number): Node {
    return extremeOf(this.#nodes, boredom, 1);
  }

  /** Returns whether the pool has grown. */
  add(node: Node): boolean {
    const nodes = this.#nodes;
    const twins = nodes.filter(({ spot }) => spot === node.spot);
    if (twins.length >= MOST_IN_ONE_SPOT) {
      const worst = extremeOf(twins, DROPPING_BOREDOM, -1);
      if (worst.cost + 3 * worst.turns >= node.cost) nodes[nodes.indexOf(worst)] = node;
      return false;
    }
    if (nodes.push(node) <= SIZE) return true;
    nodes.splice(nodes.indexOf(extremeOf(nodes, DROPPING_BOREDOM, -1)), 1);
    return false;
  }
}
