import './styles/base.css';
import './styles/controls.css';
import './styles/menus.css';
import './styles/caves.css';
import './styles/level-select.css';
import './styles/ending.css';
import { createApp } from './app.ts';
import { launchedCave } from './caves/pack-screen.ts';
import { connectHost } from './host/connect.ts';
import { hasGivenWay, offerToTakeOver } from './host/other-tab.ts';
import { routeInput } from './input/routing.ts';
import { acceptDroppedFiles } from './menus/file-drop.ts';
import { TitleScreen } from './title-screen.ts';
import { h } from './ui/dom.ts';
import { guardAgainstDoubleClicks } from './ui/double-clicks.ts';

async function main(): Promise<void> {
  if (hasGivenWay()) return offerToTakeOver();
  const app = await createApp(connectHost());
  routeInput(app);
  guardAgainstDoubleClicks();
  acceptDroppedFiles(app);
  const title = new TitleScreen(app);
  const cave = app.start.launch && launchedCave(app, app.start.launch);
  app.screens.open(...(cave ? [title, cave] : [title]));
  app.host.on('launch', (launch) => {
    const later = launchedCave(app, launch);
    if (later) app.screens.reset(later);
  });
}

main().catch((error) => {
  document.body.replaceChildren(h('p', { class: 'farewell', role: 'alert' }, `Heartbreaker could not start. ${error}`));
  throw error;
});
