import { BALLOON, blockOf, EXPLOSION, FALLS, HERO, has, isTunnel, LIT_BOMB } from '../../../shared/caves/blocks.ts';
import { PLACES } from '../../../shared/caves/grid.ts';
import type { Moment } from '../play/timeline.ts';

export interface Actor {
  block: number;
  from: number;
  to: number;
  /** It is eaten or blown up in this tick, and shows for the first part of it only. */
  vanishing: boolean;
}

function isActor(cell: number): boolean {
  const block = blockOf(cell);
  return has(cell, FALLS) || block === BALLOON || block === LIT_BOMB || block === HERO;
}

/** Everything in a moment that is drawn over the ground, back to front, with the way it travels. */
export function castOf({ cave, before, events }: Moment): Actor[] {
  const arrivals = new Map<number, Actor>();
  const vacated = new Set<number>();
  const cast: Actor[] = [];
  for (const event of events) {
    if (event.type === 'moved') {
      // A hero who is lifted and then walks makes two moves in one tick.
      const from = arrivals.get(event.from)?.from ?? event.from;
      const overtaken = arrivals.get(event.to);
      if (overtaken) cast.push({ ...overtaken, vanishing: true });
      arrivals.delete(event.from);
      arrivals.set(event.to, { block: event.block, from, to: event.to, vanishing: false });
      vacated.add(from);
    }
  }
  for (const place of PLACES) {
    const cell = cave.cells[place];
    const exploding = blockOf(cell) === EXPLOSION;
    if (!exploding && !isActor(cell) && !isTunnel(cell)) continue;
    const earlier = before.cells[place];
    const arrival = arrivals.get(place);
    if ((exploding || arrival) && isActor(earlier) && !vacated.has(place)) {
      cast.push({ block: blockOf(earlier), from: place, to: place, vanishing: true });
    }
    if (isActor(cell)) {
      cast.push({ block: blockOf(cell), from: arrival?.from ?? place, to: place, vanishing: false });
    } else if (arrival && (exploding || !isTunnel(before.cells[arrival.from]))) {
      arrival.vanishing = true;
      cast.push(arrival);
    }
  }
  return cast.sort((a, b) => Number(a.block === HERO) - Number(b.block === HERO));
}
