import { join } from 'node:path';
import { app, type BrowserWindow, ipcMain, Menu, shell } from 'electron';
import type { Lock } from '../launch/lock.ts';
import type { PlayOptions } from '../launch/play-options.ts';
import { onStopSignal } from '../launch/signals.ts';
import { SavedFile } from '../saves/saved-file.ts';
import { startServices } from '../services/services.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';
import { recoverFromCrashes } from './crash-recovery.ts';
import { placementDocument } from './placement.ts';
import { PAGE_URL, serveProtocol } from './protocol.ts';
import { confine, isFromGame } from './security.ts';
import { bringForward, openWindow } from './window.ts';

export async function runDesktopHost(options: PlayOptions, lock: Lock): Promise<void> {
  let window: BrowserWindow | undefined;
  const placement = new SavedFile(join(options.userData, 'window.json'), placementDocument);
  const placementRead = placement.sync();
  const services = startServices(options, app.isPackaged, {
    host: 'electron',
    emit: (name, payload) => window?.webContents.send(EVENT_CHANNEL, name, payload),
    async showFolder(path): Promise<void> {
      const failure = await shell.openPath(path);
      if (failure) throw new Error(failure);
    },
    mayHaveGpu: () => app.getGPUFeatureStatus().gpu_compositing?.startsWith('disabled') !== true,
    toggleFullScreen: () => window?.setFullScreen(!window.isFullScreen()),
    quit: () => app.quit(),
  });

  lock.onLaunch((request) => {
    void services.play(request);
    if (window) bringForward(window);
    return 'Heartbreaker is already running.';
  });
  onStopSignal(() => app.quit());
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', async (event) => {
    event.preventDefault();
    lock.refuseLaunches();
    await Promise.allSettled([services.close(), placement.close()]);
    lock.release();
    app.exit();
  });

  await Promise.all([app.whenReady(), placementRead]);
  // Without these, macOS has no keys for quitting, copying or pasting.
  if (process.platform === 'darwin') {
    Menu.setApplicationMenu(
      Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }]),
    );
  }
  serveProtocol(services);
  window = openWindow(placement);
  window.on('closed', () => {
    window = undefined;
  });
  const page = window.webContents;
  confine(page);
  recoverFromCrashes(window, services.pageClosed);
  ipcMain.handle(CALL_CHANNEL, (event, name, argument) => {
    if (!isFromGame(event, page)) throw new Error('Only the game may call its host.');
    return services.call(name, argument);
  });
  // A load is also cut short by a quit or a crash, which are dealt with above.
  await page.loadURL(PAGE_URL).catch(() => {});
}
