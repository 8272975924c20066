// The campaign's worlds, and the story that runs through them.
import type { RequiredTexture } from '../../../shared/asset-names.ts';
import type { LibraryPack } from '../../../shared/library.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import type { Trail } from './trails.ts';

export interface World {
  /** Its pack's file name without the extension. It names its island's picture too, and is stored once its card is seen. */
  id: string;
  trail: Trail;
  story: Phrase;
  /** Those that its card shows. */
  blocks: RequiredTexture[];
  /** Marks open its levels, and it holds no piece of the lantern. */
  isBonus?: true;
}

export const PROLOGUE = phrase('Rufus only wanted to hold Gran’s heart lantern. It slipped.');
export const ENDING = phrase(
  'Gran wakes to a lantern full of golden cracks. “I dropped it too, at your age,” she says. “It shines brighter every time.”',
);
export const BONUS_ENDING = phrase(
  'Hung on heartstrings, the lantern will never fall again. Gran lets Rufus hold it anyway.',
);

const GROUND: RequiredTexture[] = ['Grass', 'Wall', 'SolidWall'];

export const WORLDS: readonly World[] = [
  {
    id: '01-first-steps',
    trail: 'hill',
    story: phrase('The wind has scattered the pieces. He will bring back every one, before Gran wakes from her nap.'),
    blocks: [...GROUND, 'Plasm', 'Stone', 'Heart'],
  },
  {
    id: '02-stonework',
    trail: 'valley',
    story: phrase('Some pieces rolled into the old quarry. Rufus rubs his paws and starts to push.'),
    blocks: [...GROUND, 'Plasm', 'Stone'],
  },
  {
    id: '03-short-fuse',
    trail: 'valley',
    story: phrase('The trail leads into the powder works. For once, breaking things might help.'),
    blocks: [...GROUND, 'Plasm', 'Stone', 'Bomb'],
  },
  {
    id: '04-updraught',
    trail: 'hill',
    story: phrase('That last bang blew the pieces above the clouds. Rufus grabs a balloon and does not look down.'),
    blocks: [...GROUND, 'Plasm', 'Balloon', 'RTunnel'],
  },
  {
    id: '05-deep-heart',
    trail: 'valley',
    story: phrase('What goes up comes down, with a splash. Rufus takes a very deep breath.'),
    blocks: [...GROUND, 'Plasm', 'Bomb', 'Balloon'],
  },
  {
    id: '06-old-light',
    trail: 'hill',
    story: phrase('He washes up by the lighthouse where Gran learned to dig. Things still fall the old way here.'),
    blocks: [...GROUND, 'Plasm', 'Stone', 'Bomb'],
  },
  {
    id: '07-geode',
    trail: 'winding',
    story: phrase('Under the snow the rock is hollow, and full of wings. They like shiny things too.'),
    blocks: [...GROUND, 'Firefly', 'Butterfly', 'Amoeba'],
  },
  {
    id: '08-clockwork',
    trail: 'valley',
    story: phrase('The last piece is stuck in the town clock. When the clock strikes, Gran will wake!'),
    blocks: [...GROUND, 'RoundKey', 'Box', 'Teleporter'],
  },
  {
    id: '09-heartstrings',
    trail: 'winding',
    story: phrase(
      'A lantern needs a strong string. The best lie deep in Gran’s old mine, where only great diggers go.',
    ),
    blocks: [...GROUND, 'Plasm', 'Bomb', 'Balloon'],
    isBonus: true,
  },
];

export type NamedPack = Pick<LibraryPack, 'campaign' | 'fileName'>;

/** A pack that the player has edited is still its world. */
export function worldOf({ campaign, fileName }: NamedPack): World | undefined {
  return campaign ? WORLDS.find(({ id }) => fileName.toLowerCase().startsWith(`${id}.`)) : undefined;
}

export function isBonus(pack: NamedPack): boolean {
  return worldOf(pack)?.isBonus === true;
}

export function hasWorlds(packs: readonly NamedPack[]): boolean {
  return packs.some(worldOf);
}
