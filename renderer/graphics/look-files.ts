// The one answer to "which files make this look?", for drawing, previews, export and Start a theme.
import { REQUIRED_TEXTURES, SHOWS_HERO, TEXTURE_FAMILIES, type TextureName } from '../../shared/asset-names.ts';
import type { AssetFile, Assets, Layer } from '../../shared/library.ts';

/**
 * `found` has the best files that decode, by name. If the player has changed a plain picture, this drops the game's own
 * pictures that would hide it or clash with it, including untouched copies of them in the player's theme.
 */
export function filesInUse(found: Layer<TextureName>): Layer<TextureName> {
  const isPlayers = (name: TextureName): boolean => found[name]?.some((file) => !isOurs(file)) ?? false;
  const used = { ...found };
  for (const plain of REQUIRED_TEXTURES.filter(isPlayers))
    for (const name of [...TEXTURE_FAMILIES[plain], ...(plain === 'Player' ? SHOWS_HERO : [])])
      if (!isPlayers(name)) delete used[name];
  return used;
}

export function isOurs({ own, isCopy }: AssetFile): boolean {
  return Boolean(own ?? isCopy);
}

export function filesOf(...layers: Layer<string>[]): AssetFile[] {
  return layers.flatMap((layer) => Object.values(layer).flatMap((files = []) => files));
}

/** The files that a friend needs to see the same look. Every copy of the game has `own` already. */
export function filesToShare(files: AssetFile[], own: Assets): AssetFile[] {
  const everywhere = new Set(filesOf(...own.textures, ...own.effects).map(({ id }) => id));
  return files.filter(({ id }) => !everywhere.has(id));
}
