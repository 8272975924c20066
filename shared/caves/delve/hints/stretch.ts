import { type Message, message } from '../../../words/message.ts';
import type { Stretch, Waypoint } from '../../hints/hints.ts';
import { directionsOf, isTurn, KEY_WORDS, MOMENT } from '../../hints/keys.ts';
import { cellOfPlace } from '../appearance.ts';
import { type Game, isHatched, paceOf } from '../game.ts';
import { STEPS } from '../grid.ts';
import { headingOf, holdsFire } from '../moves.ts';
import type { Route, Step } from '../solver/route.ts';
import { allowsPause, PAUSES, trailOf } from './hesitation.ts';

/** In arrows. It goes on past `LONGEST` only to get out of danger. */
const [SHORTEST, LONGEST, UTMOST] = [6, 20, 30];
/** So few steps from the win, the arrows go on to it. */
const NEAR_WIN_STEPS = 4;
const MOST_STEPS = 400;

/** As much of a route as can be taken in at a glance: as far as the step at `goalIndex` if that is near. */
export function stretchOf(route: Route, goalIndex: number): Stretch {
  const { start, steps, keys } = route;
  const trail = trailOf(route, Math.min(steps.length, MOST_STEPS));
  // The game waits for the hero to hatch, so the player need not be told to.
  const first = Math.max(
    0,
    trail.findIndex(({ cells, focus }) => isHatched(cells[focus])),
  );
  const rushed: boolean[] = [];
  const arrows = new Set<string>();
  let end = first;
  for (let tangled = false; end < trail.length - 1; end++) {
    const { key, from } = steps[end];
    const arrow = `${from}${key}`;
    tangled ||= arrows.has(arrow);
    const mustGoOn = key !== '.' && !PAUSES.every((ticks) => allowsPause(route, trail[end], end, ticks));
    const enough =
      arrows.size >= (end > goalIndex ? SHORTEST : LONGEST) && (isTurn(keys, end) || end === goalIndex + 1);
    const nearlyHome = steps.length - end <= NEAR_WIN_STEPS;
    if (((enough && !nearlyHome) || tangled) && key !== '.' && (!mustGoOn || end - first >= UTMOST)) break;
    if (key !== '.') arrows.add(arrow);
    rushed.push(mustGoOn);
  }
  const shown = steps.slice(first, end);
  // The key just before a rushed one is marked too, because it starts the danger.
  const hurries = shown.map(({ key }, index) => key !== '.' && (rushed[index] || rushed[index + 1] === true));
  // A push reads differently from a walk, so it gets a letter of its own.
  const runs = shown.map(({ key, pushes }) => (pushes && !holdsFire(key) ? `${headingOf(key)}` : key)).join('');
  return {
    moves: route.movesBefore(end),
    way: [
      ...shown.map((step, index) => waypointOf(start, step, hurries[index])),
      cellOfPlace(start.setup, steps[end - 1].to),
    ],
    directions: directionsOf(runs, hurries, ({ length }, index) => wordRun(route, trail, first + index, length)),
    wins: end === steps.length,
  };
}

function waypointOf({ setup }: Game, { key, from }: Step, hurries: boolean): Waypoint {
  const heading = headingOf(key);
  const cell = cellOfPlace(setup, from);
  if (heading === undefined) return { ...cell, waits: key === '.', hurries };
  const [across, down] = STEPS[heading];
  return { ...cell, hurries, facing: { column: cell.column + across, row: cell.row + down } };
}

function wordRun(route: Route, trail: readonly Game[], index: number, count: number): Message {
  const { key, pushes } = route.steps[index];
  const way = key.toUpperCase();
  if (key === 'k') return message('keyGiveUp');
  if (holdsFire(key)) return message('keySnap', { way });
  if (pushes) return message('keyPush', { way, count });
  if (key in KEY_WORDS) return message(KEY_WORDS[key as keyof typeof KEY_WORDS], { count });
  if (key !== '.') return message('keyDiagonal', { way, count });
  if (count <= MOMENT) return message('waitAMoment');
  const next = index + count;
  const seconds = trail.slice(index + 1, next + 1).reduce((sum, game) => sum + paceOf(game), 0) / 1000;
  const mayLinger = next < route.steps.length && PAUSES.every((ticks) => allowsPause(route, trail[next], next, ticks));
  return message(mayLinger ? 'waitAtLeast' : 'waitFor', { seconds });
}
