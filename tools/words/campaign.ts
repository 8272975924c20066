import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readCampaign } from '../campaign/packs.ts';
import { BUILT_IN } from '../support/built-in.ts';
import type { Literal } from './phrases.ts';

/** The names and hints in the game's own level files, and the names of its worlds. */
export function campaignWords(): Literal[] {
  const packs = readCampaign(join(BUILT_IN, 'levels')).flatMap(({ name: pack, levels }) => [
    { text: pack, place: 'the name of a pack' },
    ...levels.flatMap(({ name, hint, number }) =>
      [name, hint].flatMap((text) => (text ? { text, place: `${pack}, level ${number}` } : [])),
    ),
  ]);
  const worlds = readdirSync(join(BUILT_IN, 'worlds'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...packs, ...worlds.map(({ name }) => ({ text: name, place: `worlds/${name}` }))];
}
