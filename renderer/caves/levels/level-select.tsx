import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PackEntry } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button, TextInput } from '../../ui/controls.tsx';
import { useOnce } from '../../ui/hooks.ts';
import { Page } from '../../ui/page.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { LibraryPage } from '../library/library-page.tsx';
import { IndexingProgress } from '../library/pack-progress.tsx';
import { findSaved } from '../library/saved-packs.ts';
import { useLevelGrid } from './level-grid.tsx';
import type { Entry } from './navigation.ts';
import { PackList, stepThroughTabs } from './pack-list.tsx';
import { searchPacks } from './search.ts';
import { useSearchField } from './search-field.tsx';

/** Of the player's own packs. `LibraryPage` has them all. */
const MOST_LISTED = 12;

interface Props {
  current: Entry | undefined;
  play(entry: Entry): void;
  /** For a button that leads to the world map. */
  loadMap?(): Promise<VNode>;
}

export function LevelSelect({ current, play, loadMap }: Props): VNode {
  const { packs, saves, library } = useApp();
  const screen = useScreen();
  const search = useSearchField();
  const { query } = search;
  const tabs = useRef<HTMLDivElement>(null);
  const [packId, setPackId] = useState(current?.pack.id);
  const { recent, favourites } = useOnce(() => saves.get('packs').value);
  const { campaign, own, listed } = useMemo(() => {
    const found = searchPacks(packs.value, query);
    const own = found.filter((pack) => !pack.campaign);
    const likely = (): PackEntry[] => [
      ...own.filter(({ id }) => id === current?.pack.id || id === packId),
      ...findSaved(own, [...recent.slice(0, MOST_LISTED / 2), ...favourites]),
      ...own.slice(0, MOST_LISTED),
    ];
    const listed = own.length > MOST_LISTED ? [...new Set(likely())].slice(0, MOST_LISTED) : own;
    return { campaign: found.filter((pack) => pack.campaign), own, listed };
  }, [packs.value, query]);
  const open = [...campaign, ...listed].find(({ id }) => id === packId) ?? campaign.at(0) ?? listed.at(0);
  const grid = useLevelGrid(open, query, play);
  // The open one, not the nearest: focusing another would open it.
  const openTab = (): HTMLElement | null | undefined => tabs.current?.querySelector('[aria-selected="true"]');

  useLayoutEffect(() => {
    if (open) setPackId(open.id);
    openTab()?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  useLayoutEffect(() => void (current && grid.focus(current.level.number)), []);

  function onPress(press: Press): boolean {
    const { code, command } = press;
    if (search.onPress(press) || grid.onPress(press) || stepThroughTabs(tabs.current, press)) return true;
    const isOnTab = document.activeElement === openTab();
    if (code === 'End') grid.focus(Infinity);
    else if (code === 'Home' || (isOnTab && (command === 'right' || command === 'confirm'))) grid.focus(0);
    else if (command === 'left' && grid.isFocusAtLeftEdge()) openTab()?.focus();
    else if (command === 'down' && search.hasFocus()) openTab()?.focus();
    else if (command === 'up' && isOnTab) search.focus();
    else return false;
    return true;
  }

  const onBack = (): void => (query ? search.clear(() => openTab()?.focus()) : screen.close());
  const tools = (
    <>
      {library.value.indexing ? <IndexingProgress /> : <small>{t('Paste a friend’s level here to play it')}</small>}
      {loadMap && <Button label={t('World map')} onClick={() => screen.openOnce(loadMap)} />}
      <Button
        label={own.length > 0 ? t('Your packs ({count, number})', { count: own.length }) : t('Your packs')}
        class={own.length > MOST_LISTED ? 'primary' : ''}
        onClick={() => screen.stack.open(<LibraryPage firstQuery={query} play={play} />)}
      />
    </>
  );
  return (
    <Page title={t('Levels')} class="level-select" tools={tools} takesCodes onPress={onPress} onBack={onBack}>
      <div class="packs">
        <PackList campaign={campaign} own={listed} openId={open?.id} onOpen={setPackId} listRef={tabs} />
        <TextInput {...search.field} label={t('Find a pack, level or author')} onEnter={() => grid.focus(0)} />
      </div>
      {grid.view}
    </Page>
  );
}
