import type { Problem } from '../../shared/library.ts';
import { describeUnsaved } from '../../shared/saves/unsaved.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.tsx';
import { showAlone } from '../ui/screen.tsx';
import { say, t } from '../ui/words.ts';

let isQuitting = false;

/** Ends the game, unless something cannot be saved and the player would rather stay. */
export async function quit(app: Pick<App, 'host' | 'start' | 'screens'>): Promise<void> {
  if (isQuitting) return;
  isQuitting = true;
  // A cave stops, and saves where it stands.
  app.screens.front?.behaviour.onWindowBlur?.();
  // A browser host that does not answer has ended already.
  const request = (how: 'anyway' | null): Promise<Problem[] | null> => app.host.call('quit', how).catch(() => null);
  let unsaved = await request(null);
  while (unsaved) {
    const answer = await ask(app.screens, say(message('quitUnsaved')), describeUnsaved(unsaved, say), {
      stay: say(message('quitStay')),
      again: say(message('quitAgain')),
      anyway: say(message('quitAnyway')),
    });
    if (answer !== 'again' && answer !== 'anyway') {
      isQuitting = false;
      return;
    }
    unsaved = await request(answer === 'anyway' ? answer : null);
  }
  if (app.start.host === 'electron') return;
  // A page cannot close its own tab. Emptying it also stops the music.
  showAlone(
    <main class="farewell">
      <h1>{t('Heartbreaker has quit. You can close this tab.')}</h1>
    </main>,
  );
}
