// The system's media keys and now-playing panel.
import type { ReadonlySignal } from '@preact/signals';
import type { Settings } from '../../shared/saves/settings.ts';
import { follow } from '../state/follow.ts';
import type { Music } from './music.ts';

export function connectMediaSession(music: Music, settings: ReadonlySignal<Settings>): void {
  const { mediaSession } = navigator;
  const actions: [MediaSessionAction, () => void][] = [
    ['play', () => music.unpause()],
    ['pause', () => music.pause()],
    ['stop', () => music.pause()],
    ['nexttrack', () => music.skip()],
    ['previoustrack', () => music.previous()],
  ];
  // The handlers stay while music is off, because without one Chromium would play the element itself.
  for (const [action, act] of actions) mediaSession.setActionHandler(action, () => settings.value.musicOn && act());

  follow(
    () => (settings.value.musicOn ? music.nowPlaying.value : undefined),
    (playing) => {
      const artwork = playing?.cover ? [{ src: playing.cover }] : [];
      mediaSession.metadata = playing
        ? new MediaMetadata({ title: playing.title, artist: playing.artist, artwork })
        : null;
    },
  );
}
