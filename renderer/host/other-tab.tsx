// A tab that is replaced by a newer one reloads the page with no game in it, so that nothing keeps running.

import { Button } from '../ui/controls.tsx';
import { showAlone } from '../ui/screen.tsx';
import { language, setLanguage, t } from '../ui/words.ts';

const QUERY = '?elsewhere';
/** In the storage that outlasts a reload: the page that comes next has no host to ask. */
const LANGUAGE = 'language';

export function giveWay(): void {
  sessionStorage.setItem(LANGUAGE, language.value.tag);
  location.replace(QUERY);
}

export function hasGivenWay(): boolean {
  return location.search === QUERY;
}

export async function offerToTakeOver(): Promise<void> {
  await setLanguage(sessionStorage.getItem(LANGUAGE) ?? 'system');
  document.title = t('Heartbreaker: in another tab');
  showAlone(
    <main class="screen">
      <div class="panel question">
        <h2 aria-level={1}>{t('Heartbreaker is open in another tab')}</h2>
        <p>{t('Only one tab plays at a time. Nothing is lost: your progress is the same in both.')}</p>
        <div class="buttons">
          <Button label={t('Play here')} class="primary" onClick={() => location.replace(location.pathname)} />
        </div>
      </div>
    </main>,
  );
}
