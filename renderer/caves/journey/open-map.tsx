import type { VNode } from 'preact';
import type { App } from '../../app.ts';
import type { Entry, Packs } from '../levels/navigation.ts';
import { openCampaign } from './bonus.ts';

/** The map is no part of the first screen, so its code and pictures load when it is asked for. */
export async function loadWorldMap(
  app: Packs & Pick<App, 'saves'>,
  current: Entry | undefined,
  play: (entry: Entry) => void,
): Promise<VNode> {
  const [{ WorldMap }, packs] = await Promise.all([
    import('./world-map.tsx'),
    openCampaign(app, app.saves.get('progress').value),
  ]);
  return <WorldMap firstPacks={packs} current={current} play={play} />;
}
