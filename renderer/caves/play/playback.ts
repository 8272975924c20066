import { signal } from '@preact/signals';
import type { Position } from '../../../shared/caves/engine.ts';
import { idleTicks } from '../../../shared/caves/engines.ts';
import type { Stage } from '../../graphics/stage.ts';
import type { CaveView } from '../view/cave-view.ts';
import { TickClock } from './tick-clock.ts';
import { createTimeline, snapshotOf, type Timeline } from './timeline.ts';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** A look at the board before the first move. */
const LEAD_IN_MS = 500;

/** Plays a string of moves from the first real one. Ticks are counted from there. */
export class Playback {
  readonly isPlaying = signal(true);
  readonly speed = signal(SPEEDS[0]);
  readonly tick = signal(0);
  readonly length: number;
  readonly #view: CaveView;
  readonly #stage: Stage;
  readonly #clock = new TickClock();
  readonly #timeline: Timeline;
  readonly #moves: string;
  readonly #idleTicks: number;
  /** The first frame since it last started from the beginning. */
  #begunAt?: number;

  constructor(view: CaveView, stage: Stage, start: Position, moves: string) {
    this.#view = view;
    this.#stage = stage;
    this.#moves = moves;
    this.#timeline = createTimeline(start, moves);
    this.#idleTicks = idleTicks(moves);
    this.length = moves.length - this.#idleTicks;
    this.#toBeginning();
  }

  /** The moves up to the tick on show. The winning one is left for a player who takes over. */
  get played(): string {
    return this.#moves.slice(0, Math.min(this.#timeline.position, this.#moves.length - 1));
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying && !this.#timeline.canRedo) this.#toBeginning();
    this.isPlaying.value = isPlaying;
    this.#clock.progress = 1;
    this.#clock.rest();
    this.#stage.requestFrame();
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length];
  }

  step(ticks: number): void {
    this.seek(this.tick.value + ticks);
  }

  seek(tick: number): void {
    this.#timeline.seek(this.#idleTicks + Math.max(0, tick));
    this.tick.value = this.#timeline.position - this.#idleTicks;
    this.setPlaying(false);
  }

  /** Call once a frame. Returns whether it needs another. */
  advance(time: number): boolean {
    const timeline = this.#timeline;
    this.#begunAt ??= time;
    const period = timeline.state.position.milliseconds / this.speed.value;
    if (this.isPlaying.value && this.#clock.advance(time, period, this.#begunAt + LEAD_IN_MS)) {
      if (timeline.canRedo) {
        timeline.redo();
        this.#view.announce(snapshotOf(timeline.state), time);
      } else this.setPlaying(false);
    }
    this.#view.show(snapshotOf(timeline.state), this.#clock.progress);
    this.tick.value = timeline.position - this.#idleTicks;
    return this.isPlaying.value;
  }

  #toBeginning(): void {
    this.#timeline.seek(this.#idleTicks);
    this.#begunAt = undefined;
  }
}
