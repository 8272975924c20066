import { LATER_TEXTURES, REQUIRED_TEXTURES, type RequiredTexture } from '../shared/asset-names.ts';
import { engineOf, startOf } from '../shared/caves/engines.ts';
import type { Entry } from './caves/levels/navigation.ts';
import type { StartupTextures } from './graphics/theme-assets.ts';

/** What lies round any board, and what its first ticks may bring. */
const ALWAYS: RequiredTexture[] = ['Surround', 'Accent', 'Empty', 'Player', 'Heart', 'Boom', 'ExitOpen'];
const EVERYDAY = REQUIRED_TEXTURES.filter((name) => !LATER_TEXTURES.includes(name));

/** What the first screen shows: a cave, or else the title screen's pictures of both games. */
export function startupTextures(entry: Entry | undefined, launched: boolean): StartupTextures {
  const world = entry?.pack.theme;
  if (!entry) return { world, textures: REQUIRED_TEXTURES };
  const onBoard = startOf(entry.level)
    .board()
    .looks.map(({ texture }) => texture);
  // Another deal of a cave with a random fill may bring other things.
  const others = engineOf(entry.level).deal ? EVERYDAY : launched ? [] : (['Bubble'] as const);
  return { world, textures: [...new Set([...ALWAYS, ...onBoard, ...others])] };
}
