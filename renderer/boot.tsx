// Start-up, in two phases: what the first frame needs, and then the rest.
import './styles/typeface.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/title.css';
import './styles/menus.css';
import './styles/caves.css';
import './styles/pointer.css';
import './styles/hints.css';
import './styles/level-select.css';
import './styles/library.css';
import './styles/ending.css';
import './styles/journey.css';
import './styles/files.css';
import './styles/results.css';
import './styles/players.css';
import { remedyFor } from './customise/remedy.ts';
import './styles/delve.css';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { render } from 'preact';
import type { Host, Launch, Start } from '../shared/contract.ts';
import type { Library } from '../shared/library.ts';
import { Queue } from '../shared/queue.ts';
import type { App } from './app.ts';
import { connectMediaSession } from './audio/media-session.ts';
import { launchedLevel } from './caves/levels/launching.ts';
import { type Entry, findBookmarked } from './caves/levels/navigation.ts';
import { OpenPacks } from './caves/levels/open-packs.ts';
import { translatedIndex } from './caves/levels/translated-packs.ts';
import { leftOffIn } from './caves/progress/bookmarking.ts';
import { caveScreen } from './caves/screens/pack-game.tsx';
import { createApp } from './create-app.tsx';
import { explainLeftOutAssets } from './files/after-crashes.ts';
import { acceptDroppedFiles } from './files/drops.ts';
import { createScenery, followColours } from './graphics/scenery.ts';
import { Stage } from './graphics/stage.ts';
import { ThemeAssets, withOwnAssetsOnly } from './graphics/theme-assets.ts';
import { connectHost } from './host/connect.ts';
import { hasGivenWay, offerToTakeOver } from './host/other-tab.tsx';
import { followLayout } from './input/layout.ts';
import { askWhoPlays, restartOnChangeOfPlayer } from './players/switching.tsx';
import { routeGamepads, routeInput } from './route-input.tsx';
import { startupTextures } from './startup-textures.ts';
import { follow } from './state/follow.ts';
import { Problems } from './state/problems.ts';
import { Saves } from './state/saves.ts';
import { TitleScreen } from './title-screen.tsx';
import { guardAgainstDoubleClicks } from './ui/double-clicks.ts';
import { NoticeList, Notices } from './ui/notices.tsx';
import { showAlone } from './ui/screen.tsx';
import { setLanguage, t } from './ui/words.ts';

/** Time for a frame that has been drawn to reach the screen. */
const PRESENTING_MS = 100;

async function boot(): Promise<void> {
  if (hasGivenWay()) return offerToTakeOver();
  const { app, launched } = await load(connectHost());
  showFirstScreen(app, launched);
  requestAnimationFrame(() => setTimeout(() => startTheRest(app), PRESENTING_MS));
}

async function load(host: Host): Promise<{ app: App; launched?: Entry }> {
  const start = await host.call('start', null);
  await setLanguage(start.saved.settings.language);
  const notices = new Notices();
  notices.remedyFor = (problem) => remedyFor(() => app, problem);
  const saves = new Saves(host, start.saved, (problem) => notices.warn([problem]));
  const problems = new Problems(saves, (fresh) => notices.warn(fresh));
  const library = followLibrary(host, start);
  follow(
    () => library.value.problems,
    (list) => problems.set('library', list),
  );
  host.on('saveProblems', (list) => problems.set('saves', list));
  problems.set('saves', start.saveProblems);
  const theme = signal(start.theme ?? start.saved.settings.theme);
  const stage = new Stage(start.mayHaveGpu);
  const written = computed(() => library.value.packs);
  const levels = {
    packs: computed(() => translatedIndex(written.value)),
    openPacks: new OpenPacks(host, (problem) => notices.warn([problem])),
  };
  async function loadFirstLevel(): Promise<[ThemeAssets, Entry | undefined]> {
    const launched = start.launch && (await launchedLevel({ ...levels, notices }, start.launch));
    const textures = startupTextures(launched ?? (await findBookmarked(levels, leftOffIn(saves))), Boolean(launched));
    return [await ThemeAssets.create({ host, library, chosen: theme, problems }, textures), launched];
  }
  const [[themeAssets, launched]] = await Promise.all([
    loadFirstLevel(),
    start.launch && stage.load(),
    followLayout(),
    // While any face of the typeface is missing, each new size of text starts a slow search of the system's fonts.
    Promise.allSettled([...document.fonts].map((face) => face.load())),
  ]);
  const app = createApp({ host, saves, library, ...levels, theme, themeAssets, stage, notices, problems }, start);
  return { app, launched };
}

function followLibrary(host: Host, start: Start): ReadonlySignal<Library> {
  const usable = (whole: Library): Library => (start.keepsCrashing ? withOwnAssetsOnly(whole) : whole);
  const library = signal(usable(start.library));
  host.on('library', (changed) => {
    library.value = usable({ ...library.value, ...changed });
  });
  return library;
}

function showFirstScreen(app: App, launched: Entry | undefined): void {
  const corner = document.createElement('div');
  render(<NoticeList notices={app.notices} />, corner);
  document.body.append(createScenery(app.pictures), app.screens.element, ...corner.children, app.music.element);
  followColours(app.pictures);
  routeInput(app);
  guardAgainstDoubleClicks();
  app.screens.open(<TitleScreen />, ...(launched ? [caveScreen(app, launched)] : []));
  acceptDroppedFiles(app);
  restartOnChangeOfPlayer(app);
  if (!app.start.launch) askWhoPlays(app);
  if (app.start.keepsCrashing) void explainLeftOutAssets(app);
  const launches = new Queue();
  const answer = (launch: Launch): void => void launches.run(() => playLaunched(app, launch));
  if (app.start.launch?.replay) answer(app.start.launch);
  app.host.on('launch', answer);
}

async function playLaunched(app: App, launch: Launch): Promise<void> {
  if (launch.replay) return (await import('./trading/receiving.ts')).receiveReplay(app, launch.replay);
  const entry = await launchedLevel(app, launch);
  if (entry) app.screens.reset(caveScreen(app, entry));
}

/** Each of these would hold up the first frame: more pictures, Chromium's sound process, PixiJS and finding gamepads. */
function startTheRest(app: App): void {
  app.themeAssets.loadTheRest();
  app.effects.follow(app.host, app.themeAssets.effects, app.problems);
  app.music.start();
  connectMediaSession(app.music, app.settings);
  void app.stage.load();
  routeGamepads(app);
}

boot().catch((error) => {
  showAlone(
    <p class="farewell" role="alert">
      {t('Heartbreaker could not start. {error}', { error: String(error) })}
    </p>,
  );
  throw error;
});
