import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { engineOf } from '../../../shared/caves/engines.ts';
import type { PackEntry } from '../../../shared/library.ts';
import { DIFFICULTIES } from '../../../shared/saves/settings.ts';
import { useApp, useSettings } from '../../app.ts';
import { Choice } from '../../ui/controls.tsx';
import { type LongList, useLongList } from '../../ui/long-list.tsx';
import { columnsOf } from '../../ui/rems.ts';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { describeLock } from '../journey/bonus.ts';
import { useCampaign } from '../journey/use-campaign.ts';
import { isBonus } from '../journey/worlds.ts';
import { PlaySetButton } from '../set-game/play-set-button.tsx';
import { LevelCard, LockedCard, RefusedCard } from './level-card.tsx';
import type { Entry } from './navigation.ts';
import { usePackPictures } from './pack-pictures.ts';
import { levelFilter } from './search.ts';

const ROW_REMS = 9.8;
const CARD_REMS = 9.5;
/** The list of packs, and the page's margins. */
const BESIDE_REMS = 12.5;

/** `focus` takes a level's number, and waits for the pack if need be. */
interface LevelGrid extends Pick<LongList, 'view' | 'focus' | 'onPress'> {
  isFocusAtLeftEdge(): boolean;
}

/** Those of a pack's levels that `query` finds, as cards, and what the player can choose for the whole pack. */
export function useLevelGrid(entry: PackEntry | undefined, query: string, play: (entry: Entry) => void): LevelGrid {
  const { openPacks, themeAssets } = useApp();
  const screen = useScreen();
  const setting = useSettings();
  const hasLocks = entry !== undefined && isBonus(entry);
  const campaign = useCampaign(hasLocks);
  const pack = hasLocks ? campaign?.packs.find(({ id }) => id === entry.id) : openPacks.follow(entry);
  const theme = entry?.theme;
  const pictures = usePackPictures(theme);
  useLayoutEffect(() => void (entry && pictures && screen.isFront && themeAssets.enter(theme)), [pictures, !entry]);
  const cards = useMemo(() => {
    if (!entry || !pack) return [];
    return [...pack.levels, ...(pack.refused ?? [])]
      .filter(levelFilter(entry, query))
      .sort((a, b) => a.number - b.number);
  }, [entry, pack?.levels, query]);
  const columns = columnsOf(CARD_REMS, BESIDE_REMS);
  const list = useLongList(cards, { rowRems: ROW_REMS, columns }, (level) => {
    if ('reason' in level) return <RefusedCard level={level} />;
    const needed = campaign?.standing.locked.get(level);
    if (campaign && needed) return <LockedCard level={level} lock={describeLock(needed, campaign.standing)} />;
    return <LevelCard level={level} pictures={pictures} play={() => pack && play({ pack, level })} />;
  });
  useLayoutEffect(() => list.scrollToTop(), [entry?.id, query]);

  const [wanted, setWanted] = useState<number>();
  useLayoutEffect(() => {
    if (wanted === undefined || (entry && !pack)) return;
    setWanted(undefined);
    const index = cards.findIndex(({ number }) => number >= wanted);
    list.focus(index < 0 ? Infinity : index);
  }, [wanted, cards]);

  const difficulties = DIFFICULTIES.slice(0, (pack && engineOf(pack.levels[0]).difficulties) ?? 0);
  const view = (
    <div class="levels">
      {list.view}
      <div class="difficulty">
        {difficulties.length > 0 && (
          <Choice
            label={t('Difficulty')}
            options={difficulties.map((value) => [value, String(value)] as const)}
            {...setting('difficulty')}
          />
        )}
        {pack && <PlaySetButton pack={pack} />}
      </div>
      <p class="muted" role="status">
        {!entry && t('Nothing matches your search.')}
      </p>
    </div>
  );
  return {
    view,
    focus: setWanted,
    onPress: list.onPress,
    isFocusAtLeftEdge: () => (list.focused() ?? 1) % columns === 0,
  };
}
