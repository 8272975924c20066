import type { VNode } from 'preact';
import { useApp } from '../app.ts';
import { CustomisePage } from '../customise/customise-page.tsx';
import { Button } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import { useTags } from './track-search.ts';

/** What is playing, between previous and next. The name opens the list of tracks. */
export function MusicPlayer(): VNode {
  const { music, screens } = useApp();
  const tags = useTags(music.current.value);
  const cover = music.nowPlaying.value?.cover;
  const arrow = (label: string, shape: string, act: () => void): VNode => (
    <Button aria-label={label} onClick={act}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={shape} />
      </svg>
    </Button>
  );
  return (
    <div class="music-player" role="group" aria-label={t('Music')}>
      {arrow(t('Previous track'), 'M1 1h2v10H1zM11 1v10L3.5 6z', () => music.previous())}
      <Button class="row" title={t('All tracks')} onClick={() => screens.open(<CustomisePage first="music" />)}>
        {cover && <img src={cover} alt="" />}
        <span>{tags ? `♪ ${tags.title}` : t('Music')}</span>
        {tags && <small>{tags.artist}</small>}
      </Button>
      {arrow(t('Next track'), 'M9 1h2v10H9zM1 1v10l7.5-5z', () => music.skip())}
    </div>
  );
}
