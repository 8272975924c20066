import { signal } from '@preact/signals';
import type { Failure, Hint } from '../../../shared/caves/hints/hints.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { Saves } from '../../state/saves.ts';
import type { Attempt, CaveRun } from '../play/cave-run.ts';
import { GIVE_UP } from '../play/timeline.ts';
import type { CaveView } from '../view/cave-view.ts';
import { knownWins, noteLineRead, rememberWin } from './memory.ts';
import { SEARCH_SECONDS, Search } from './search.tsx';

export interface HintNeeds {
  run: CaveRun;
  level: Level;
  /** Whether the author's line is on screen already. */
  showsLine: boolean;
  /** Whether a hint would cost a mark. */
  risksUnaided: boolean;
  view: Pick<CaveView, 'trail' | 'sight' | 'reveal'>;
}

export type HintStep =
  | { name: 'noSolver' | 'line' | 'asking' | 'searching' | 'breakdown' }
  | { name: 'goal' | 'way'; hint: Hint }
  | FailureStep;

/** `earlier` is the latest tick that is known to win. */
export type FailureStep = { name: 'failure'; failure: Failure; earlier?: number; isLooking: boolean };

/** The last goal that was named in each try. Asking again before reaching it shows the way there. */
const goalsNamed = new WeakMap<Attempt, string>();

/** Tells a step more at each request: the author's line, the next goal, and then the way there. */
export class HintSteps {
  readonly step = signal<HintStep>({ name: 'asking' });
  readonly solver: Search;
  readonly #needs: HintNeeds;
  readonly #saves: Saves;
  #wantsWay = false;

  constructor(needs: HintNeeds, saves: Saves, lifetime: AbortSignal) {
    const { run, level } = needs;
    this.#needs = needs;
    this.#saves = saves;
    this.solver = new Search(lifetime);
    needs.view.trail.show([]);
    lifetime.addEventListener('abort', () => needs.view.reveal([]));
    if (!run.engine.loadHints) this.step.value = { name: 'noSolver' };
    else if (level.hint && !needs.showsLine) {
      noteLineRead(level);
      this.step.value = { name: 'line' };
    } else if (!needs.risksUnaided) this.search(SEARCH_SECONDS.first);
  }

  /** Returns false if there is no more to tell. */
  more(): boolean {
    const step = this.step.value;
    if (step.name === 'line' || step.name === 'asking') this.search(SEARCH_SECONDS.first);
    // A press that comes before the answer is not lost.
    else if (step.name === 'searching') this.#wantsWay = true;
    else if (step.name === 'goal') this.#show('way', step.hint);
    else return false;
    return true;
  }

  search(seconds: number): void {
    const { run, level } = this.#needs;
    const { options } = run.attempt;
    const [played] = run.attempt.timeline.played.join('').split(GIVE_UP);
    const wins = knownWins(level, options, this.#saves.get('progress').value);
    let [failure, earlier]: [Failure?, number?] = [];
    this.step.value = { name: 'searching' };
    this.solver.start({ level, options, played, gaveUp: run.moment.gaveUp, wins, seconds }, (found) => {
      if (found.type === 'breakdown') {
        failure = undefined;
        this.step.value = { name: 'breakdown' };
      } else if (found.type === 'earlier') {
        earlier = found.position;
        rememberWin(level, { ...options, moves: played.slice(0, earlier) + found.moves });
      } else if (found.type === 'result' && found.result.status !== 'solved') failure = found.result;
      else if (found.type === 'result' && found.result.status === 'solved' && found.hint) {
        rememberWin(level, { ...options, moves: played + found.result.moves });
        this.#give(found.hint);
      }
      if (failure) this.step.value = { name: 'failure', failure, earlier, isLooking: found.type !== 'done' };
    });
  }

  #give(hint: Hint): void {
    const { run } = this.#needs;
    const counters = run.moment.position.counters().filter(({ isClock }) => !isClock);
    const name = JSON.stringify([hint.goal, counters]);
    const isKnown = goalsNamed.get(run.attempt) === name;
    goalsNamed.set(run.attempt, name);
    run.noteHint();
    this.#show(isKnown || this.#wantsWay ? 'way' : 'goal', hint);
  }

  #show(name: 'goal' | 'way', hint: Hint): void {
    const { view } = this.#needs;
    view.trail.show(name === 'way' ? hint.stretch.way : [], hint.goal.cell);
    view.reveal(view.trail.cells);
    this.step.value = { name, hint };
  }
}
