import { type Message, message } from '../../../words/message.ts';
import type { Stretch } from '../../hints/hints.ts';
import { directionsOf, isTurn, KEY_WORDS, MOMENT } from '../../hints/keys.ts';
import { isTunnel } from '../blocks.ts';
import { cellAtPlace } from '../grid.ts';
import { ticksOf } from './key-presses.ts';
import { LONG_PAUSE, type Route } from './route.ts';

const SHORTEST = 6;
const LONGEST = 24;
/** Every pause up to this long is tried, since a short one and a long one can both be safe where one between is not. */
const PAUSES_TRIED = 12;
/** "Until all is still" is said only if that is at most this many ticks longer than is needed. */
const PATIENCE = 16;
/** So few keys from the win, the arrows go on to it. */
const NEAR_WIN_KEYS = 4;

/**
 * As much of a route as can be taken in at a glance: as far as the key at `goalIndex` if that is near, and always to
 * where it is safe to stop and think.
 */
export function stretchOf(route: Route, goalIndex: number): Stretch {
  const { rules, keys, trail } = route;
  const rushed: boolean[] = [];
  const arrows = new Set<string>();
  let end = 0;
  for (let tangled = false; end < keys.length; end++) {
    const arrow = `${trail[end].hero}${keys[end]}`;
    tangled ||= arrows.has(arrow);
    // Nobody stops halfway through a wait or a tunnel.
    const steers = keys[end] !== '.' && !isTunnel(trail[end].cells[trail[end].hero]);
    const mustGoOn = steers && isRushed(route, end);
    const enough =
      arrows.size >= (end > goalIndex ? SHORTEST : LONGEST) && (isTurn(keys, end) || end === goalIndex + 1);
    const nearlyHome = keys.length - end <= NEAR_WIN_KEYS;
    if (((enough && !nearlyHome) || tangled) && steers && !mustGoOn) break;
    if (keys[end] !== '.') arrows.add(arrow);
    rushed.push(mustGoOn);
  }
  // The key just before a rushed one is marked too, because it starts the danger.
  const hurries = rushed.map((_, index) => keys[index] !== '.' && (rushed[index] || rushed[index + 1] === true));
  return {
    moves: ticksOf(rules, trail[0], keys.slice(0, end)),
    way: trail.slice(0, end + 1).map(({ hero }, index) => ({
      ...cellAtPlace(hero),
      ...(index < end && { waits: keys[index] === '.', hurries: hurries[index] }),
    })),
    directions: directionsOf(keys, hurries, ({ 0: key, length: count }, index) =>
      key === '.' ? waitOf(route, index + count, count) : message(KEY_WORDS[key as keyof typeof KEY_WORDS], { count }),
    ),
    wins: end === keys.length,
  };
}

/** Whether some pause before this key loses. */
function isRushed(route: Route, index: number): boolean {
  const moving = route.ticksToRest(index, PAUSES_TRIED);
  const pauses = Array.from({ length: moving }, (_, ticks) => ticks + 1);
  return (
    route.tight.includes(index) ||
    (moving > 0 && [...pauses, LONG_PAUSE].some((ticks) => !route.allowsPause(index, ticks)))
  );
}

/** A player cannot count ticks, so a wait is described in seconds or by what happens. */
function waitOf(route: Route, next: number, ticks: number): Message {
  const seconds = ticks / route.rules.ticksPerSecond;
  if (!route.allowsPause(next, LONG_PAUSE))
    return ticks <= MOMENT ? message('waitAMoment') : message('waitFor', { seconds });
  return route.ticksToRest(next) <= PATIENCE ? message('waitForRest') : message('waitAtLeast', { seconds });
}
