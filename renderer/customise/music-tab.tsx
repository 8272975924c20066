import { useLayoutEffect } from 'preact/hooks';
import { useSettings } from '../app.ts';
import { matcherFor, useTags, useTrackSearch } from '../files/track-search.ts';
import { Tab } from './tab.tsx';
import '../styles/music-page.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { baseName, inNaturalOrder, stemOf } from '../../shared/file-names.ts';
import type { Track } from '../../shared/library.ts';
import { useApp } from '../app.ts';
import type { Press } from '../input/press.ts';
import { Button, TextInput, Toggle } from '../ui/controls.tsx';
import { useLongList } from '../ui/long-list.tsx';
import { useScreen } from '../ui/screen.tsx';
import { searchable } from '../ui/searchable.ts';
import { t } from '../ui/words.ts';

interface Folder {
  name: string;
  count: number;
}

/** Every track, or every folder, to search and choose from. */
export function MusicTab(): VNode {
  const { music, library, saves } = useApp();
  const screen = useScreen();
  const setting = useSettings();
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [showsFolders, setShowsFolders] = useState(false);
  const all = useComputed(() => inNaturalOrder(music.playlist.map((track) => ({ ...track, name: track.file }))));
  const folders = useComputed(() => foldersOf(library.value.tracks)).value;
  const folder = useComputed(() => music.folder).value;
  const tracks = useTrackSearch(music, all.value, showsFolders ? '' : query);
  const rows = showsFolders ? folders.filter(({ name }) => matcherFor(query)(searchable(name))) : tracks;
  const list = useLongList<Track | Folder>(rows, { rowRems: 2.5 }, (row) =>
    'count' in row ? (
      <Button class="row" onClick={() => chooseFolder(row.name)}>
        <span>{row.name || t('All folders')}</span>
        <small>{countLabel(row.count)}</small>
      </Button>
    ) : (
      <TrackRow track={row} />
    ),
  );

  useLayoutEffect(() => field.current?.focus(), []);

  function openPaths(shows: boolean): void {
    setShowsFolders(shows);
    setQuery('');
    list.focus(0);
  }

  function chooseFolder(musicFolder: string): void {
    saves.change('settings', { musicFolder });
    openPaths(false);
  }

  function find(text: string): void {
    setQuery(text);
    list.scrollToTop();
  }

  function onPress(press: Press): boolean {
    if (press.command !== 'down' || document.activeElement !== field.current) return list.onPress(press);
    list.focus(0);
    return true;
  }

  return (
    <Tab class="music-page" onPress={onPress} onBack={() => (showsFolders ? openPaths(false) : screen.close())}>
      <div class="finder">
        <TextInput label={t('Search')} placeholder={t('Search')} value={query} onChange={find} inputRef={field} />
        <Button
          label={folder ? t('Folder: {name}', { name: folder }) : t('All folders')}
          class="folder-choice"
          disabled={folders.length < 2}
          onClick={() => openPaths(!showsFolders)}
        />
        <small role="status">{showsFolders ? t('Choose a folder') : countLabel(tracks.length)}</small>
      </div>
      {list.view}
      <div class="options">
        <Toggle label={t('Show file names')} {...setting('trackFileNames')} />
        <Toggle label={t('Let songs finish')} {...setting('letSongsFinish')} />
      </div>
    </Tab>
  );
}

function TrackRow({ track }: { track: Track }): VNode {
  const { music, saves, settings } = useApp();
  const tags = useTags(track);
  function play(): void {
    if (!settings.value.musicOn) saves.change('settings', { musicOn: true });
    music.play(track);
  }
  return (
    <Button class="row" aria-current={track.url === music.current.value?.url || undefined} onClick={play}>
      <span>{tags?.title ?? stemOf(baseName(track.file))}</span>
      <small>{tags?.artist ?? track.folder}</small>
    </Button>
  );
}

function countLabel(count: number): string {
  return t('{count, plural, one {# track} other {# tracks}}', { count });
}

/** The first has no name, and holds every track. */
function foldersOf(tracks: Track[]): Folder[] {
  const counts = new Map<string, number>([['', 0]]);
  for (const { folder } of tracks) {
    const parts = folder.split('/').filter(Boolean);
    for (let depth = 0; depth <= parts.length; depth++) {
      const name = parts.slice(0, depth).join('/');
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return inNaturalOrder([...counts].map(([name, count]) => ({ name, count })));
}
