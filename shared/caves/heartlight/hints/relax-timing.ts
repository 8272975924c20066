// Makes a win easier for a person to follow. Every change must lower the route's cost, which puts safety before length.

import { effortOf, HESITATION } from '../../hints/keys.ts';
import type { Move } from '../moves.ts';
import { distancesTo, onFoot, walkDown } from './distances.ts';
import { Landmark } from './guide.ts';
import { trailOf } from './key-presses.ts';
import { RejoinSearch } from './rejoin-search.ts';
import type { Route } from './route.ts';

/** How many keys before a turn a safer route may branch off. The nearer limit is tried first. */
const NEAR = 8;
const FAR = 30;
/** And how many after the turn it may rejoin. */
const AHEAD = 24;
/** Limits for one such search: its sweeps, and the routes that it may test in each sweep. */
const SWEEPS = 12;
const MOST_OFFERS = 40;
/** In a search for a way that allows a stop to think, that stop lasts this many ticks. */
const THINKING_TICKS = 20;
const LONGEST_CUT = 80;

type HasTime = () => boolean;

/**
 * Cuts waits and detours, and finds safer ways round the turns that need haste. `spent` returns the share of the time
 * used. Each pass starts at the first key, because the player needs the early keys soonest.
 */
export function relaxTiming(found: Route, spent: () => number): Route {
  const tidied = tidy(found, () => spent() < 0.5);
  const hasTime = (): boolean => spent() < 0.8;
  let route = easeTurns(tidied, 'tight', NEAR, hasTime);
  route = easeTurns(route, 'tight', FAR, hasTime);
  route = easeTurns(route, 'pressing', NEAR, hasTime);
  return route === found ? route : tidy(route, () => spent() < 1);
}

function improved(route: Route, from: number, to: number, keys: string): Route | undefined {
  const other = keys === route.keys.slice(from, to) ? undefined : route.spliced(from, to, keys);
  return other && other.cost < route.cost ? other : undefined;
}

function tidy(found: Route, hasTime: HasTime): Route {
  let route = found;
  for (let from = 0; from < route.keys.length && hasTime(); from++)
    if (isCorner(route, from)) route = cutWait(shortcutFrom(route, from) ?? route, from);
  return route;
}

/** Leaves only as much of a wait that begins at `from` as is needed. */
function cutWait(found: Route, from: number): Route {
  let route = found;
  const length = (): number => route.keys.slice(from).search(/[^.]|$/);
  for (let cut = length(); cut > 0; ) {
    const shorter = improved(route, from, from + cut, '');
    route = shorter ?? route;
    cut = shorter ? Math.min(cut, length()) : cut >> 1;
  }
  return route;
}

/** Shortcuts start only at corners, and end at one or where they began. That saves most work and misses few. */
function isCorner({ keys, trail }: Route, index: number): boolean {
  return index === 0 || keys[index] !== keys[index - 1] || trail[index].heartsLeft < trail[index - 1].heartsLeft;
}

function shortcutFrom(route: Route, from: number): Route | undefined {
  const { rules, keys, trail } = route;
  const cave = trail[from];
  const wayBack = distancesTo(cave, cave.hero, onFoot);
  for (let to = Math.min(keys.length - 1, from + LONGEST_CUT); to > from + 1; to--) {
    const { hero, heartsLeft } = trail[to];
    if (wayBack[hero] > to - from || (hero !== cave.hero && !isCorner(route, to))) continue;
    const walk = walkDown(cave, distancesTo(cave, hero, onFoot), keys[from] as Move);
    const effort = effortOf(keys.slice(from, to + 1));
    // Steps to and fro may have been a way to pass the time.
    const wait = '.'.repeat(Math.max(0, to - from - walk.length));
    for (const way of new Set([walk, walk + wait, wait + walk])) {
      if (effortOf(way + keys[to]) >= effort) continue;
      const end = trailOf(rules, cave, way).at(-1);
      const better = end?.hero === hero && end.heartsLeft <= heartsLeft && improved(route, from, to, way);
      if (better) return better;
    }
  }
  return undefined;
}

/** One search deals with turns that lie close together. */
function easeTurns(found: Route, kind: 'tight' | 'pressing', reach: number, hasTime: HasTime): Route {
  let route = found;
  for (let done = -1; hasTime(); ) {
    const turn = route[kind].find((index) => index > done);
    if (turn === undefined) break;
    const safer = wayRound(route, turn, reach, kind === 'tight' ? HESITATION : THINKING_TICKS, hasTime);
    if (safer) route = safer;
    else done = turn + reach / 2;
  }
  return route;
}

function wayRound(route: Route, turn: number, reach: number, hesitation: number, hasTime: HasTime): Route | undefined {
  const { rules, keys, trail } = route;
  const from = Math.max(0, turn - reach);
  const guide = trail.slice(from, turn + AHEAD).map((cave) => new Landmark(cave));
  const rejoin = new RejoinSearch(rules, guide, trail[from], hesitation, (keys[from - 1] ?? '.') as Move);
  const offered = new Set<string>();
  for (let sweep = 0; sweep < SWEEPS && hasTime(); sweep++) {
    let offers = 0;
    for (const arrival of rejoin.sweep(turn + 1 - from)) {
      const to = arrival.at === guide.length ? keys.length : from + arrival.at;
      const rest = arrival.keys + keys.slice(to);
      if (offered.has(rest) || offers++ > MOST_OFFERS) continue;
      offered.add(rest);
      const other = improved(route, from, to, arrival.keys);
      if (other && (other.tight.length < route.tight.length || other.pressing.length < route.pressing.length))
        return other;
    }
  }
  return undefined;
}
