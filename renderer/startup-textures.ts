import { REQUIRED_TEXTURES, type RequiredTexture } from '../shared/asset-names.ts';
import { engineOf, startOf } from '../shared/caves/engines.ts';
import type { Start } from '../shared/contract.ts';
import { leftOffAt } from '../shared/saves/bookmark.ts';
import { findBookmarked, findLaunched } from './caves/levels/navigation.ts';
import type { StartupTextures } from './graphics/theme-assets.ts';

/** What lies round any board, and what its first ticks may bring. */
const ALWAYS: RequiredTexture[] = ['Surround', 'Accent', 'Empty', 'Player', 'Heart', 'Boom', 'ExitOpen'];

/** What the first screen shows: a cave, or else the title screen's pictures of both games. */
export function startupTextures({ library: { packs }, launch, saved }: Start): StartupTextures {
  const launched = launch && !launch.replay ? findLaunched(packs, launch) : undefined;
  const entry = launched ?? findBookmarked(packs, leftOffAt(saved.bookmark, saved.progress));
  const world = entry?.pack.theme;
  // A cave with a random fill can hold any texture, and a launch that misses its level starts at another.
  if (!entry || engineOf(entry.level).deal || (launch && !launched)) return { world, textures: REQUIRED_TEXTURES };
  const onBoard = startOf(entry.level)
    .board()
    .looks.map(({ texture }) => texture);
  return { world, textures: [...new Set([...ALWAYS, ...onBoard, ...(launched ? [] : (['Bubble'] as const))])] };
}
