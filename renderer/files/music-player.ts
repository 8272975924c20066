import type { Music } from '../audio/music.ts';
import { button, h, setChildren, svg } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

function icon(path: string): SVGElement {
  return svg('svg', { viewBox: '0 0 12 12', 'aria-hidden': 'true' }, svg('path', { d: path }));
}

/** What is playing, between previous and next. The name opens the list of tracks. */
export function musicPlayer(music: Music, lifetime: AbortSignal, openList: () => void): HTMLElement {
  const playing = button('', openList, { class: 'row', title: t('All tracks') });
  music.current.follow(async (track) => {
    setChildren(playing, h('span', {}, t('Music')));
    if (!track) return;
    const { title, artist } = await music.tagsOf(track);
    if (track === music.current.value) setChildren(playing, h('span', {}, `♪ ${title}`), h('small', {}, artist));
  }, lifetime);
  return h(
    'div',
    { class: 'music-player', role: 'group', 'aria-label': t('Music') },
    button(icon('M1 1h2v10H1zM11 1v10L3.5 6z'), () => music.previous(), { 'aria-label': t('Previous track') }),
    playing,
    button(icon('M9 1h2v10H9zM1 1v10l7.5-5z'), () => music.skip(), { 'aria-label': t('Next track') }),
  );
}
