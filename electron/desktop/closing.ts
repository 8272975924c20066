import { app, type BrowserWindow, dialog } from 'electron';
import type { Problem } from '../../shared/library.ts';
import { describeUnsaved } from '../../shared/saves/unsaved.ts';
import { message } from '../../shared/words/message.ts';
import { APP_NAME } from '../app-info.ts';
import { loadWording } from './words.ts';

/** Holds up the window's closing while something cannot be saved, and asks. Returns a way to quit with no question. */
export function askBeforeClosing(window: BrowserWindow, findUnsaved: () => Promise<Problem[]>): () => void {
  let state: 'playing' | 'asking' | 'quitting' = 'playing';

  function quit(): void {
    state = 'quitting';
    app.quit();
  }

  async function mayQuit(): Promise<boolean> {
    // A host that has broken down must still let the window go.
    const unsaved = await findUnsaved().catch(() => []);
    if (unsaved.length === 0) return true;
    const answer = await ask(window, unsaved);
    return answer === 'quitAgain' ? mayQuit() : answer === 'quitAnyway';
  }

  window.on('close', async (event) => {
    if (state === 'quitting') return;
    event.preventDefault();
    if (state === 'asking') return;
    state = 'asking';
    if (await mayQuit()) quit();
    else if (state === 'asking') state = 'playing';
  });
  return quit;
}

const ANSWERS = ['quitStay', 'quitAgain', 'quitAnyway'] as const;

/** In a native dialog, since the page may be the reason why the player is closing the window. */
async function ask(window: BrowserWindow, unsaved: Problem[]): Promise<(typeof ANSWERS)[number]> {
  const say = await loadWording();
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: APP_NAME,
    message: say(message('quitUnsaved')),
    detail: describeUnsaved(unsaved, say),
    buttons: ANSWERS.map((code) => say(message(code))),
    defaultId: 0,
    cancelId: 0,
  });
  return ANSWERS[response];
}
