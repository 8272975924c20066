import type { Level } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { setRange } from '../ui/controls.ts';
import { button, h, kbd, setText } from '../ui/dom.ts';
import { Screen } from '../ui/screen.ts';
import { TickClock } from './play/tick-clock.ts';
import { createTimeline, type Timeline } from './play/timeline.ts';
import { idleTicks } from './records.ts';
import { CaveFrame } from './view/cave-frame.ts';
import { playSounds } from './view/cave-sounds.ts';
import { Playfield, type Shot } from './view/playfield.ts';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** Of the wait before the first move, this many ticks are shown. */
const LEAD_IN_TICKS = 4;

/** Shows a string of moves, with the controls of a video player. */
export class ReplayScreen extends Screen {
  readonly #frame = new CaveFrame(this.app, this.lifetime);
  readonly #playfield = new Playfield(this.app, this.lifetime, (time) => this.#direct(time));
  readonly #clock = new TickClock();
  readonly #timeline: Timeline;
  readonly #idleTicks: number;
  readonly #playButton = button('', () => this.#setPlaying(!this.#playing), {
    class: 'play',
    'data-first-focus': true,
  });
  readonly #speedButton = button('', () => this.#nextSpeed(), { class: 'speed' });
  readonly #scrubber: HTMLInputElement;
  #playing = true;
  #speed = SPEEDS[0];

  /** `takeOver` gets the moves up to the tick on show. */
  constructor(app: App, level: Level, title: string, moves: string, takeOver: (moves: string) => void) {
    super(app, h('section', { class: 'screen replay', 'aria-label': 'Replay' }));
    this.#timeline = createTimeline(level, moves);
    this.#idleTicks = idleTicks(moves);
    this.#rewind();
    this.#scrubber = h('input', { type: 'range', min: 0, max: moves.length, step: 1, 'aria-label': 'Tick' });
    this.#scrubber.addEventListener('input', () => this.#seek(this.#scrubber.valueAsNumber));
    this.#frame.setLevel(level, title);
    this.#frame.setFooter(
      this.#playButton,
      button('‹', () => this.#step(-1), { 'aria-label': 'Step back' }),
      button('›', () => this.#step(1), { 'aria-label': 'Step forward' }),
      this.#speedButton,
      // The winning move is the player's to make.
      button('Take over', () => takeOver(moves.slice(0, Math.min(this.#timeline.position, moves.length - 1))), {
        class: 'primary',
      }),
      button([kbd('Esc'), 'Back'], () => this.close(), { class: 'quiet', 'aria-label': 'Back' }),
      this.#scrubber,
    );
    this.element.append(this.#frame.element);
  }

  override onShow(): void {
    this.app.stage.show(this.#frame.board, this.#playfield);
  }

  override onWindowBlur(): void {
    this.#setPlaying(false);
  }

  override onPress({ action }: Press): boolean {
    if (action === 'previous' || action === 'rewind') this.#step(-1);
    else if (action === 'next') this.#step(1);
    else if (action === 'pause') this.#setPlaying(!this.#playing);
    else return false;
    return true;
  }

  #rewind(): void {
    this.#timeline.seek(this.#idleTicks - LEAD_IN_TICKS);
  }

  #setPlaying(playing: boolean): void {
    if (playing && !this.#timeline.canRedo) this.#rewind();
    this.#playing = playing;
    this.#clock.progress = 1;
    this.#clock.rest();
    this.app.stage.requestFrame();
  }

  #nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.app.stage.requestFrame();
  }

  #step(ticks: number): void {
    this.#seek(this.#timeline.position + ticks);
  }

  #seek(position: number): void {
    this.#timeline.seek(position);
    this.#setPlaying(false);
  }

  #direct(time: number): Shot {
    const timeline = this.#timeline;
    const { ticksPerSecond } = timeline.state.rules;
    if (this.#playing && this.#clock.advance(time, 1000 / ticksPerSecond / this.#speed) !== undefined) {
      if (timeline.canRedo) {
        timeline.redo();
        playSounds(this.app.effects, timeline.state);
        this.#playfield.decorate(timeline.state);
      } else {
        this.#setPlaying(false);
      }
    }
    this.#frame.setMoment(timeline.state, Math.max(0, timeline.position - this.#idleTicks) / ticksPerSecond);
    setRange(this.#scrubber, timeline.position);
    setText(this.#playButton, this.#playing ? 'Pause' : 'Play');
    setText(this.#speedButton, `Speed ${this.#speed}×`);
    return { moment: timeline.state, progress: this.#clock.progress, live: this.#playing };
  }
}
