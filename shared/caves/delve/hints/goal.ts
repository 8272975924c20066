import { type Message, message } from '../../../words/message.ts';
import type { Goal } from '../../hints/hints.ts';
import { cellOfPlace } from '../appearance.ts';
import { elementOf, HERO, has } from '../elements.ts';
import type { DelveEvent } from '../events.ts';
import { copyGame, type Game } from '../game.ts';
import { beside, distanceBetween, turned } from '../grid.ts';
import type { Move } from '../moves.ts';
import { playMoves } from '../play.ts';
import { rolesIn } from '../solver/roles.ts';
import type { Route } from '../solver/route.ts';
import { Survey } from '../solver/survey.ts';
import { tick } from '../tick.ts';

/** Something that the route does in the step at `index`. `place` is where the thing is now. */
interface Action {
  words: Message;
  place: number;
  index: number;
  /** It is a weight that the hero drops, so it is already the preparation for something. */
  isDrop?: boolean;
}

/** A route that is longer than the shortest by more than this must be doing something on the way. */
const LONGEST_DODGE = 8;
/** A wait of this many ticks is a goal in itself. */
const LONG_WAIT = /\.{16}/;
const BLOCK_NAMES: Record<string, string> = { boulder: 'stone', diamond: 'heart' };

/** The next heart, tool, push or exit, or else what must be done before it. `index` is that of the step that does it. */
export function goalOf(route: Route): { goal: Goal; index: number } {
  const { start, steps, keys } = route;
  const { aim, loosened } = actionsOf(route);
  const survey = new Survey(rolesIn(start.setup), start.cells.length);
  survey.take(start);
  const walked = keys.slice(0, aim.index).replaceAll('.', '').length;
  let action = aim;
  if (!aim.isDrop && walked > survey.steps[aim.place] + LONGEST_DODGE) action = loosened ?? turningPoint(route, aim);
  const first = keys.search(/[^.]/);
  const wait = keys.slice(first, action.index).search(LONG_WAIT);
  if (wait >= 0 && !aim.isDrop)
    action = { words: message('goAndWait'), place: steps[first + wait].from, index: first + wait };
  return { goal: { words: action.words, cell: cellOfPlace(start.setup, action.place) }, index: action.index };
}

/** The first thing that the hero achieves, and the first weight that he loosens before it. */
interface Actions {
  aim: Action;
  loosened?: Action;
}

function actionsOf({ start, moves, steps }: Route): Actions {
  const game = copyGame(start);
  /** By place: where what is there now lay at the start. */
  const origins = Array.from(start.cells, (_, place) => place);
  /** The step in which each weight was loosened, by where it lay. */
  const loosenedAt = new Map<number, number>();
  const restless = restlessIn(start, Math.min(moves.length, 200));
  const blockAt = (place: number): { block: string } => ({
    block: BLOCK_NAMES[elementOf(start.cells[place]).kind] ?? 'other',
  });
  let loosened: Action | undefined;
  let index = 0;
  for (const move of moves) {
    if (game.tick === steps[index].tick) index++;
    const events: DelveEvent[] = [];
    tick(game, move as Move, events);
    const at = (words: Message, place: number): Actions => ({ aim: { words, place, index }, loosened });
    const dropped = (words: Message, place: number): Actions | undefined => {
      const when = loosenedAt.get(origins[place]);
      return when === undefined ? undefined : { aim: { words, place: origins[place], index: when, isDrop: true } };
    };
    const pushed = events.find((event) => event.type === 'pushed' || event.type === 'pushedBox');
    if (pushed && 'at' in pushed) return at(message('goAndPush', blockAt(origins[pushed.at])), origins[pushed.at]);
    for (const event of events) {
      let found: Actions | undefined;
      if (event.type === 'moved' && !has(event.cell, HERO)) {
        const place = origins[event.from];
        origins[event.to] = place;
        if (elementOf(start.cells[place]).turn !== 'resting' || restless.has(place) || loosenedAt.has(place)) continue;
        loosenedAt.set(place, index);
        loosened ??= { words: message('goAndFree', blockAt(place)), place, index };
      } else if (event.type === 'converted') {
        found = dropped(message('goAndConvert'), event.from);
      } else if (event.type === 'crushed') {
        found = dropped(message('goAndCrush'), beside(game.setup, event.at, turned(game.gravity, 2)));
      } else if (event.type === 'collected') {
        const isThere = /iamond$/.test(elementOf(start.cells[origins[event.at]]).kind);
        found = isThere ? at(message('goForHeart'), origins[event.at]) : at(message('goAndDig'), event.at);
      } else if (event.type === 'pickedUp' || event.type === 'clockTaken') {
        found = at(message('goForItem'), event.at);
      } else if (
        event.type === 'switched' ||
        event.type === 'unlocked' ||
        event.type === 'teleported' ||
        event.type === 'stirred'
      ) {
        found = at(message('goAndUse'), event.at);
      } else if (event.type === 'won') {
        found = at(message('goForExit'), event.at);
      }
      if (found) return found;
    }
  }
  throw new Error('A route must end with a win.');
}

/** The places of what moves even if the hero stands still, and so is not his doing. */
function restlessIn(start: Game, ticks: number): Set<number> {
  const places = new Set<number>();
  playMoves(copyGame(start), '.'.repeat(ticks), ({ cells }) => {
    for (let place = 0; place < cells.length; place++) if (cells[place] !== start.cells[place]) places.add(place);
  });
  return places;
}

/** Where the route strays furthest from the straight way to `aim`. */
function turningPoint({ start, steps }: Route, aim: Action): Action {
  const distance = (one: number, other: number): number => distanceBetween(start.setup, one, other);
  const detours = steps.slice(0, aim.index).map(({ to }) => distance(start.focus, to) + distance(to, aim.place));
  const index = detours.lastIndexOf(detours.reduce((most, detour) => Math.max(most, detour)));
  return { words: message('goAndDig'), place: steps[index].to, index };
}
