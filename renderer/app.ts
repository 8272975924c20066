import type { CallArgument, Host, Start } from '../shared/contract.ts';
import type { Library, LibraryPack, ListedPack } from '../shared/library.ts';
import type { Settings } from '../shared/saves/settings.ts';
import { Effects } from './audio/effects.ts';
import { Music } from './audio/music.ts';
import { translatedPacks } from './caves/levels/translated-packs.ts';
import type { Pictures } from './graphics/pictures.ts';
import { Stage } from './graphics/stage.ts';
import { type StartupTextures, ThemeAssets, withOwnAssetsOnly } from './graphics/theme-assets.ts';
import { quit } from './host/quit.ts';
import { type KeyAction, keyNames } from './input/bindings.ts';
import { followLayout } from './input/layout.ts';
import { Observable } from './state/observable.ts';
import { Problems } from './state/problems.ts';
import { Saves } from './state/saves.ts';
import { h } from './ui/dom.ts';
import { afterFirstFrame } from './ui/first-frame.ts';
import { Notices } from './ui/notices.ts';
import { ScreenStack } from './ui/screen-stack.ts';
import { language, setLanguage, t } from './ui/words.ts';

/** What every screen can reach. */
export interface App {
  host: Host;
  start: Pick<Start, 'host' | 'version' | 'home' | 'launch' | 'keepsCrashing'>;
  saves: Saves;
  settings: Observable<Settings>;
  /** The setting, or the system's preference where the setting leaves it to that. */
  reducedMotion: Observable<boolean>;
  library: Observable<Library>;
  /** As they are shown: the campaign's words are in the player's language. */
  packs: Observable<LibraryPack[]>;
  unplayablePacks: Observable<ListedPack[]>;
  /** The theme for every pack, from the settings or --theme, or the empty string. */
  theme: Observable<string>;
  themeAssets: ThemeAssets;
  pictures: Observable<Pictures>;
  effects: Effects;
  music: Music;
  stage: Stage;
  screens: ScreenStack;
  notices: Notices;
  problems: Problems;
  /** The name of the first key bound to an action. */
  keyFor(action: KeyAction): string;
  chooseTheme(name: string): void;
  openFolder(name: CallArgument<'openFolder'>): void;
  /** Writes a file for the player to pass on, and shows it to him. */
  exportFile(fileName: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  toggleFullScreen(): void;
  quit(): void;
}

export async function createApp(host: Host, startupTextures: (start: Start) => StartupTextures): Promise<App> {
  const { start, library, notices, problems, saves } = await connect(host);
  const settings = saves.get('settings');
  const theme = new Observable(start.theme ?? settings.value.theme);
  settings.select((all) => all.theme).onChange((name) => theme.set(name));
  const stage = new Stage(start.mayHaveGpu);
  const [themeAssets] = await Promise.all([
    ThemeAssets.create({ host, library, chosen: theme, problems }, startupTextures(start)),
    followLayout(),
    loadTypeface(),
    start.launch && stage.load(),
  ]);
  const effects = new Effects(settings);
  const music = new Music({ host, settings, library, notices, problems });
  afterFirstFrame(() => {
    themeAssets.loadTheRest();
    effects.follow(host, themeAssets.effects, problems);
    music.start();
    void stage.load();
  });
  const root = h('main');
  document.body.append(root, notices.element, music.element);

  const app: App = {
    host,
    start: {
      host: start.host,
      version: start.version,
      home: start.home,
      launch: start.launch,
      keepsCrashing: start.keepsCrashing,
    },
    saves,
    settings,
    reducedMotion: followReducedMotion(settings),
    library,
    packs: followPacks(library),
    unplayablePacks: library.select((all) => all.unplayablePacks),
    theme,
    themeAssets,
    pictures: themeAssets.pictures,
    effects,
    music,
    stage,
    screens: new ScreenStack(root),
    notices,
    problems,
    keyFor: (action) => keyNames(settings.value.keys, action)[0],
    chooseTheme(name): void {
      theme.set(name);
      saves.change('settings', { theme: name });
    },
    openFolder: (name) => void host.call('openFolder', name).then((problem) => problem && notices.warn([problem])),
    async exportFile(fileName, bytes): Promise<void> {
      const result = await host.call('saveExport', { fileName, bytes });
      if ('problem' in result) return notices.warn([result.problem]);
      notices.tell('export', t('Exported'), result.file);
      app.openFolder('exports');
    },
    toggleFullScreen(): void {
      if (start.host === 'electron') void host.call('toggleFullScreen', null);
      else
        void (
          document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
        ).catch(() => notices.tell('screen', t('The browser refused full screen')));
    },
    quit: () => void quit(app),
  };
  const followLanguage = (): void => void setLanguage(settings.value.language);
  settings.onChange(followLanguage);
  addEventListener('languagechange', followLanguage);
  language.onChange(() => {
    notices.clear();
    app.screens.reword();
  });
  return app;
}

async function connect(
  host: Host,
): Promise<{ start: Start; library: Observable<Library>; notices: Notices; problems: Problems; saves: Saves }> {
  const notices = new Notices();
  const start = await host.call('start', null);
  await setLanguage(start.saved.settings.language);
  const saves = new Saves(host, start.saved, (problem) => notices.warn([problem]));
  const problems = new Problems(saves, (fresh) => notices.warn(fresh));
  const library = new Observable(start.keepsCrashing ? withOwnAssetsOnly(start.library) : start.library);
  host.on('library', (changed) => {
    const whole = { ...library.value, ...changed };
    library.set(start.keepsCrashing ? withOwnAssetsOnly(whole) : whole);
  });
  library.select((all) => all.problems).follow((list) => problems.set('library', list));
  host.on('saveProblems', (list) => problems.set('saves', list));
  problems.set('saves', start.saveProblems);
  return { start, library, notices, problems, saves };
}

/** While any face of it is missing, each new size of text starts a slow search of the system's fonts. */
function loadTypeface(): Promise<unknown> {
  return Promise.allSettled([...document.fonts].map((face) => face.load()));
}

function followPacks(library: Observable<Library>): Observable<LibraryPack[]> {
  const written = library.select(({ packs }) => packs);
  const shown = written.select(translatedPacks);
  language.onChange(() => shown.set(translatedPacks(written.value)));
  return shown;
}

function followReducedMotion(settings: Observable<Settings>): Observable<boolean> {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const reduced = new Observable(false);
  const update = (): void => {
    const choice = settings.value.reducedMotion;
    reduced.set(choice === 'system' ? system.matches : choice === 'on');
    document.documentElement.classList.toggle('reduced-motion', reduced.value);
  };
  system.addEventListener('change', update);
  settings.follow(update);
  return reduced;
}
