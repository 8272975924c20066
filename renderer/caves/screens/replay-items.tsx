import type { StartOptions } from '../../../shared/caves/engine.ts';
import { movesToWin, optionsOf, type Recording, solutionOf } from '../../../shared/caves/engines.ts';
import { type PlayedRecording, playRecording } from '../../../shared/caves/steps.ts';
import type { Win } from '../../../shared/saves/progress.ts';
import type { App } from '../../app.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { t } from '../../ui/words.ts';
import { solverWins } from '../hints/memory.ts';
import type { CaveRun, Help } from '../play/cave-run.ts';
import { isUnaidedAtStake } from '../progress/marks.tsx';
import { bestWin, recordingOf } from '../progress/records.ts';
import { ReplayScreen } from './replay-screen.tsx';

interface CaveInPlay {
  run: CaveRun;
  takeOver(moves: string, help: Help, options: StartOptions): void;
  race(rival: PlayedRecording, showsTheWay: boolean): void;
}

const SHOWN_THE_WAY: Help = { rewound: false, hinted: true };

/** The menu's ways to watch and race recordings of the level in play. Whatever would cost the Unaided mark asks first. */
export class ReplayItems {
  readonly #app: Pick<App, 'saves' | 'screens'>;
  readonly #cave: CaveInPlay;
  readonly #isAnnounced: boolean;

  /** `isAnnounced` is for a dialog that states the cost itself. */
  constructor(app: Pick<App, 'saves' | 'screens'>, cave: CaveInPlay, isAnnounced = false) {
    this.#app = app;
    this.#cave = cave;
    this.#isAnnounced = isAnnounced;
  }

  get best(): Win | undefined {
    const { level, attempt } = this.#cave.run;
    return bestWin(this.#app.saves.get('progress').value, level, attempt.options);
  }

  watchSolution(): MenuItem {
    const { level, attempt } = this.#cave.run;
    const solution = solutionOf(level, attempt.options);
    const [found] = solverWins(level, attempt.options);
    if (found && !solution) {
      const open = this.#watch(t('The solver’s win'), found, SHOWN_THE_WAY);
      return { label: t('Watch the solver’s win'), icon: 'solution', open };
    }
    const difficulty = solution?.difficulty ?? attempt.options.difficulty;
    const label =
      difficulty && difficulty !== attempt.options.difficulty
        ? t('Solution at difficulty {difficulty}', { difficulty })
        : t('Watch the solution');
    return { label, icon: 'solution', open: solution && this.#watch(t('The solution'), solution, SHOWN_THE_WAY) };
  }

  watchWin(title: string, win: Win | undefined): MenuItem['open'] {
    const moves = win && movesToWin(this.#cave.run.level, recordingOf(win));
    if (!moves) return undefined;
    return this.#watch(title, { ...recordingOf(win), moves }, { rewound: true, hinted: win.hinted });
  }

  raceBest(): MenuItem {
    const { best } = this;
    const open = best && this.#race(() => playRecording(this.#cave.run.level, recordingOf(best)), best.hinted);
    return { label: t('Race your best'), icon: 'ghost', open };
  }

  ofFriend(replay: PlayedRecording | undefined): MenuItem[] {
    if (!replay) return [];
    return [
      {
        label: t('Watch their replay'),
        icon: 'watch',
        open: this.#watch(t('Your friend’s replay'), replay, SHOWN_THE_WAY),
      },
      { label: t('Race their ghost'), icon: 'ghost', open: this.#race(() => replay, true) },
    ];
  }

  /** `showsTheWay` is true if racing this ghost counts as a hint. */
  #race(rival: () => PlayedRecording, showsTheWay: boolean): MenuItem['open'] {
    return async () => {
      if (!showsTheWay || (await this.#acceptsHint(t('Race')))) this.#cave.race(rival(), showsTheWay);
      return undefined;
    };
  }

  /** `recording` ends with a win. `help` is what taking over from it counts as. */
  #watch(title: string, recording: Recording, help: Help): MenuItem['open'] {
    const { run } = this.#cave;
    const options = optionsOf(recording);
    const takeOver = async (played: string): Promise<void> => {
      const text = t('A win that starts from a replay earns no star.');
      if (await this.#accepts(text, t('Take over'))) this.#cave.takeOver(played, help, options);
    };
    return async () => {
      // Looking back at a win that is still on show gives nothing away.
      if (help.hinted && run.moment.position.outcome !== 'won') {
        if (!(await this.#acceptsHint(t('Watch')))) return undefined;
        run.noteHint();
      }
      return (
        <ReplayScreen level={run.level} title={title} moves={recording.moves} takeOver={takeOver} options={options} />
      );
    };
  }

  #acceptsHint(goOn: string): Promise<boolean> {
    return this.#accepts(t('This shows the way, as a hint does. Your next win here will then earn no star.'), goOn);
  }

  async #accepts(cost: string, goOn: string): Promise<boolean> {
    const progress = this.#app.saves.get('progress').value;
    if (this.#isAnnounced || !isUnaidedAtStake(progress, this.#cave.run.level)) return true;
    return (await ask(this.#app.screens, t('Go on with help?'), cost, { cancel: t('Cancel'), goOn })) === 'goOn';
  }
}
