import { type BrowserWindow, dialog } from 'electron';
import { message } from '../../shared/words/message.ts';
import { APP_NAME } from '../app-info.ts';
import { loadWording } from './words.ts';

const MOST_RELOADS = 3;
const WITHIN_MS = 60_000;

/** Reloads a crashed page. One that keeps crashing waits for the player instead. */
export function recoverFromCrashes(window: BrowserWindow, onCrash: () => void): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    onCrash();
    crashes = [...crashes.filter((time) => Date.now() - time < WITHIN_MS), Date.now()];
    const again = crashes.length <= MOST_RELOADS || (await askToTryAgain(window, reason));
    // Chromium is still clearing up after the dead process while this event runs.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (again) window.reload();
      else window.close();
    });
  });
}

async function askToTryAgain(window: BrowserWindow, reason: string): Promise<boolean> {
  const say = await loadWording();
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: APP_NAME,
    message: say(message('keepsStopping')),
    detail: say(message('keepsStoppingDetail', { reason })),
    buttons: [say(message('tryAgain')), say(message('quitNow'))],
    cancelId: 1,
  });
  return response === 0;
}
