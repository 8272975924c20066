// The one answer to "which files make this look?", for drawing, previews, export and Start a theme.
import { REQUIRED_TEXTURES, SHOWS_HERO, TEXTURE_FAMILIES, type TextureName } from '../../shared/asset-names.ts';
import type { AssetFile, Assets, Layer } from '../../shared/library.ts';

/**
 * `found` has the best files that decode, by name. A plain picture that the player has changed sends away those of ours
 * that would hide it or clash with it, also where they are untouched copies in his own theme.
 */
export function filesInUse(found: Layer<TextureName>): Layer<TextureName> {
  const isPlayers = (name: TextureName): boolean => found[name]?.some((file) => !isOurs(file)) ?? false;
  const used = { ...found };
  for (const plain of REQUIRED_TEXTURES.filter(isPlayers))
    for (const name of [...TEXTURE_FAMILIES[plain], ...(plain === 'Player' ? SHOWS_HERO : [])])
      if (!isPlayers(name)) delete used[name];
  return used;
}

function isOurs({ own, isCopy }: AssetFile): boolean {
  return Boolean(own ?? isCopy);
}

export function filesOf(...layers: Layer<string>[]): AssetFile[] {
  return layers.flatMap((layer) => Object.values(layer).flatMap((files = []) => files));
}

/** Those that a friend needs to see the same. Every copy of the game has `own`, beneath any theme. */
export function filesToShare(files: AssetFile[], own: Assets): AssetFile[] {
  const everywhere = new Set(filesOf(...own.textures, ...own.effects).map(({ id }) => id));
  return files.filter(({ id }) => !everywhere.has(id));
}
