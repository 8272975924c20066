import type { VNode } from 'preact';
import type { EditSession } from '../../shared/caves/editing/edit-session.ts';
import type { Recording, StartOptions } from '../../shared/caves/engine.ts';
import { optionsOf } from '../../shared/caves/engines.ts';
import type { Level } from '../../shared/caves/level.ts';
import { CaveGame, type GameNeeds } from '../caves/screens/cave-game.tsx';
import { ReplayScreen } from '../caves/screens/replay-screen.tsx';
import type { Press } from '../input/press.ts';
import type { MenuItem } from '../menus/menu-button.tsx';
import { CloseButton } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';
import { isTestKey, namesFor } from './shortcuts.ts';

/** Plays the selected level. A win becomes its solution, and counts for nothing in the player's progress. */
export class TestGame extends CaveGame {
  readonly #work: EditSession;

  /** With `played`, it starts where those moves lead. */
  constructor(app: GameNeeds, work: EditSession, level: Level, options?: StartOptions, played?: string) {
    super(app, level, options);
    this.#work = work;

    if (played !== undefined) this.takeOver(played, { rewound: false, hinted: true }, options);
  }

  get caption(): string {
    return t('Test play');
  }

  override get extraHeading(): VNode {
    return (
      <CloseButton class="quiet end-test">
        <kbd>{namesFor('test')[0]}</kbd>
        {t('Back to the editor')}
      </CloseButton>
    );
  }

  override onPress(press: Press): boolean {
    if (!isTestKey(press)) return super.onPress(press);
    if (!press.repeat) this.screen.close();
    return true;
  }

  protected recordWin(moves: string): string {
    this.#work.storeWin({ ...this.run.attempt.options, moves });
    return t('Stored as this level’s solution');
  }

  protected afterWin(): void {
    this.screen.close();
  }

  /** A test is of one level. */
  protected changeLevel(): void {}

  protected menuItems(): MenuItem[] {
    return [{ label: t('Back to the editor'), icon: 'edit', leave: () => this.screen.close() }];
  }
}

export function watchSolution(app: GameNeeds, work: EditSession, level: Level, win: Recording): void {
  const options = optionsOf(win);
  function takeOver(played: string): void {
    replay.close();
    app.screens.open(new TestGame(app, work, level, options, played).screen);
  }
  const replay = app.screens.open(
    <ReplayScreen level={level} title={t('The solution')} moves={win.moves} options={options} takeOver={takeOver} />,
  );
}
