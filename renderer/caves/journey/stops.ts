// Where the campaign's levels lie on the map, and how the arrows lead from one to another.
import type { LibraryPack } from '../../../shared/library.ts';
import type { Heading } from '../../input/press.ts';
import type { Entry } from '../levels/navigation.ts';
import { MOST_STOPS, stopsOn } from './trails.ts';
import { type World, worldOf } from './worlds.ts';

export interface Stop extends Entry {
  /** It stays the same when the pack is edited or translated. */
  id: string;
  /** Counted from 0 along the whole map. */
  island: number;
  x: number;
  y: number;
}

export interface Island {
  world: World;
  pack: LibraryPack;
  stops: Stop[];
}

/** In an island's units. A stop that is this much higher or lower than its neighbour is also reached by Up or Down. */
const STEEP = 30;

export function idOfStop({ pack, level }: Entry): string {
  return `${pack.id} ${level.number}`;
}

/** A pack that the player has made too long for its island gets further ones. */
export function islandsOf(campaign: readonly LibraryPack[]): Island[] {
  const islands: Island[] = [];
  for (const pack of campaign) {
    const world = worldOf(pack);
    const each = Math.ceil(pack.levels.length / Math.ceil(pack.levels.length / MOST_STOPS));
    for (let first = 0; world && first < pack.levels.length; first += each) {
      const levels = pack.levels.slice(first, first + each);
      const stops = stopsOn(world.trail, levels.length).map(([x, y], index) => {
        const entry = { pack, level: levels[index] };
        return { ...entry, id: idOfStop(entry), island: islands.length, x, y };
      });
      islands.push({ world, pack, stops });
    }
  }
  return islands;
}

/** Left and Right always go back and on. Up and Down follow the trail where it is steep, and otherwise give undefined. */
export function stopTowards(stops: readonly Stop[], from: Stop, heading: Heading): Stop | undefined {
  const index = stops.indexOf(from);
  const [next, previous] = [stops[index + 1] ?? from, stops[index - 1] ?? from];
  if (heading === 'left') return previous;
  if (heading === 'right') return next;
  return [next, previous].find(
    ({ island, y }) => island === from.island && (heading === 'up' ? from.y - y : y - from.y) > STEEP,
  );
}
