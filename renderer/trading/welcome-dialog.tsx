import type { VNode } from 'preact';
import type { Level } from '../../shared/caves/level.ts';
import type { PlayedRecording } from '../../shared/caves/steps.ts';
import { formatTime } from '../caves/progress/records.ts';
import { MenuButton, type MenuItem } from '../menus/menu-button.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';

/** What came with a friend's level. */
export interface Visit {
  /** It has been played, and wins. */
  replay?: PlayedRecording;
  keep(): Promise<void>;
}

interface Props {
  level: Level;
  replay: PlayedRecording | undefined;
  items: MenuItem[];
  play(): void;
}

/** Over a friend's level as it opens: what it is, and what can be done with it. */
export function WelcomeDialog({ level, replay, items, play }: Props): VNode {
  const screen = useScreen();
  const figures = replay && { time: formatTime((replay.trail.at(-1)?.milliseconds ?? 0) / 1000), steps: replay.steps };
  const begin = (): void => screen.close(play);
  return (
    <Dialog title={level.name} class="question welcome" onBack={begin}>
      <p>
        {figures
          ? t(
              'Your friend’s replay wins it in {time}, with {steps, plural, one {# step} other {# steps}}. Watching or racing it counts as a hint, so your next win here will earn no star.',
              figures,
            )
          : t('A level from a friend.')}
      </p>
      <div class="menu">
        <Button label={t('Play')} class="primary" onClick={begin} />
        {items.map((item) => (
          <MenuButton key={item.label} item={item} />
        ))}
      </div>
    </Dialog>
  );
}
