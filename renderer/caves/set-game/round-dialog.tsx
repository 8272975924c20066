import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Standing } from '../../../shared/caves/set-game.ts';
import { useApp } from '../../app.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { livesIn, pointsIn } from './words.ts';

interface Props {
  /** That of the next round. */
  standing: Standing;
  isHarder: boolean;
  playOn(): void;
  end(): void;
}

/** After a set's last cave. */
export function RoundDialog({ standing, isHarder, playOn, end }: Props): VNode {
  const screen = useScreen();
  const { effects } = useApp();
  const { round, difficulty, score, lives } = standing;
  useLayoutEffect(() => effects.play('Fanfare'), []);
  return (
    // The key that took the last step may still be down, and must not walk the focus to End the game.
    <Dialog
      title={t('Round {round} complete!', { round: round - 1 })}
      class="result-card"
      onPress={({ repeat }) => repeat}
      onBack={() => screen.close(playOn)}
    >
      <TextureIcon name="Player" pose="PlayerWin" />
      <strong>{`${pointsIn(score)} · ${livesIn(lives)}`}</strong>
      <p>
        {isHarder
          ? t('The caves now begin again, at difficulty {difficulty}.', { difficulty })
          : t('The caves now begin again.')}
      </p>
      <div class="buttons">
        <CloseButton label={t('Play on')} class="primary" onClosed={playOn} />
        <CloseButton label={t('End the game')} onClosed={end} />
      </div>
    </Dialog>
  );
}
