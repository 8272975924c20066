import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import { withoutIdling } from '../../shared/caves/heartlight/editing/levels.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import { CaveScreen } from '../caves/screens/cave-screen.ts';
import { ReplayScreen } from '../caves/screens/replay-screen.ts';
import type { Press } from '../input/press.ts';
import type { MenuItem } from '../ui/dialog.ts';
import { button, kbd } from '../ui/dom.ts';
import { t } from '../ui/words.ts';
import { isTestKey, namesFor } from './shortcuts.ts';

/** Plays the selected level. A win becomes its solution, and counts for nothing in the player's progress. */
export class TestScreen extends CaveScreen {
  readonly #work: EditSession;
  readonly #tested: HeartlightLevel;
  readonly #back = button('', () => this.close(), { class: 'quiet end-test' });

  /** With `played`, it starts where those moves lead. */
  constructor(app: App, work: EditSession, level: HeartlightLevel, played?: string) {
    super(app, level, t('Test play'));
    this.#work = work;
    this.#tested = level;
    this.element.querySelector('.caption')?.after(this.#back);
    this.reword();
    if (played !== undefined) this.takeOver(played, { rewound: false, hinted: true });
  }

  override reword(): void {
    super.reword();
    this.relabel(this.#tested, t('Test play'));
    this.#back.replaceChildren(kbd(namesFor('test')[0]), t('Back to the editor'));
  }

  override onPress(press: Press): boolean {
    if (!isTestKey(press)) return super.onPress(press);
    if (!press.repeat) this.close();
    return true;
  }

  protected recordWin(moves: string): string {
    this.#work.revise({ solution: withoutIdling(this.#tested, moves) });
    return t('Stored as this level’s solution');
  }

  protected afterWin(): void {
    this.close();
  }

  /** A test is of one level. */
  protected changeLevel(): void {}

  protected menuItems(): MenuItem[] {
    return [{ label: t('Back to the editor'), icon: 'edit', leave: () => this.close() }];
  }
}

export function watchSolution(app: App, work: EditSession, level: HeartlightLevel, moves: string): void {
  const replay = new ReplayScreen(app, level, t('The solution'), moves, (played) => {
    replay.close();
    app.screens.open(new TestScreen(app, work, level, played));
  });
  app.screens.open(replay);
}
