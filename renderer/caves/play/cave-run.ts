import { isSameCell } from '../../../shared/caves/appearance.ts';
import type { Engine, Position, StartOptions } from '../../../shared/caves/engine.ts';
import { canSurvive, engineOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { isStep } from '../../../shared/caves/steps.ts';
import { HeroInput } from './hero-input.ts';
import type { Pilot } from './pilot.ts';
import { TickClock } from './tick-clock.ts';
import { createTimeline, GIVE_UP, isStill, type Moment, type Timeline } from './timeline.ts';

/** Ticks for which a lost cave goes on, so that the player sees what happened. */
const AFTERMATH_TICKS = 14;
const GIVE_UP_AFTERMATH_TICKS = 6;
/** The pause after a rewind, in which the player finds the keys again. */
const BREATH_MS = 450;
/** A rewind goes on until some move lets the hero live this many ticks. */
const TICKS_OF_GRACE = 4;
const FASTEST_REWIND = 10;
/** How much faster the hero hatches for a player who presses a key meanwhile. */
const HURRY = 3;
const MOST_STILL_TICKS_SKIPPED = 60;

export interface Help {
  rewound: boolean;
  hinted: boolean;
}

/** One try at a level, from its start. */
export interface Attempt {
  readonly timeline: Timeline;
  readonly options: StartOptions;
  readonly help: Help;
}

type Mode =
  | { name: 'playing'; pilot?: Pilot }
  /** Plays a hint's moves. */
  | { name: 'guided'; moves: string[] }
  /** Stands still until `resume`, or else until the frame at `until`. */
  | { name: 'waiting'; until?: number; isReady?: boolean }
  | { name: 'rewinding'; held: boolean; milliseconds: number; thenStop?: boolean };

/** A level in play, under any engine: time, input, death and rewind. It knows nothing of the screen. */
export class CaveRun {
  readonly level: Level;
  readonly engine: Engine;
  readonly input: HeroInput;
  /** What the next restart starts from. */
  startOptions: StartOptions;
  readonly #clock = new TickClock();
  #attempt: Attempt;
  #lastAttempt?: Attempt;
  #mode: Mode = { name: 'playing' };
  #ticksToRestart = 0;
  #isHurried = false;
  /** Where the cave last stood still for the hero who had just hatched. */
  #readyAt?: Moment;
  /** What has been played since the last `advance`. */
  readonly #news: Moment[] = [];

  readonly #onHinted: () => void;

  constructor(level: Level, options: StartOptions = {}, onHinted = (): void => {}) {
    this.#onHinted = onHinted;
    this.level = level;
    this.startOptions = options;
    this.engine = engineOf(level);
    this.#attempt = this.#createAttempt(options, false);
    this.input = new HeroInput(this.moment.position.movesDiagonally);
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

  /** It has stopped because the hero has hatched, and the player has yet to move. */
  get isReady(): boolean {
    return this.#mode.name === 'waiting' && this.#mode.isReady === true;
  }

  /** Call once a frame. `speed` is the player's setting. Returns the moments that have been played forwards. */
  advance(now: number, speed: number): Moment[] {
    const { milliseconds, isHatching } = this.moment.position;
    this.#isHurried &&= isHatching === true;
    const period = milliseconds / speed / (this.#isHurried ? HURRY : 1);
    const mode = this.#mode;
    if (mode.name === 'rewinding') this.#rewind(mode, now, period);
    else if (mode.name !== 'waiting') this.#goOn(now, period);
    else if (mode.until !== undefined && now >= mode.until) this.resume();
    return this.#news.splice(0);
  }

  /** `move` is one of the engine's. */
  steer(code: string, move: string, time: number): void {
    this.input.press(code, move, time);
    this.#isHurried = true;
    if (this.#mode.name !== 'rewinding') this.resume();
  }

  /** Lets `pilot` steer until a key is pressed, or anything else interrupts play. */
  follow(pilot: Pilot): void {
    if (this.#mode.name === 'rewinding') return;
    this.#isHurried = true;
    this.resume();
    this.#mode = { name: 'playing', pilot };
    if (this.#isSteered && isStill(this.moment)) this.#clock.progress = 1;
  }

  /** It does nothing under rules that have no snap. */
  holdSnap(isHeld: boolean): void {
    this.input.setSnapping(isHeld && this.engine.moves.includes('u'));
  }

  /** Frees a hero who is waiting for a snap. Returns whether he was. */
  snapInPlace(time: number): boolean {
    if (!this.moment.position.awaitsSnap || this.#mode.name === 'rewinding') return false;
    this.input.snapInPlace(time);
    this.resume();
    return true;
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

  /** The player has been shown a way, by a hint or a replay. */
  noteHint(): void {
    if (this.moment.position.outcome === 'won') return;
    this.#attempt.help.hinted = true;
    this.#onHinted();
  }

  guide(moves: string): void {
    this.resume();
    this.#mode = { name: 'guided', moves: [...moves] };
  }

  /** Carries on from the end of some other moves, such as a replay's. Another difficulty lasts for this try alone. */
  takeOver(moves: string, help: Help, options = this.startOptions): void {
    if (options.difficulty === this.startOptions.difficulty) this.startOptions = options;
    this.restart(options);
    Object.assign(this.#attempt.help, help);
    for (const move of moves) this.#attempt.timeline.play(move);
    this.stop();
  }

  rewindTo(position: number): void {
    this.#attempt.help.rewound = true;
    this.#attempt.timeline.seek(position);
    this.stop();
  }

  giveUp(): void {
    const { outcome } = this.moment.position;
    if (outcome === 'lost') this.restart();
    if (outcome !== 'playing') return;
    this.resume();
    this.#clock.progress = 0;
    this.#play(GIVE_UP);
    this.#ticksToRestart = GIVE_UP_AFTERMATH_TICKS;
  }

  restart(options = this.startOptions): void {
    if (this.#hasMoved) this.#lastAttempt = this.#attempt;
    // A restart does not clear the record of a hint.
    this.#attempt = this.#createAttempt(options, this.#attempt.help.hinted);
    this.stop();
    this.resume();
  }

  startRewind(): void {
    if (this.moment.position.outcome === 'won') return;
    this.#undoRestart();
    this.#clock.rest();
    this.#mode = { name: 'rewinding', held: true, milliseconds: 0 };
  }

  /** Goes back to just before the hero's last step, and stops there. */
  takeBackStep(): void {
    if (this.moment.position.outcome === 'won' || this.#mode.name === 'rewinding') return;
    if (this.#undoRestart() && this.moment.position.outcome === 'playing') this.stop();
    else this.#seekLastStep();
  }

  #seekLastStep(): void {
    const { timeline, help } = this.#attempt;
    const step = timeline.played.findLastIndex((move, index) => {
      if (move === '.' || move === GIVE_UP) return move === GIVE_UP;
      const { before, position } = timeline.stateAt(index + 1);
      return isStep(before, move, position);
    });
    if (step < 0) return;
    help.rewound ||= this.#hasMoved;
    timeline.seek(step);
    this.stop();
  }

  /** A player who goes back just after a restart means the try before it. Returns whether there was one. */
  #undoRestart(): boolean {
    const last = this.#hasMoved ? undefined : this.#lastAttempt;
    this.#lastAttempt = undefined;
    if (!last) return false;
    last.help.hinted ||= this.#attempt.help.hinted;
    this.#attempt = last;
    return true;
  }

  /** `thenStop` pauses afterwards, since a pointer needs time to get back to the board. */
  releaseRewind({ thenStop = false } = {}): void {
    if (this.#mode.name !== 'rewinding') return;
    Object.assign(this.#mode, { held: false, thenStop });
    this.input.dropTaps();
  }

  get #hasMoved(): boolean {
    return this.moment.milliseconds > 0;
  }

  get #isSteered(): boolean {
    const { outcome, isHatching } = this.moment.position;
    return this.#mode.name === 'playing' && outcome === 'playing' && !isHatching;
  }

  /** A cave whose hero hatches has a time limit, which must not run while the player looks the cave over. */
  get #awaitsFirstMove(): boolean {
    const { moment } = this;
    return Boolean(moment.before.isHatching) && !this.#hasMoved && this.input.isIdle && moment !== this.#readyAt;
  }

  #createAttempt(options: StartOptions, hinted: boolean): Attempt {
    const timeline = createTimeline(this.engine.start(this.level, options));
    return { timeline, options, help: { rewound: false, hinted } };
  }

  /** A key press can start a tick early. The rules still see one move a tick. */
  #goOn(now: number, period: number): void {
    const notBefore = this.#isSteered ? this.input.decidedAt(period) : 0;
    if (!this.#keepsATapWaiting(now, period) && this.#clock.advance(now, period, notBefore)) this.#tick();
    // Up to two ticks, since the rules may delay the tap by one.
    for (let ticks = 0; ticks < 2 && this.#keepsATapWaiting(now, period); ticks++) {
      this.#clock.restart(now);
      this.#tick();
    }
  }

  /** A tick in which nothing is seen to happen can be cut short unnoticed. */
  #keepsATapWaiting(now: number, period: number): boolean {
    return this.#isSteered && this.input.hasTap && this.input.decidedAt(period) <= now && isStill(this.moment);
  }

  #tick(): void {
    const { position } = this.moment;
    if (position.outcome === 'won') this.#clock.progress = 1;
    else if (position.outcome === 'lost' && --this.#ticksToRestart <= 0) this.restart();
    else if (position.outcome === 'lost') this.#play('.');
    else if (this.#mode.name === 'guided') this.#playGuided(this.#mode.moves.shift());
    else if (position.isHatching) this.#hatch();
    else if (this.#awaitsFirstMove) this.#standReady();
    else this.#play(this.#steeredMove(position));
  }

  /** A hint's moves include the ticks in which the hero hatches. */
  #playGuided(move: string | undefined): void {
    if (move) this.#play(move);
    else this.stop();
  }

  #steeredMove(position: Position): string {
    const piloted = this.#mode.name === 'playing' ? this.#mode.pilot?.(position) : undefined;
    return piloted ?? this.input.take((move) => position.delaysMove(move));
  }

  /** A tap while the hero hatches only hurries him, and must not move him afterwards. */
  #hatch(): void {
    this.input.dropTaps();
    this.#play('.');
  }

  #standReady(): void {
    this.#readyAt = this.moment;
    this.#clock.progress = 1;
    this.#mode = { name: 'waiting', isReady: true };
  }

  #play(move: string): void {
    this.#attempt.timeline.play(move);
    const { position, before } = this.moment;
    if (before.outcome === 'playing') this.#ticksToRestart = AFTERMATH_TICKS;
    if (isSameCell(position.hero, before.hero)) this.input.standStill();
    this.#news.push(this.moment);
  }

  /** Runs backwards, ever faster. Once released it stops at the next whole tick in which the hero has a chance. */
  #rewind(mode: Extract<Mode, { name: 'rewinding' }>, now: number, period: number): void {
    const { timeline } = this.#attempt;
    const startedAt = timeline.position;
    const elapsed = Math.min(this.#clock.elapsed(now), period);
    mode.milliseconds += elapsed;
    const pace =
      this.moment.position.outcome === 'lost' ? 4 : Math.min(1.25 + (mode.milliseconds / 1500) ** 2, FASTEST_REWIND);
    this.#clock.progress -= (elapsed / period) * pace;
    while (this.#clock.progress <= 0 && timeline.canUndo) {
      if (this.#hasMoved) this.#attempt.help.rewound = true;
      for (let skipped = 0; skipped < MOST_STILL_TICKS_SKIPPED && isStill(this.moment) && timeline.canUndo; skipped++)
        timeline.undo();
      timeline.undo();
      this.#clock.progress += 1;
      if (!mode.held && this.#hasAChance()) break;
    }
    if (!timeline.canUndo) this.#clock.progress = 1;
    if (mode.held || (timeline.canUndo && (timeline.position === startedAt || !this.#hasAChance()))) return;
    this.input.standStill();
    if (mode.thenStop) this.#wait();
    else this.#wait(this.input.hasTap ? now : now + BREATH_MS);
  }

  #hasAChance(): boolean {
    return canSurvive(this.moment.position, TICKS_OF_GRACE);
  }

  #wait(until?: number): void {
    this.#clock.progress = 1;
    this.#mode = { name: 'waiting', until };
  }
}
