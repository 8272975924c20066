import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { canBeWon } from '../../../shared/caves/level.ts';
import type { PackEntry } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button, TextInput, Toggle } from '../../ui/controls.tsx';
import { useLongList } from '../../ui/long-list.tsx';
import { Page } from '../../ui/page.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { language, t } from '../../ui/words.ts';
import type { Entry } from '../levels/navigation.ts';
import { levelFilter, searchPacks } from '../levels/search.ts';
import { useSearchField } from '../levels/search-field.tsx';
import { countSolved, isFinished } from '../progress/records.ts';
import { type Folder, foldersOf, folderTitle } from './folders.ts';
import { PackPage } from './pack-page.tsx';
import { IndexingProgress, PackProgress } from './pack-progress.tsx';
import { findSaved, isFavourite } from './saved-packs.ts';

/** A folder, or one of the lists above the folders. No folder's path starts with a slash, as theirs do. */
type Group = Folder & { ifEmpty?: string };

/** The player's own packs. */
export function LibraryPage({ firstQuery, play }: { firstQuery: string; play(entry: Entry): void }): VNode {
  const { packs, openPacks, saves } = useApp();
  const screen = useScreen();
  const search = useSearchField(firstQuery);
  const { query } = search;
  const [path, setPath] = useState('/all');
  const [unfinishedOnly, setUnfinishedOnly] = useState(false);
  const [progress, saved] = [saves.get('progress').value, saves.get('packs').value];

  const own = useMemo(() => packs.value.filter(({ campaign }) => !campaign), [packs.value]);
  const favourites = useMemo(() => findSaved(own, saved.favourites), [own, saved]);
  const recent = useMemo(() => findSaved(own, saved.recent), [own, saved]);
  const folders = useMemo(() => foldersOf(own), [own]);
  const list = (path: string, name: string, packs: PackEntry[], ifEmpty: string): Group => ({
    path,
    name,
    depth: 0,
    packs,
    ifEmpty,
  });
  const groups: Group[] = [
    list('/all', t('All'), own, t('Drop level files, or a whole folder of them, on this window.')),
    list('/favourites', t('Favourites'), favourites, t('Open a pack and make it a favourite, and it will be here.')),
    list('/recent', t('Recently played'), recent, t('The packs that you play will be here.')),
    ...folders,
  ];
  const group = groups.find((each) => each.path === path) ?? groups[0];
  const wanted = useMemo(
    () => (unfinishedOnly ? group.packs.filter((pack) => !isFinished(progress, pack)) : group.packs),
    [group.packs, unfinishedOnly, progress],
  );
  const shown = useMemo(() => searchPacks(wanted, query), [wanted, query]);

  const groupList = useLongList(groups, { rowRems: 2.15 }, (each) => (
    <Button
      class={each.ifEmpty ? 'group' : 'group folder'}
      style={{ '--depth': Math.min(each.depth, 4) }}
      title={each.ifEmpty ? undefined : each.path}
      aria-pressed={each === group}
      onClick={() => setPath(each.path)}
    >
      <span>{folderTitle(each.name)}</span> <small>{each.packs.length.toLocaleString(language.value.tag)}</small>
    </Button>
  ));
  const rows = useLongList(shown, { rowRems: 4.5 }, (pack) => (
    <PackRow pack={pack} open={() => screen.stack.open(<PackPage id={pack.id} query={query} play={play} />)} />
  ));

  useLayoutEffect(() => rows.scrollToTop(), [group.path, query, unfinishedOnly]);
  useLayoutEffect(() => rows.focus(0), []);

  /** Among what is listed, and one that is not solved if its pack has any. */
  async function playRandom(): Promise<void> {
    const entry = anyOf(shown.filter(({ keys }) => keys));
    const pack = await openPacks.open(entry);
    if (!entry || !pack || !screen.isFront) return;
    const levels = pack.levels.filter(canBeWon).filter(levelFilter(entry, query));
    play({
      pack,
      level: anyOf(levels.filter((level) => !countSolved(progress, [level]))) ?? anyOf(levels) ?? pack.levels[0],
    });
  }

  function onPress(press: Press): boolean {
    if (search.onPress(press) || rows.onPress(press) || groupList.onPress(press)) return true;
    if (press.command === 'left' && rows.focused() !== undefined) groupList.focus(groups.indexOf(group));
    else if (press.command === 'right' && groupList.focused() !== undefined && shown.length > 0) rows.focus(0);
    else if (press.command === 'down' && search.hasFocus() && shown.length > 0) rows.focus(0);
    else return false;
    return true;
  }

  let emptyText = group.ifEmpty;
  if (group.packs.length > 0)
    emptyText = wanted.length > 0 ? t('Nothing here has those words.') : t('You have finished them all.');
  const onBack = (): void => (query ? search.clear(() => rows.focus(0)) : screen.close());
  return (
    <Page
      title={t('Your packs')}
      class="library"
      tools={<IndexingProgress />}
      takesCodes
      onPress={onPress}
      onBack={onBack}
    >
      <div class="listing">
        <div class="filters">
          <TextInput
            {...search.field}
            label={t('Find a pack, level, author or folder')}
            onEnter={() => rows.focus(0)}
          />
          <Toggle label={t('Unfinished only')} value={unfinishedOnly} onChange={setUnfinishedOnly} />
          <Button
            label={t('Random cave')}
            disabled={!shown.some(({ keys }) => keys)}
            data-single-click
            onClick={playRandom}
          />
        </div>
        <p class="muted" role="status">
          {shown.length === 0 && emptyText}
        </p>
        {rows.view}
      </div>
      <nav aria-label={t('Folders')}>{groupList.view}</nav>
    </Page>
  );
}

function PackRow({ pack, open }: { pack: PackEntry; open(): void }): VNode {
  const place = [pack.folder && folderTitle(pack.folder), pack.fileName].filter(Boolean).join(' › ');
  return (
    <Button class="pack-row" title={pack.name} onClick={open}>
      <span class="about">
        <strong>
          {isFavourite(useApp().saves, pack) && <span class="star" role="img" aria-label={t('Favourite')} />}
          {pack.name}
        </strong>{' '}
        <small>{pack.author ? `${pack.author} · ${place}` : place}</small> <small class="blurb">{pack.blurb}</small>
      </span>{' '}
      <span class="pack-progress">
        <PackProgress pack={pack} />
      </span>
    </Button>
  );
}

function anyOf<Item>(items: Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}
