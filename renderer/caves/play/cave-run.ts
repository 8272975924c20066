import type { Level } from '../../../shared/caves/level.ts';
import { type Direction, type Move, movesOf } from '../../../shared/caves/moves.ts';
import { canSurvive } from '../../../shared/caves/play.ts';
import { Attempt, type Help } from './attempt.ts';
import { HeroInput } from './hero-input.ts';
import { TickClock } from './tick-clock.ts';
import { isStill, type Moment, type Step } from './timeline.ts';

/** Ticks for which a lost cave goes on, so that the player sees what happened. */
const AFTERMATH_TICKS = 14;
const GIVE_UP_AFTERMATH_TICKS = 6;
/** The hands get this long to find their keys after a rewind. */
const BREATH_MS = 450;
/** A rewind does not stop where no move lets the hero live this long. */
const TICKS_OF_GRACE = 4;
const FASTEST_REWIND = 10;
const MOST_STILL_TICKS_SKIPPED = 60;

type Mode =
  | { name: 'playing' }
  /** Plays a hint's moves. */
  | { name: 'guided'; moves: Move[] }
  /** Stands still until `resume`, or else until the frame at `until`. */
  | { name: 'waiting'; until?: number }
  | { name: 'rewinding'; held: boolean; milliseconds: number };

/** A level in play: time, input, death and rewind. It knows nothing of the screen. */
export class CaveRun {
  readonly level: Level;
  readonly input = new HeroInput();
  readonly #clock = new TickClock();
  readonly #onStep: (moment: Moment) => void;
  #attempt: Attempt;
  #lastAttempt?: Attempt;
  #mode: Mode = { name: 'playing' };
  #ticksToRestart = 0;

  /** `onStep` hears of each step forwards. */
  constructor(level: Level, onStep: (moment: Moment) => void) {
    this.level = level;
    this.#onStep = onStep;
    this.#attempt = new Attempt(level, { rewound: false, hinted: false });
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  get moment(): Moment {
    return this.#attempt.timeline.state;
  }

  get progress(): number {
    return Math.min(1, this.#clock.progress);
  }

  /** `stopped` lasts until the player does something. */
  get activity(): Mode['name'] | 'stopped' {
    return this.#mode.name === 'waiting' && this.#mode.until === undefined ? 'stopped' : this.#mode.name;
  }

  /** Call once a frame. `speed` is the player's setting. */
  advance(now: number, speed: number): void {
    const period = 1000 / this.moment.rules.ticksPerSecond / speed;
    const mode = this.#mode;
    if (mode.name === 'rewinding') {
      this.#rewind(mode, now, period);
    } else if (mode.name === 'waiting') {
      if (mode.until !== undefined && now >= mode.until) this.resume();
    } else {
      const due = this.#clock.advance(now, period);
      if (due !== undefined) this.#tick(due);
    }
  }

  steer(code: string, direction: Direction, time: number): void {
    // The key that wakes the cave must be in its very first tick, whenever that frame began.
    this.input.press(code, direction, this.#mode.name === 'waiting' ? 0 : time);
    if (this.#mode.name !== 'rewinding') this.resume();
  }

  /** Finishes the glide at once, so that the board shows the true position. */
  stop(): void {
    this.input.clear();
    this.#wait();
  }

  resume(): void {
    if (this.#mode.name === 'waiting') this.#clock.rest();
    this.#mode = { name: 'playing' };
  }

  guide(moves: string): void {
    this.resume();
    this.#mode = { name: 'guided', moves: movesOf(moves) };
  }

  /** Carries on from the end of some other moves, such as a replay's. */
  takeOver(moves: string, help: Help): void {
    this.restart();
    Object.assign(this.#attempt.help, help);
    for (const move of movesOf(moves)) this.#attempt.play(move);
    this.stop();
  }

  rewindTo(position: number): void {
    this.#attempt.help.rewound = true;
    this.#attempt.timeline.seek(position);
    this.stop();
  }

  giveUp(): void {
    const { outcome } = this.moment.cave;
    if (outcome === 'lost') this.restart();
    if (outcome !== 'playing') return;
    this.resume();
    this.#clock.progress = 0;
    this.#step('giveUp');
    this.#ticksToRestart = GIVE_UP_AFTERMATH_TICKS;
  }

  restart(): void {
    if (this.#attempt.hasMoved) this.#lastAttempt = this.#attempt;
    // What a hint has shown stays known.
    this.#attempt = new Attempt(this.level, { rewound: false, hinted: this.#attempt.help.hinted });
    this.stop();
    this.resume();
  }

  startRewind(): void {
    if (this.moment.cave.outcome === 'won') return;
    // A player who reaches for the key just after the restart still means to undo that death.
    if (!this.#attempt.hasMoved && this.#lastAttempt) {
      this.#lastAttempt.help.hinted ||= this.#attempt.help.hinted;
      this.#attempt = this.#lastAttempt;
    }
    this.#lastAttempt = undefined;
    this.#clock.rest();
    this.#mode = { name: 'rewinding', held: true, milliseconds: 0 };
  }

  releaseRewind(): void {
    if (this.#mode.name !== 'rewinding') return;
    this.#mode.held = false;
    this.input.dropTaps();
  }

  #tick(time: number): void {
    const { outcome } = this.moment.cave;
    if (outcome === 'won') this.#clock.progress = 1;
    else if (outcome === 'lost' && --this.#ticksToRestart <= 0) this.restart();
    else if (outcome === 'lost') this.#step('.');
    else if (this.#mode.name !== 'guided')
      this.#step(this.input.take(time, (way) => this.#attempt.mustWaitToPush(way)));
    else if (this.#mode.moves.length > 0) this.#step(this.#mode.moves.shift() ?? '.');
    else this.stop();
  }

  #step(step: Step): void {
    this.#attempt.play(step);
    if (this.moment.before.outcome === 'playing') this.#ticksToRestart = AFTERMATH_TICKS;
    this.#onStep(this.moment);
  }

  /** Runs backwards, ever faster. Once released it stops at the next whole tick in which the hero has a chance. */
  #rewind(mode: Extract<Mode, { name: 'rewinding' }>, now: number, period: number): void {
    const { timeline } = this.#attempt;
    const startedAt = timeline.position;
    const elapsed = Math.min(this.#clock.elapsed(now), period);
    mode.milliseconds += elapsed;
    const pace =
      this.moment.cave.outcome === 'lost' ? 4 : Math.min(1.25 + (mode.milliseconds / 1500) ** 2, FASTEST_REWIND);
    this.#clock.progress -= (elapsed / period) * pace;
    while (this.#clock.progress <= 0 && timeline.canUndo) {
      if (this.#attempt.hasMoved) this.#attempt.help.rewound = true;
      for (let skipped = 0; skipped < MOST_STILL_TICKS_SKIPPED && isStill(this.moment) && timeline.canUndo; skipped++)
        timeline.undo();
      timeline.undo();
      this.#clock.progress += 1;
      if (!mode.held && this.#hasAChance()) break;
    }
    if (!timeline.canUndo) this.#clock.progress = 1;
    if (mode.held || (timeline.canUndo && (timeline.position === startedAt || !this.#hasAChance()))) return;
    this.#wait(this.input.hasTap ? now : now + BREATH_MS);
  }

  #hasAChance(): boolean {
    return canSurvive(this.moment.rules, this.moment.cave, TICKS_OF_GRACE);
  }

  #wait(until?: number): void {
    this.#clock.progress = 1;
    this.#mode = { name: 'waiting', until };
  }
}
