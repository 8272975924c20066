import { message } from '../../../words/message.ts';
import type { Goal } from '../../hints/hints.ts';
import { BALLOON, BOMB, blockOf, HEART, HERO, STONE } from '../blocks.ts';
import { copyCave } from '../cave.ts';
import { cellAtPlace } from '../grid.ts';
import type { Move } from '../moves.ts';
import { playMoves } from '../play.ts';
import type { CaveEvent } from '../rule-set.ts';
import { distancesTo, onFoot, TOO_FAR } from './distances.ts';
import { press } from './key-presses.ts';
import type { Route } from './route.ts';

/** Something that the hero does with the key at `index`. `place` is where the affected block is now. */
interface Action {
  type: 'collected' | 'pushed' | 'won' | 'freed' | 'dug';
  index: number;
  place: number;
}

/** A route that is longer than the shortest by more than this must be doing something on the way. */
const LONGEST_DODGE = 3;
/** What the hero loosens starts to move within this many ticks. */
const TICKS_TO_LOOSEN = 2;
const BLOCK_NAMES: Record<number, string> = {
  [STONE]: 'stone',
  [BOMB]: 'bomb',
  [BALLOON]: 'balloon',
  [HEART]: 'heart',
};

/** The next heart, push or exit, or else what must be done before it. `index` is that of the key that does it. */
export function goalOf(route: Route): { goal: Goal; index: number } {
  const actions = actionsOf(route);
  const { type, place, index } = firstPreparation(route, actions[actions.length - 1], actions);
  const block = BLOCK_NAMES[blockOf(route.trail[0].cells[place])] ?? 'other';
  const words = {
    collected: message('goForHeart'),
    won: message('goForExit'),
    dug: message('goAndDig'),
    pushed: message('goAndPush', { block }),
    freed: message('goAndFree', { block }),
  }[type];
  return { goal: { words, cell: cellAtPlace(place) }, index };
}

/** Up to the first heart, push or exit. */
function actionsOf({ rules, keys, trail }: Route): Action[] {
  const [start] = trail;
  const origins = Array.from(start.cells, (_, place) => place);
  const moving = new Set<number>();
  // Blocks that move even if the hero stands still are not his doing.
  playMoves(rules, start, '.'.repeat(keys.length), ({ cells }) => {
    for (const place of origins) if (blockOf(cells[place]) !== blockOf(start.cells[place])) moving.add(place);
  });
  const actions: Action[] = [];
  for (let index = 0; index < keys.length; index++) {
    const events: CaveEvent[] = [];
    press(rules, copyCave(trail[index]), keys[index] as Move, events);
    for (const event of events) {
      if (event.type === 'moved' && event.block !== HERO) {
        const place = origins[event.from];
        origins[event.to] = place;
        if (!moving.has(place)) actions.push({ type: 'freed', index, place });
        moving.add(place);
      } else if (event.type === 'dug') {
        actions.push({ type: 'dug', index, place: event.at });
      } else if (event.type === 'collected' || event.type === 'pushed' || event.type === 'won') {
        const place = event.type === 'won' ? event.at : origins[event.at];
        return [...actions.filter((action) => action.index < index), { type: event.type, index, place }];
      }
    }
  }
  return actions;
}

/** If the route does something else before `aim`, that is the goal: going straight to `aim` would be wrong. */
function firstPreparation(route: Route, aim: Action, actions: Action[]): Action {
  const earlier = actions.filter(({ index }) => index < aim.index);
  const preparation = preparationBefore(route, aim, earlier);
  return preparation ? firstPreparation(route, preparation, earlier) : aim;
}

function preparationBefore({ keys, trail }: Route, aim: Action, actions: Action[]): Action | undefined {
  const [start] = trail;
  // The hero is in place this many ticks before the action shows: one for a push, and more for a block that he frees.
  const lead = { pushed: 1, freed: TICKS_TO_LOOSEN, collected: 0, dug: 0, won: 0 }[aim.type];
  const end = Math.max(0, aim.index + 1 - lead);
  const toEnd = distancesTo(start, trail[end].hero, onFoot);
  const steps = keys.slice(0, end).replaceAll('.', '').length;
  const shut = toEnd[start.hero] === TOO_FAR;
  if (!shut && steps <= toEnd[start.hero] + LONGEST_DODGE) {
    // He waits on the way for something that he has set moving.
    return steps < end ? actions.find(({ type }) => type === 'freed') : undefined;
  }
  const toStart = distancesTo(start, start.hero, onFoot);
  const detours = trail.slice(0, end + 1).map(({ hero }) => toStart[hero] + toEnd[hero]);
  const turningPoint = shut ? aim.index : detours.indexOf(Math.max(...detours));
  const freed = actions.filter(({ type, index }) => type === 'freed' && index <= turningPoint + TICKS_TO_LOOSEN);
  return (
    freed.find(({ place }) => blockOf(start.cells[place]) === BOMB) ??
    freed[0] ??
    actions.findLast(({ type, index }) => type === 'dug' && index < turningPoint)
  );
}
