import { parseBoardCode } from '../../shared/bubbles/board-code.ts';
import type { App } from '../app.ts';
import { t } from '../ui/words.ts';
import { BubbleScreen } from './bubble-screen.tsx';

/** Starts the board that a friend's line names. The game that was in play stays one undo away. */
export function receiveBoard({ screens, notices }: Pick<App, 'screens' | 'notices'>, text: string): void {
  const deal = parseBoardCode(text);
  if (deal) {
    screens.reset(<BubbleScreen deal={deal} />);
    notices.tell('board', t('Your friend’s board'), t('The very same bubbles. Good luck!'));
  } else {
    const advice = t('Copy the whole line and paste it again. If that fails, it may need a newer Heartbreaker.');
    notices.tell('board', t('That board could not be opened'), advice);
  }
}
