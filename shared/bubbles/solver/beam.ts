import type { Cell } from '../board.ts';
import { cellOf, countColours } from '../grid.ts';
import { findPair, groupBuffer, takeGroup } from '../groups.ts';
import { Appraisal } from './appraisal.ts';
import { Position, type Visible } from './position.ts';
import { Seen } from './seen.ts';
import { Shortlist } from './shortlist.ts';
import { ROOT, Tree } from './tree.ts';

export interface Plan {
  readonly moves: Cell[];
  readonly points: number;
}

export function searchPlan(game: Visible, now: () => number, deadline: number, onLayer: () => void): Plan {
  const position = new Position(game);
  const child = new Position(game);
  const rest = new Position(game);
  const group = groupBuffer(position.grid);
  const bubbles = game.board.cells.filter((colour) => colour !== null).length + game.nextColumn.length;
  const capacity = Math.ceil(Math.min(2 ** 24, Math.max(0, deadline - now()) * 500)) + bubbles * 2 + 2;
  const tree = new Tree(game, capacity);
  const seen = new Seen(capacity);
  const appraisal = new Appraisal();
  const layers = Array.from({ length: bubbles + 1 }, () => new Shortlist());
  let best = { moves: [] as number[], points: -Infinity };
  let width = 1000;
  const expand = (node: number, left: number): void => {
    rest.copy(position);
    for (let move = findPair(rest.grid); move >= 0; move = findPair(rest.grid, move)) {
      const layer = layers[left - takeGroup(rest.grid, move, group)];
      child.copy(position);
      child.play(move);
      if (findPair(child.grid) < 0) {
        const points = child.score + child.style.endPoints(countColours(child.grid));
        if (points > best.points) best = { moves: [...tree.movesTo(node), move], points };
        continue;
      }
      appraisal.measure(child);
      if (layer.wants(appraisal.value, width) && seen.improves(appraisal.hash, child.score)) {
        layer.add(appraisal.value, node, move, width);
      }
    }
  };
  expand(ROOT, bubbles);
  for (let left = bubbles - 2; left > 0; left--) {
    const start = now();
    const until = start + (deadline - start) / (left / 2 + 1);
    let expanded = 0;
    for (const { parent, move } of layers[left].bestFirst()) {
      tree.load(parent, position);
      position.play(move);
      expand(tree.add(parent, move, position), left);
      expanded++;
      if (now() >= until || tree.room <= left) {
        width = expanded * 2;
        break;
      }
    }
    onLayer();
  }
  return { moves: best.moves.map((move) => cellOf(position.grid, move)), points: best.points };
}
