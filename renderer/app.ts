import type { Host, Start } from '../shared/contract.ts';
import type { AssetFile, Library, LibraryPack, ListedPack } from '../shared/library.ts';
import type { Settings } from '../shared/saves/settings.ts';
import { Effects } from './audio/effects.ts';
import { Music } from './audio/music.ts';
import { followPictures, type Pictures } from './graphics/pictures.ts';
import { Stage } from './graphics/stage.ts';
import { quit } from './host/quit.ts';
import { type KeyAction, keyLabel, keysOf } from './input/bindings.ts';
import { Observable } from './state/observable.ts';
import { Problems } from './state/problems.ts';
import { Saves } from './state/saves.ts';
import { h } from './ui/dom.ts';
import { Notices } from './ui/notices.ts';
import { ScreenStack } from './ui/screen-stack.ts';

/** Reading and decoding the effects would hold up the first frame. */
const EFFECTS_AFTER_MS = 250;

/** What every screen can reach. */
export interface App {
  host: Host;
  start: Pick<Start, 'host' | 'version' | 'home' | 'launch'>;
  saves: Saves;
  settings: Observable<Settings>;
  /** The setting, or the system's preference where the setting leaves it to that. */
  reducedMotion: Observable<boolean>;
  packs: Observable<LibraryPack[]>;
  unplayablePacks: Observable<ListedPack[]>;
  tracks: Observable<AssetFile[]>;
  pictures: Observable<Pictures>;
  effects: Effects;
  music: Music;
  stage: Stage;
  screens: ScreenStack;
  notices: Notices;
  problems: Problems;
  /** The name of the first key bound to an action. */
  keyFor(action: KeyAction): string;
  toggleFullScreen(): void;
  quit(): void;
}

export async function createApp(host: Host): Promise<App> {
  const { start, library, notices, problems } = await connect(host);
  const saves = new Saves(host, start.saved, (problem) => notices.warn([problem]));
  const settings = saves.get('settings');
  // The pictures first, so that the host reads them while the stage is built.
  const [pictures, stage] = await Promise.all([
    followPictures(
      host,
      library.select(({ textures }) => textures),
      problems,
    ),
    Stage.create(start.mayHaveGpu),
  ]);
  const tracks = library.select((all) => all.tracks);
  const effects = new Effects(settings);
  setTimeout(
    () =>
      effects.follow(
        host,
        library.select((all) => all.effects),
        problems,
      ),
    EFFECTS_AFTER_MS,
  );
  const music = new Music({ host, settings, tracks, notices, problems });
  const root = h('main');
  document.body.append(root, notices.element, music.element);

  const app: App = {
    host,
    start: { host: start.host, version: start.version, home: start.home, launch: start.launch },
    saves,
    settings,
    reducedMotion: followReducedMotion(settings),
    packs: library.select(({ packs }) => packs),
    unplayablePacks: library.select((all) => all.unplayablePacks),
    tracks,
    pictures,
    effects,
    music,
    stage,
    screens: new ScreenStack(root),
    notices,
    problems,
    keyFor: (action) => keyLabel(keysOf(settings.value.keys, action)[0] ?? ''),
    toggleFullScreen(): void {
      if (start.host === 'electron') void host.call('toggleFullScreen', null);
      else
        void (
          document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
        ).catch(() => notices.tell('screen', 'The browser refused full screen'));
    },
    quit: () => void quit(app),
  };
  return app;
}

async function connect(
  host: Host,
): Promise<{ start: Start; library: Observable<Library>; notices: Notices; problems: Problems }> {
  const notices = new Notices();
  const problems = new Problems((fresh) => notices.warn(fresh));
  const start = await host.call('start', null);
  const library = new Observable(start.library);
  host.on('library', (changed) => library.set({ ...library.value, ...changed }));
  library.select((all) => all.problems).follow((list) => problems.set('library', list));
  host.on('saveProblems', (list) => problems.set('saves', list));
  problems.set('saves', start.saveProblems);
  return { start, library, notices, problems };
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
