import { useApp } from '../../app.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** As a pack with this theme would look. Undefined while they load. */
export function usePackPictures(theme: string | undefined): Pictures | undefined {
  const { themeAssets, pictures } = useApp();
  const loaded = useLoaded(async () => ({ theme, all: await themeAssets.picturesFor(theme) }), [theme, pictures.value]);
  return loaded?.theme === theme ? loaded?.all : undefined;
}
