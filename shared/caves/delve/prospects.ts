import { type Cast, castOf, surprisesOf } from './cast.ts';
import type { CaveDefinition } from './cave-definition.ts';
import { isExit, isPlayer } from './game.ts';

/** What may yet appear in a cave. */
export interface Prospects {
  cast: Cast;
  /** A file may have almost anything turn into a player or an exit. */
  makesPlayers: boolean;
  makesExits: boolean;
}

const knownProspects = new WeakMap<CaveDefinition, Prospects>();

export function prospectsOf(cave: CaveDefinition): Prospects {
  let prospects = knownProspects.get(cave);
  if (!prospects) {
    const surprises = surprisesOf(cave);
    prospects = { cast: castOf(cave), makesPlayers: surprises.some(isPlayer), makesExits: surprises.some(isExit) };
    knownProspects.set(cave, prospects);
  }
  return prospects;
}
