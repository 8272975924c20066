import { useMemo } from 'preact/hooks';
import type { LibraryPack } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { language } from '../../ui/words.ts';
import { openCampaign, type Standing, standingOf } from './bonus.ts';

export interface Campaign {
  packs: LibraryPack[];
  standing: Standing;
}

/** Gives `first` until the packs have been fetched, and follows their files after that. Unless `isWanted` it fetches nothing. */
export function useCampaign(isWanted = true, first?: LibraryPack[]): Campaign | undefined {
  const app = useApp();
  const progress = app.saves.get('progress').value;
  const inputs = [isWanted, app.packs.value, language.value];
  const packs = useLoaded(async () => (isWanted ? openCampaign(app, progress) : undefined), inputs) ?? first;
  return useMemo(() => packs && { packs, standing: standingOf(progress, packs) }, [packs, progress.levels]);
}
