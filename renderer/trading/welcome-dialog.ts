import type { Level } from '../../shared/caves/level.ts';
import type { PlayedRecording } from '../../shared/caves/steps.ts';
import type { App } from '../app.ts';
import { formatTime } from '../caves/progress/records.ts';
import type { MenuItem } from '../ui/dialog.ts';
import { Dialog } from '../ui/dialog.ts';
import { h } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

/** What came with a friend's level. */
export interface Visit {
  /** It has been played, and wins. */
  replay?: PlayedRecording;
  keep(): Promise<void>;
}

/** Over a friend's level as it opens: what it is, and what can be done with it. */
export class WelcomeDialog extends Dialog {
  readonly #play: () => void;

  constructor(app: App, level: Level, replay: PlayedRecording | undefined, items: MenuItem[], play: () => void) {
    super(app, level.name, 'question welcome');
    this.#play = play;
    const figures = replay && {
      time: formatTime((replay.trail.at(-1)?.milliseconds ?? 0) / 1000),
      steps: replay.steps,
    };
    const text = figures
      ? t(
          'Your friend’s replay wins it in {time}, with {steps, plural, one {# step} other {# steps}}. Watching or racing it counts as a hint, so your next win here will not be Unaided.',
          figures,
        )
      : t('A level from a friend.');
    const buttons = items.map((item) => this.item(item));
    this.panel.append(
      h('p', {}, text),
      h('div', { class: 'menu' }, this.exit(t('Play'), play, { class: 'primary' }), ...buttons),
    );
  }

  override onBack(): void {
    this.close();
    this.#play();
  }
}
