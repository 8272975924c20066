import './styles/base.css';
import './styles/controls.css';
import './styles/menus.css';
import './styles/caves.css';
import { createApp } from './app.ts';
import { launchCave } from './caves/pack-screen.ts';
import { connectHost } from './host/connect.ts';
import { routeInput } from './input/routing.ts';
import { acceptDroppedFiles } from './menus/file-drop.ts';
import { TitleScreen } from './menus/title-screen.ts';
import { h } from './ui/dom.ts';

async function main(): Promise<void> {
  const app = await createApp(connectHost());
  routeInput(app);
  acceptDroppedFiles(app);
  app.screens.open(new TitleScreen(app));
  app.host.on('launch', (launch) => launchCave(app, launch));
  if (app.start.launch) launchCave(app, app.start.launch);
}

main().catch((error) => {
  document.body.replaceChildren(h('p', { class: 'farewell', role: 'alert' }, `Heartbreaker could not start. ${error}`));
  throw error;
});
