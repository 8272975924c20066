import type { LibraryPack } from '../../../shared/library.ts';
import type { App } from '../../app.ts';
import type { Screen } from '../../ui/screen.tsx';
import { setSavesOf } from './set-saves.ts';

/** If the player has a game with lives under way in this pack: a way to load its screen. */
export function unfinishedGameIn(app: App, pack: LibraryPack): (() => Promise<Screen>) | undefined {
  const saved = setSavesOf(app.saves, pack);
  const game = saved?.game;
  return saved && game && (async () => (await import('./set-page.tsx')).setGameScreen(app, saved, game));
}
