// A tab that gives way to a newer one loads the page again with no game in it, so that nothing of it can run on.
import { button, h } from '../ui/dom.ts';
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
  const takeOver = button(t('Play here'), () => location.replace(location.pathname), { class: 'primary' });
  document.title = t('Heartbreaker: in another tab');
  document.body.replaceChildren(
    h(
      'main',
      { class: 'screen' },
      h(
        'div',
        { class: 'panel question' },
        h('h2', { 'aria-level': 1 }, t('Heartbreaker is open in another tab')),
        h('p', {}, t('Only one tab plays at a time. Nothing is lost: your progress is the same in both.')),
        h('div', { class: 'buttons' }, takeOver),
      ),
    ),
  );
  takeOver.focus();
}
