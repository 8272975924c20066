import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LibraryPack } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import { Button } from '../../ui/controls.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { setSavesOf } from './set-saves.ts';

/** The way into playing a set as one game. It shows nothing for a pack that cannot be played so. */
export function PlaySetButton({ pack }: { pack: LibraryPack }): VNode | null {
  const { saves } = useApp();
  const screen = useScreen();
  const saved = useMemo(() => setSavesOf(saves, pack), [pack]);
  if (!saved) return null;
  const load = async (): Promise<VNode> => {
    const { SetPage } = await import('./set-page.tsx');
    return <SetPage saved={saved} />;
  };
  return (
    <Button
      class="play-set"
      label={saved.game ? t('Continue the game') : t('Play as a game')}
      title={t('Play the whole set, with lives and high scores')}
      onClick={() => screen.openOnce(load)}
    />
  );
}
