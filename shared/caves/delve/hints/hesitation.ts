// Whether a route forgives a pause. Only the steps soon after the pause are tried: by then the player will have asked again.
import { HESITATION, isTurn } from '../../hints/keys.ts';
import { copyGame, type Game, outcomeOf } from '../game.ts';
import { playMoves } from '../play.ts';
import { isDoomed, Line } from '../solver/line.ts';
import type { Route } from '../solver/route.ts';

const STEPS_AHEAD = 16;
/** In ticks, up to a stop to think. Flies come and go, so a short pause can lose where a long one does not. */
export const PAUSES = [1, HESITATION, 4, 7, 12, 20];

/** The games before each of a route's first steps. */
export function trailOf(route: Route, steps: number): Game[] {
  const trail = [route.start];
  for (const { tick } of route.steps.slice(0, steps)) {
    const game = copyGame(trail[trail.length - 1]);
    trail.push(playMoves(game, route.moves.slice(game.tick - route.start.tick, tick - route.start.tick)));
  }
  return trail;
}

/** Whether, after standing still before a step, the hero can still keep to the route and take its hearts. */
export function allowsPause(route: Route, before: Game, index: number, ticks: number): boolean {
  const line = new Line(before);
  const end = Math.min(index + STEPS_AHEAD, route.steps.length);
  line.play('.', ticks);
  route.follow(line, index, end, false);
  const { game } = line;
  const { to, collected } = route.steps[end - 1];
  return (
    outcomeOf(game) === 'won' ||
    (end < route.steps.length && !isDoomed(game) && game.focus === to && game.collected >= collected)
  );
}

/** The indexes of the turns among the first steps that allow no hesitation. */
export function tightTurns(route: Route, steps: number): number[] {
  const trail = trailOf(route, steps).slice(0, -1);
  return [...trail.keys()].filter(
    (index) =>
      isTurn(route.keys, index) && ![1, HESITATION].every((ticks) => allowsPause(route, trail[index], index, ticks)),
  );
}
