import { HERO } from '../blocks.ts';
import { type Cave, copyCave } from '../cave.ts';
import type { Move } from '../moves.ts';
import { playMoves } from '../play.ts';
import type { RuleSet } from '../rule-set.ts';
import { Routes } from './routes.ts';
import { ScratchCave } from './scratch-cave.ts';
import { MOVES } from './steps.ts';

/** Cuts detours and waits out of a win, for as long as that helps and `hasTime` allows. The result still wins. */
export function shorten(rules: RuleSet, start: Cave, win: string, hasTime: () => boolean): string {
  let moves = win;
  for (let before = Infinity; moves.length < before; ) {
    before = moves.length;
    let trail = trailOf(rules, start, moves);
    for (let from = 0; from < moves.length && hasTime(); from++) {
      const rest = findShortcut(rules, trail, moves, from);
      if (rest === undefined) continue;
      moves = moves.slice(0, from) + rest;
      trail = trailOf(rules, start, moves);
    }
  }
  return moves;
}

/** The cave before each move, and after the last. */
function trailOf(rules: RuleSet, start: Cave, moves: string): Cave[] {
  const trail = [start];
  playMoves(rules, start, moves, (cave) => trail.push(copyCave(cave)));
  return trail;
}

const routes = new Routes();
const scratch = new ScratchCave();
/** How many ticks ahead a shortcut may rejoin the trail. */
const LONGEST_CUT = 120;

/** A quicker way to win from tick `from`: straight to a later point of the trail, and on as before. */
function findShortcut(rules: RuleSet, trail: Cave[], moves: string, from: number): string | undefined {
  const cave = trail[from];
  if (cave.cells[cave.hero] !== HERO) return undefined;
  routes.planShortest(cave);
  for (let to = Math.min(moves.length - 1, from + LONGEST_CUT); to > from; to--) {
    const { hero, heartsLeft } = trail[to];
    const distance = routes.costs[hero];
    if (distance >= to - from || cave.heartsLeft - heartsLeft > distance) continue;
    let way = routes
      .wayTo(hero)
      .map((direction) => MOVES[direction])
      .join('');
    // Later pushes have to fall on the same kind of tick as before.
    if (rules.allowsPush({ ...cave, tick: cave.tick + distance }) !== rules.allowsPush(trail[to])) {
      if (rejoins(rules, cave, way, trail, moves, to)) return way + moves.slice(to);
      way += '.';
    }
    if (way.length < to - from && rejoins(rules, cave, way, trail, moves, to)) return way + moves.slice(to);
  }
  return undefined;
}

/** Whether `way`, and then the moves from tick `to` on, win. Gives up as soon as the hero leaves the trail. */
function rejoins(rules: RuleSet, start: Cave, way: string, trail: Cave[], moves: string, to: number): boolean {
  const cave = scratch.copy(start);
  for (const move of way) rules.tick(cave, move as Move);
  for (let tick = to; tick < moves.length; tick++) {
    if (cave.hero !== trail[tick].hero || cave.heartsLeft > trail[tick].heartsLeft) return false;
    rules.tick(cave, moves[tick] as Move);
  }
  return cave.outcome === 'won';
}
