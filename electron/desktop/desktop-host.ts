import { join } from 'node:path';
import { app, type BrowserWindow, ipcMain, Menu, shell } from 'electron';
import { ENGLISH, type Language } from '../../shared/words/phrase.ts';
import type { Lock } from '../launch/lock.ts';
import type { PlayOptions } from '../launch/play-options.ts';
import { onStopSignal } from '../launch/signals.ts';
import { SavedFile } from '../saves/saved-file.ts';
import type { Services, Transport } from '../services/services.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';
import { askBeforeClosing } from './closing.ts';
import { recoverFromCrashes } from './crash-recovery.ts';
import { followGpu } from './gpu.ts';
import { placementDocument } from './placement.ts';
import { PAGE_URL, serveProtocol } from './protocol.ts';
import { confine, isFromGame } from './security.ts';
import { bringForward, openWindow, reveal } from './window.ts';
import { followLanguage } from './words.ts';

/** Electron must be ready. */
export async function runDesktopHost(options: PlayOptions, lock: Lock): Promise<void> {
  const mayHaveGpu = followGpu();
  const placement = new SavedFile(join(options.userData, 'window.json'), placementDocument);
  await placement.sync();
  await showMenu(ENGLISH);
  const window = openWindow(placement);
  const page = window.webContents;
  const quit = askBeforeClosing(window, async () => (await services).unsaved());
  // Loaded only now, so that this work overlaps the start of the page's process and does not come before it.
  const services: Promise<Services> = import('../services/services.ts').then(({ startServices }) =>
    startServices(options, app.isPackaged, transportFor(window, quit, mayHaveGpu)),
  );

  lock.onLaunch((request) => {
    void services.then(({ play }) => play(request));
    bringForward(window);
    return 'Heartbreaker is already running.';
  });
  app.on('second-instance', () => bringForward(window));
  onStopSignal(quit);
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', async (event) => {
    event.preventDefault();
    lock.refuseLaunches();
    await Promise.allSettled([services.then(({ close }) => close()), placement.close()]);
    lock.release();
    app.exit();
  });

  serveProtocol(services);
  confine(page);
  recoverFromCrashes(window, () => void services.then(({ pageCrashed }) => pageCrashed()));
  ipcMain.handle(CALL_CHANNEL, async (event, name, argument) => {
    if (!isFromGame(event, page)) throw new Error('Only the game may call its host.');
    return (await services).call(name, argument);
  });
  // A load is also cut short by a quit or a crash, which are dealt with above.
  const loaded = page.loadURL(PAGE_URL).catch(() => {});
  await Promise.all([services, reveal(window, loaded)]);
}

async function showMenu(language: Language): Promise<void> {
  if (process.platform !== 'darwin') return;
  const { macMenu } = await import('./mac-menu.ts');
  Menu.setApplicationMenu(Menu.buildFromTemplate(macMenu(language)));
}

function transportFor(window: BrowserWindow, quit: () => void, mayHaveGpu: () => boolean): Transport {
  return {
    host: 'electron',
    emit(name, payload): void {
      if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, JSON.stringify(payload));
    },
    async openPath(path): Promise<void> {
      const failure = await shell.openPath(path);
      if (failure) throw new Error(failure);
    },
    mayHaveGpu,
    setLanguage: followLanguage(showMenu),
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    quit,
  };
}
