// Makes a win easier to follow, by cutting waits and trying other walks between its steps, wherever it still wins.
import { createRandom, nextBelow, nextFraction } from '../../../random.ts';
import { effortOf } from '../../hints/keys.ts';
import { outcomeOf } from '../game.ts';
import { Line } from '../solver/line.ts';
import { rolesIn } from '../solver/roles.ts';
import { Route } from '../solver/route.ts';
import { Survey } from '../solver/survey.ts';
import { Walker } from '../solver/walker.ts';
import { tightTurns } from './hesitation.ts';

/** Only the first steps are tried with a hesitation, since a hint shows no more. */
const STEPS_SHOWN = 32;
/** In steps. */
const TIGHT_COST = 12;
const LONGEST_CUT = 40;
const LONGEST_WAIT = 16;
/** It stops after this many tries in a row that gain nothing, for each step that it may change. */
const TRIES_A_STEP = 12;

/** `reach` is how many of the first steps it may change. */
export function polish(found: Route, reach: number, hasTime: () => boolean): Route {
  const { setup, cells } = found.start;
  const random = createRandom(1);
  const walker = new Walker(new Survey(rolesIn(setup), cells.length), random);
  // A snap at the exit wins too, but a step is what a person would do.
  const steppingOut = found.moves.replace(/[udlr]$/, (snap) => snap.toUpperCase());
  let route = Route.of(found.start, steppingOut) ?? found;
  let tight = tightTurns(route, STEPS_SHOWN);
  let cost = effortOf(route.keys) + TIGHT_COST * tight.length;

  /** Puts a line in place of the steps `from` up to `to`, if the route then still wins and is easier. */
  function adopt(line: Line, from: number, to: number, catchesUp: boolean): boolean {
    route.follow(line, to, route.steps.length, catchesUp);
    if (outcomeOf(line.game) !== 'won') return false;
    const other = Route.of(route.start, route.movesBefore(from) + line.moves.join(''));
    if (!other) return false;
    const otherTight = from < 2 * STEPS_SHOWN ? tightTurns(other, STEPS_SHOWN) : tight;
    const otherCost = effortOf(other.keys) + TIGHT_COST * otherTight.length;
    if (otherCost >= cost) return false;
    [route, tight, cost] = [other, otherTight, otherCost];
    return true;
  }

  // A needless wait among the arrows is the most puzzling fault, so none is left to chance.
  for (const { 0: waits, index } of [...route.keys.slice(0, STEPS_SHOWN).matchAll(/\.+/g)].reverse()) {
    if (hasTime()) adopt(new Line(route.gameBefore(index)), index, index + waits.length, false);
  }
  for (let idle = 0; idle < TRIES_A_STEP * Math.min(reach, route.steps.length) && hasTime(); idle++) {
    const { steps } = route;
    const eases = tight.length > 0 && nextFraction(random) < 0.4;
    const turn = tight[nextBelow(random, tight.length)];
    const from = eases ? Math.max(0, turn - nextBelow(random, 10)) : nextBelow(random, Math.min(reach, steps.length));
    const to = Math.min(steps.length, (eases ? turn : from) + Math.floor(LONGEST_CUT ** nextFraction(random)));

    const line = new Line(route.gameBefore(from));
    if (eases && nextFraction(random) < 0.5) line.play('.', nextBelow(random, LONGEST_WAIT));
    const manner = { isCareful: nextFraction(random) < 0.5, isBold: false };
    // A walk that goes by way of a step between keeps a heart or a dig that the route needs.
    if (nextFraction(random) < 0.4) walker.walk(line, steps[from + nextBelow(random, to - from)].to, manner);
    if (!walker.walk(line, steps[to - 1].to, manner) && outcomeOf(line.game) !== 'won') continue;
    const saved = effortOf(route.keys.slice(from, to + 1)) - effortOf(line.moves.join('') + route.keys.charAt(to));
    if (!eases && saved <= 0) continue;
    // The time saved may have to be waited out, to find the creatures where they were.
    if (nextFraction(random) < 0.3) line.play('.', steps[to - 1].tick - line.game.tick);
    if (adopt(line, from, to, nextFraction(random) < 0.5)) idle = 0;
  }
  return route;
}
