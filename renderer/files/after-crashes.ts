import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';

/** Says that the player's pictures and sounds are left out, and offers to try them again. */
export async function explainLeftOutAssets(app: Pick<App, 'host' | 'screens' | 'notices' | 'problems'>): Promise<void> {
  app.problems.set('crashes', [
    { file: 'textures, sounds', cause: message('keptCrashing'), instead: message('assetsLeftOut') },
  ]);
  app.notices.clear();
  const answer = await ask(
    app.screens,
    t('Your pictures and sounds are left out'),
    t(
      'The game stopped more than once, so it has started with its own. Your files and your progress are safe. If you added something large, take it out of its folder before you try again.',
    ),
    { without: t('Play without them'), retry: t('Try them again') },
  );
  if (answer !== 'retry') return;
  await app.host.call('forgetCrashes', null);
  location.reload();
}
