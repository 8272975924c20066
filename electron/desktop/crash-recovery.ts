import { type BrowserWindow, dialog } from 'electron';
import { APP_NAME } from '../app-info.ts';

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
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: APP_NAME,
    message: 'The game keeps stopping.',
    detail: `Your saved progress is safe. If you have just added a texture or a sound, try taking it out. (${reason})`,
    buttons: ['Try again', 'Quit'],
    cancelId: 1,
  });
  return response === 0;
}
