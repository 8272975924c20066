import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Level } from '../../../shared/caves/level.ts';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { scrollOnPress } from '../../ui/scrolling.ts';
import { t } from '../../ui/words.ts';

/** What the two lines under the board are sure to hold. */
const FOOTER_CHARACTERS = 140;

export function hasLongStory({ hint = '' }: Level): boolean {
  return hint.length > FOOTER_CHARACTERS || hint.includes('\n');
}

/** The whole of what a level's author has to say. */
export function StoryDialog({ level: { name, hint } }: { level: Pick<Level, 'name' | 'hint'> }): VNode {
  const text = useRef<HTMLParagraphElement>(null);
  return (
    <Dialog title={name} class="story" onPress={(press) => scrollOnPress(text.current, press)}>
      <p ref={text}>{hint}</p>
      <div class="buttons">
        <CloseButton label={t('Close')} />
      </div>
    </Dialog>
  );
}
