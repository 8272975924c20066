import { useApp } from '../../app.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** As a pack with this theme would look. Undefined while they load, and unless `isWanted`. */
export function usePackPictures(theme: string | undefined, isWanted = true): Pictures | undefined {
  const { themeAssets, pictures } = useApp();
  const loaded = useLoaded(
    async () => (isWanted ? { theme, all: await themeAssets.picturesFor(theme) } : undefined),
    [theme, isWanted, pictures.value],
  );
  return loaded?.theme === theme ? loaded?.all : undefined;
}
