import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type PackEntry, pathOfPack } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button, Toggle } from '../../ui/controls.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { useLevelGrid } from '../levels/level-grid.tsx';
import type { Entry } from '../levels/navigation.ts';
import { StoryDialog } from '../screens/story-dialog.tsx';
import { PackProgress } from './pack-progress.tsx';
import { asSaved, isFavourite } from './saved-packs.ts';

/** One of the player's packs: what it says of itself, and those of its levels that `query` finds. */
export function PackPage({ id, query, play }: { id: string; query: string; play(entry: Entry): void }): VNode {
  const { packs, openPacks, saves, host, screens, notices } = useApp();
  const screen = useScreen();
  const listed = packs.value.find((pack) => pack.id === id);
  // The page outlives its pack by a moment.
  const last = useRef(listed as PackEntry);
  last.current = listed ?? last.current;
  const pack = last.current;
  const story = openPacks.follow(listed)?.story;
  const grid = useLevelGrid(listed, query, play);
  useLayoutEffect(() => grid.focus(0), []);
  useLayoutEffect(() => void (listed || screen.close()), [listed]);

  async function remove(): Promise<void> {
    const text = t('Your wins stay. Put back, under Make it yours, brings the pack back.');
    const choices = { cancel: t('Cancel'), remove: t('Remove') };
    if ((await ask(screens, t('Remove “{name}”?', { name: pack.name }), text, choices)) !== 'remove') return;
    const problem = await host.call('removePack', id);
    if (problem) notices.warn([problem]);
    else notices.tell('kept', t('Removed'), pathOfPack(pack));
  }

  const star = (isOn: boolean): unknown =>
    saves.change('packs', { type: isOn ? 'star' : 'unstar', pack: asSaved(pack) });
  const onPress = (press: Press): boolean => grid.onPress(press);
  return (
    <Page title={t('Your packs')} class="level-select pack-page" takesCodes onPress={onPress}>
      <div class="card about">
        <div class="words">
          <h2>{pack.name}</h2>
          {pack.author && <p>{t('by {author}', { author: pack.author })}</p>}
          <small>{pathOfPack(pack)}</small>
          <div class="pack-progress">
            <PackProgress pack={pack} />
          </div>
          <p class="blurb">{story}</p>
        </div>
        {story && (
          <Button
            label={t('Read the story')}
            onClick={() => screens.open(<StoryDialog level={{ name: pack.name, hint: story }} />)}
          />
        )}
        <Toggle label={t('Favourite')} value={isFavourite(saves, pack)} onChange={star} />
        <Button label={t('Remove')} onClick={remove} />
      </div>
      {grid.view}
    </Page>
  );
}
