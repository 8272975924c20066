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
import './styles/ending.css';
import './styles/files.css';
import './styles/results.css';
import './styles/players.css';
import './styles/delve.css';
import type { Launch } from '../shared/contract.ts';
import { createApp } from './app.ts';
import { launchedCave } from './caves/screens/pack-screen.ts';
import { explainLeftOutAssets } from './files/after-crashes.ts';
import { acceptDroppedFiles } from './files/drops.ts';
import { createScenery, followColours } from './graphics/scenery.ts';
import { connectHost } from './host/connect.ts';
import { hasGivenWay, offerToTakeOver } from './host/other-tab.ts';
import { routeInput } from './input/routing.ts';
import { askWhoPlays, restartOnChangeOfPlayer } from './players/switching.ts';
import { startupTextures } from './startup-textures.ts';
import { TitleScreen } from './title-screen.ts';
import { h } from './ui/dom.ts';
import { guardAgainstDoubleClicks } from './ui/double-clicks.ts';
import type { Screen } from './ui/screen.ts';
import { t } from './ui/words.ts';

async function main(): Promise<void> {
  if (hasGivenWay()) return offerToTakeOver();
  const app = await createApp(connectHost(), startupTextures);
  followColours(app.pictures);
  routeInput(app);
  guardAgainstDoubleClicks();
  const title = new TitleScreen(app);
  /** A replay opens by itself, once its code has loaded. */
  function caveFor(launch: Launch | undefined): Screen | undefined {
    const replay = launch?.replay;
    if (!replay) return launch && launchedCave(app, launch);
    void import('./trading/receiving.ts').then(({ receiveReplay }) => receiveReplay(app, replay));
    return undefined;
  }
  const cave = caveFor(app.start.launch);
  app.screens.open(...(cave ? [title, cave] : [title]));
  const showScenery = (): void => document.body.prepend(createScenery(app.pictures));
  // A cave hides most of it, and is playable a frame sooner without.
  if (cave) requestAnimationFrame(() => requestAnimationFrame(showScenery));
  else showScenery();
  acceptDroppedFiles(app);
  restartOnChangeOfPlayer(app);
  if (!app.start.launch) askWhoPlays(app);
  if (app.start.keepsCrashing) void explainLeftOutAssets(app);
  app.host.on('launch', (launch) => {
    const later = caveFor(launch);
    if (later) app.screens.reset(later);
  });
}

main().catch((error) => {
  document.body.replaceChildren(
    h('p', { class: 'farewell', role: 'alert' }, t('Heartbreaker could not start. {error}', { error: String(error) })),
  );
  throw error;
});
