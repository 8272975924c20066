// The things that a player might set out to do next. Each is a few moves, with chance filling in the details.
import { PLAYER } from '../elements.ts';
import { DIRECTIONS, distanceBetween, turned } from '../grid.ts';
import type { Move } from '../moves.ts';
import type { Hero } from './hero.ts';
import { ambush, provoke, shoot } from './hunting.ts';
import { HEART, STONE } from './roles.ts';
import type { Route } from './route.ts';
import type { Surroundings } from './surroundings.ts';
import { SNAPS, WALKS } from './walker.ts';

type Tactic = (hero: Hero, near: Surroundings) => void;

const DIAGONAL_MOVES: readonly Move[] = ['Q', 'E', 'Z', 'C'];
/** How often he may be put off a known win, and walk back to it, in one line. */
const MOST_SLIPS = 3;
const CLOSE_BY = 6;

/** Plays one of the tactics that have something to work on. */
export function playTactic(hero: Hero, near: Surroundings): void {
  const { prizes, stones, flies, gadgets, gaps, shots, hasHeartFlies } = near;
  const menu: [tactic: Tactic, weight: number][] = [
    [collect, prizes.length && 60],
    [undermine, stones.length && 20],
    [push, stones.length && 15],
    [shoot, shots.length && (hasHeartFlies || prizes.length === 0 ? 36 : 12)],
    [ambush, stones.length && flies.length && (hasHeartFlies ? 14 : 7)],
    [provoke, flies.length && 10],
    [plug, gaps.length && 15],
    [press, gadgets.length && 10],
    [roam, 15],
    [fidget, 20],
    [linger, 7],
  ];
  let roll = hero.below(menu.reduce((sum, [, weight]) => sum + weight, 0));
  for (const [tactic, weight] of menu) {
    roll -= weight;
    if (roll >= 0) continue;
    tactic(hero, near);
    break;
  }
  if (hero.line.moves.length === 0) fidget(hero);
}

/** Takes up a known win at about the step `along`, and follows it for a while. Returns the step that he gets to. */
export function followRoute(hero: Hero, route: Route, along: number): number {
  const { steps } = route;
  const isOnIt = steps[along]?.from === hero.game.focus;
  let index = isOnIt && hero.chance(0.8) ? along : along + hero.below(12) - 4;
  index = Math.max(0, Math.min(index, steps.length - 1));
  if (hero.chance(0.3)) hero.wait(1 + hero.below(hero.chance(0.7) ? 4 : 24));
  const end = Math.min(steps.length, index + 4 + hero.below(hero.chance(0.9) ? 20 : 200));
  const catchesUp = hero.chance(0.6);
  for (let slips = 0; slips < MOST_SLIPS && index < end && hero.walk(steps[index].from); slips++) {
    index = route.follow(hero.line, index, end, catchesUp);
  }
  return index;
}

/** One prize, and then hearts close by. */
function collect(hero: Hero, { prizes }: Surroundings): void {
  const ticks = hero.below(16);
  let target: number | undefined = hero.pick(prizes);
  for (let count = 0; count <= ticks && target !== undefined; count++) {
    if (hero.chance(0.15)) snapAt(hero, target);
    else if (!hero.walk(target)) return;
    if (hero.line.moves.length >= ticks || hero.game.gateOpen) return;
    target = heartCloseBy(hero, prizes);
  }
}

function heartCloseBy(hero: Hero, prizes: readonly number[]): number | undefined {
  let [found, least]: [number | undefined, number] = [undefined, CLOSE_BY];
  for (const place of prizes) {
    if (hero.roleAt(place) !== HEART) continue;
    const distance = distanceBetween(hero.game.setup, hero.game.focus, place);
    if (distance < least) [found, least] = [place, distance];
  }
  return found;
}

function snapAt(hero: Hero, target: number): void {
  const direction = hero.approach(target);
  if (direction !== undefined) hero.snap(direction);
}

/** Lets a stone fall: from beside it, down a shaft that he has dug, or behind him as he runs. */
function undermine(hero: Hero, { stones }: Surroundings): void {
  const place = hero.findSupport(stones);
  if (place === undefined) return;
  const way = (['snap', 'shaft', 'run', 'step'] as const)[hero.below(4)];
  if (way === 'snap') snapAt(hero, place);
  else {
    if (way === 'shaft') hero.goBelow(place);
    if (!hero.walk(place)) return;
    if (way === 'run') hero.go(hero.game.gravity, 1 + hero.below(5));
    hero.go(hero.sideways(), 1 + hero.below(hero.chance(0.7) ? 2 : 8));
  }
  if (hero.chance(0.5)) hero.wait(hero.below(6));
}

/** Clears the way for a stone if need be, and pushes it. */
function push(hero: Hero, { stones }: Surroundings): void {
  for (let tries = 0; tries < 6; tries++) {
    const [stone, direction] = [hero.pick(stones), hero.sideways()];
    const [behind, ahead] = [hero.beside(stone, turned(direction, 2)), hero.beside(stone, direction)];
    if (!hero.isFree(behind) || !hero.isFree(ahead)) continue;
    if ((!hero.isEmpty(ahead) && !hero.walk(ahead)) || !hero.walk(behind, { isCareful: true })) return;
    const moves = hero.chance(0.2) ? SNAPS : WALKS;
    for (let count = hero.chance(0.5) ? 1 : 1 + hero.below(8); count > 0 && hero.push(direction, moves); ) count--;
    return;
  }
}

/** Stands where the amoeba could grow, or clears the way for a stone to fall there. */
function plug(hero: Hero, { gaps }: Surroundings): void {
  let top = hero.pick(gaps);
  if (!hero.walk(top)) return;
  const up = turned(hero.game.gravity, 2);
  for (let height = 0; height < 12 && hero.isFree(hero.beside(top, up)); height++) top = hero.beside(top, up);
  if (hero.roleAt(hero.beside(top, up)) === STONE && hero.chance(0.7) && hero.walk(top)) hero.go(hero.sideways());
  else if (hero.chance(0.5)) linger(hero);
}

function press(hero: Hero, { gadgets }: Surroundings): void {
  const direction = hero.approach(gadgets[hero.below(gadgets.length)]);
  if (direction !== undefined) hero.line.play((hero.chance(0.7) ? WALKS : SNAPS)[direction]);
  if (hero.chance(0.5)) hero.go(DIRECTIONS[hero.below(4)], 1 + hero.below(6));
}

function roam(hero: Hero, { ground }: Surroundings): void {
  hero.walk(hero.chance(0.5) ? hero.pick(ground) : ground[hero.below(ground.length)]);
}

/** A few random keys, which find what no other tactic thinks of. */
function fidget(hero: Hero): void {
  const { setup, cells, focus, hasHammer } = hero.game;
  const snaps = cells[focus] !== PLAYER || hasHammer ? 0.4 : 0.15;
  for (let count = 1 + hero.below(4); count > 0; count--) {
    const walks = setup.diagonalMoves && hero.chance(0.5) ? DIAGONAL_MOVES : WALKS;
    if (hero.chance(snaps)) hero.line.play(SNAPS[hero.below(4)]);
    else hero.line.play(hero.chance(0.15) ? '.' : walks[hero.below(4)], 1 + hero.below(3));
  }
}

function linger(hero: Hero): void {
  hero.wait(2 + hero.below(hero.chance(0.7) ? 10 : 40));
}
