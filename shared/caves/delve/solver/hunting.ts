// Tactics for dropping stones on flies, which makes hearts and opens walls.
import { EARTH, has, SPACE } from '../elements.ts';
import { DIRECTIONS, turned } from '../grid.ts';
import type { Hero } from './hero.ts';
import { Line } from './line.ts';
import { isFly } from './roles.ts';
import { DEEPEST_SHAFT, type Surroundings } from './surroundings.ts';
import { SNAPS, WALKS } from './walker.ts';

const LOOKAHEAD = 40;
const LONGEST_AMBUSH = 50;
const CAREFULLY = { isCareful: true };

/** Digs a shaft from a stone to where flies are, and lets it go when one is due. */
export function shoot(hero: Hero, { shots }: Surroundings): void {
  const { stone, side, depth } = hero.pick(shots);
  const shaft = [side === undefined ? stone : hero.beside(stone, side)];
  while (shaft.length < depth) shaft.push(hero.under(shaft[shaft.length - 1]));
  const undug = shaft
    .slice(side === undefined ? 2 : 0)
    .filter((place) => !hero.isEmpty(place) && place !== hero.game.focus);
  if (undug.length > 0) {
    if (hero.chance(0.5)) hero.walk(undug[0], CAREFULLY);
    hero.walk(undug[undug.length - 1], CAREFULLY);
    hero.walk(undug[0], CAREFULLY);
  }
  const [top, support] = shaft;
  if (side !== undefined) {
    if (!hero.walk(hero.beside(stone, turned(side, 2)), CAREFULLY) || !aim(hero, top, hero.below(4))) return;
    hero.push(side, hero.chance(0.7) ? SNAPS : WALKS);
  } else if (!hero.isEmpty(support) && hero.chance(0.4)) {
    const from = hero.sideways();
    if (!hero.walk(hero.beside(support, from), CAREFULLY) || !aim(hero, support, hero.below(3))) return;
    hero.snap(turned(from, 2));
    hero.go(from, hero.below(3));
  } else {
    if (!hero.walk(support) || !aim(hero, support, hero.below(3))) return;
    hero.go(hero.sideways(), 1 + hero.below(3));
  }
  hero.wait(depth + 1);
}

/** Looks ahead for a fly that passes under `top`, and waits until `lead` ticks before a stone must set off to meet it. */
function aim(hero: Hero, top: number, lead: number): boolean {
  const future = new Line(hero.game);
  const earliest = hero.chance(0.7) ? 0 : hero.below(16);
  for (let ticks = 1; ticks < LOOKAHEAD && !future.isOver; ticks++) {
    future.play('.');
    const { cells } = future.game;
    let [depth, place] = [1, hero.under(top)];
    for (; depth < DEEPEST_SHAFT && cells[place] === SPACE; depth++) place = hero.under(place);
    const wait = ticks - depth - lead;
    if (!isFly(hero.roles.role[cells[place]]) || wait < earliest) continue;
    hero.wait(wait);
    return true;
  }
  return false;
}

/** Holds up a stone over a shaft until a fly comes after him, and then steps aside. */
export function ambush(hero: Hero, near: Surroundings): void {
  if (hero.chance(0.3)) provoke(hero, near);
  const place = hero.findSupport(near.stones);
  if (place === undefined) return;
  if (hero.chance(0.7)) hero.goBelow(place);
  if (!hero.walk(place) || !hero.isEmpty(hero.under(place))) return;
  const reach = 2 + hero.below(5);
  let patience = hero.below(LONGEST_AMBUSH);
  for (; patience > 0 && !hero.line.isOver && !isFlyBelow(hero, place, reach); patience--) hero.wait(1);
  if (patience === 0 && hero.chance(0.7)) return;
  hero.go(hero.sideways(), 2 + hero.below(2));
  hero.wait(reach);
}

/** In the shaft, or about to come into it. */
function isFlyBelow(hero: Hero, top: number, reach: number): boolean {
  for (let depth = 0, place = hero.under(top); depth < reach; depth++, place = hero.under(place)) {
    if (!hero.isEmpty(place)) return isFly(hero.roleAt(place));
    for (const side of DIRECTIONS) if (isFly(hero.roleAt(hero.beside(place, side)))) return true;
  }
  return false;
}

/** Digs through to a fly, and backs away. */
export function provoke(hero: Hero, { flies }: Surroundings): void {
  let place = hero.pick(flies);
  for (let count = 0; count < 12 && !has(hero.game.cells[place], EARTH); count++) {
    const next = hero.beside(place, DIRECTIONS[hero.below(4)]);
    if (hero.isFree(next)) place = next;
  }
  const direction = hero.approach(place);
  if (direction === undefined) return;
  if (hero.chance(0.5)) hero.wait(hero.below(6));
  hero.snap(direction);
  hero.go(turned(direction, 1 + hero.below(3)), 1 + hero.below(3));
}
