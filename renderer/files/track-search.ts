import { useSignal } from '@preact/signals';
import pMap from 'p-map';
import { useMemo, useRef } from 'preact/hooks';
import { baseName, stemOf } from '../../shared/file-names.ts';
import type { Track, TrackTags } from '../../shared/library.ts';
import { useApp } from '../app.ts';
import type { Music } from '../audio/music.ts';
import { useLoaded } from '../ui/hooks.ts';
import { searchable } from '../ui/searchable.ts';

/** While tags are being read, a search takes in the new ones this often. */
const SEARCH_AGAIN_MS = 500;

/** The tracks that have every word of `query`. File names are found at once, and titles and artists as they are read. */
export function useTrackSearch(music: Pick<Music, 'tagsOf'>, tracks: Track[], query: string): Track[] {
  // By track id: what a search looks through.
  const texts = useMemo(() => new Map<string, string>(), [tracks]);
  const rounds = useSignal(0);
  const hasSearched = useRef(false);
  hasSearched.current ||= query !== '';

  function note({ id, folder, file }: Track, tags?: TrackTags): string {
    const text = searchable([folder, stemOf(baseName(file)), tags?.title, tags?.artist].join(' '));
    texts.set(id, text);
    return text;
  }

  useLoaded(
    async (signal) => {
      if (!hasSearched.current) return;
      const timer = setInterval(() => rounds.value++, SEARCH_AGAIN_MS);
      await pMap(tracks, async (track) => signal.aborted || note(track, await music.tagsOf(track)), { concurrency: 2 });
      clearInterval(timer);
      rounds.value++;
    },
    [tracks, hasSearched.current],
  );

  return useMemo(() => {
    const matches = matcherFor(query);
    return query ? tracks.filter((track) => matches(texts.get(track.id) ?? note(track))) : tracks;
  }, [tracks, query, rounds.value]);
}

/** It takes text that is already `searchable`. */
export function matcherFor(query: string): (text: string) => boolean {
  const words = searchable(query).split(' ');
  return (text) => words.every((word) => text.includes(word));
}

/** Undefined until they have been read. */
export function useTags(track: Track | undefined): TrackTags | undefined {
  const { music, settings } = useApp();
  const load = async (): Promise<{ id?: string; tags?: TrackTags }> => ({
    id: track?.id,
    tags: track && (await music.tagsOf(track)),
  });
  const loaded = useLoaded(load, [track?.id, settings.value.trackFileNames]);
  return loaded?.id === track?.id ? loaded?.tags : undefined;
}
