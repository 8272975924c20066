import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Start } from '../shared/contract.ts';
import type { Settings } from '../shared/saves/settings.ts';
import { type App, AppContext } from './app.ts';
import { Effects } from './audio/effects.ts';
import { Music } from './audio/music.ts';

import { quit } from './host/quit.tsx';
import { keyNames } from './input/bindings.ts';
import { follow, onChange } from './state/follow.ts';
import { ScreenStack } from './ui/screen-stack.tsx';
import { language, setLanguage, t } from './ui/words.ts';

type Loaded = Pick<
  App,
  'host' | 'saves' | 'library' | 'packs' | 'openPacks' | 'theme' | 'themeAssets' | 'stage' | 'notices' | 'problems'
>;

/** Builds the rest of the `App` round what start-up has loaded. */
export function createApp(loaded: Loaded, { host: kind, version, home, launch, keepsCrashing }: Start): App {
  const { host, saves, library, themeAssets, notices, problems } = loaded;
  const settings = saves.get('settings');

  const app: App = {
    ...loaded,
    start: { host: kind, version, home, launch, keepsCrashing },
    settings,
    reducedMotion: followReducedMotion(settings),

    unplayablePacks: computed(() => library.value.unplayablePacks),
    pictures: themeAssets.pictures,
    effects: new Effects(settings),
    music: new Music({ host, settings, library, notices, problems }),
    screens: new ScreenStack((screens) => <AppContext.Provider value={app}>{screens}</AppContext.Provider>),
    keyFor: (action) => keyNames(settings.value.keys, action)[0],
    chooseTheme(name): void {
      app.theme.value = name;
      saves.change('settings', { theme: name });
    },
    async openFolder(name): Promise<void> {
      // A host that has gone is reported by the next save.
      const problem = await host.call('openFolder', name).catch(() => null);
      if (problem) notices.warn([problem]);
    },
    async exportFile(fileName, bytes): Promise<void> {
      const result = await host.call('saveExport', { fileName, bytes });
      if ('problem' in result) return notices.warn([result.problem]);
      notices.tell('export', t('Exported'), result.file);
      app.openFolder('exports');
    },
    toggleFullScreen(): void {
      if (kind === 'electron') return void host.call('toggleFullScreen', null);
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => notices.tell('screen', t('The browser refused full screen')));
    },
    quit: () => void quit(app),
  };
  const followLanguage = (): void => void setLanguage(settings.value.language);
  onChange(settings, followLanguage);
  addEventListener('languagechange', followLanguage);
  onChange(language, () => notices.clear());
  const storedTheme = (): string => settings.value.theme;
  onChange(storedTheme, (name) => {
    app.theme.value = name;
  });
  // Entering a cave, by whatever way, moves the bookmark.
  onChange(saves.get('bookmark'), () => {
    if (saves.get('bubbles').value.playedLast) saves.change('bubbles', { type: 'leave' });
  });
  return app;
}

function followReducedMotion(settings: ReadonlySignal<Settings>): ReadonlySignal<boolean> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const system = signal(query.matches);
  query.addEventListener('change', () => {
    system.value = query.matches;
  });
  const reduced = computed(() => {
    const choice = settings.value.reducedMotion;
    return choice === 'system' ? system.value : choice === 'on';
  });
  follow(reduced, (isOn) => document.documentElement.classList.toggle('reduced-motion', isOn));
  return reduced;
}
