import type { StartOptions } from '../../../shared/caves/engine.ts';
import { idleTicks, startOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { setRange } from '../../ui/controls.ts';
import { button, h, setText } from '../../ui/dom.ts';
import { backButton } from '../../ui/page.ts';
import { Screen } from '../../ui/screen.ts';
import { t } from '../../ui/words.ts';
import { rulesLabel } from '../levels/navigation.ts';
import { TickClock } from '../play/tick-clock.ts';
import { createTimeline, snapshotOf, type Timeline } from '../play/timeline.ts';
import { CaveView } from '../view/cave-view.ts';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** A look at the board before the first move. */
const LEAD_IN_MS = 500;

/** Shows a string of moves from the first real one, with the controls of a video player. */
export class ReplayScreen extends Screen {
  readonly #view = new CaveView(this.app, this.lifetime);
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
  /** The first frame since it last started from the beginning. */
  #begunAt?: number;

  /** `takeOver` gets the moves up to the tick on show. */
  constructor(
    app: App,
    level: Level,
    title: string,
    moves: string,
    takeOver: (moves: string) => void,
    options?: StartOptions,
  ) {
    super(app, h('section', { class: 'screen replay', 'aria-label': t('Replay') }));
    this.#timeline = createTimeline(startOf(level, options), moves);
    this.#idleTicks = idleTicks(moves);
    this.#toBeginning();
    const max = moves.length - this.#idleTicks;
    this.#scrubber = h('input', { type: 'range', min: 0, max, step: 1, 'aria-label': t('Tick') });
    this.#scrubber.addEventListener('input', () => this.#seek(this.#idleTicks + this.#scrubber.valueAsNumber));
    this.#view.setLevel(level, title, this.#timeline.state.position.board());
    this.#view.setRules(rulesLabel(level, options));
    // The slider has a row to itself: Left and Right work it, so Up and Down must lead off it.
    this.#view.setFooter(
      this.#scrubber,
      this.#playButton,
      button('‹', () => this.#step(-1), { 'aria-label': t('Step back') }),
      button('›', () => this.#step(1), { 'aria-label': t('Step forward') }),
      this.#speedButton,
      // The winning move is the player's to make.
      button(t('Take over'), () => takeOver(moves.slice(0, Math.min(this.#timeline.position, moves.length - 1))), {
        class: 'primary',
      }),
      backButton(() => this.close()),
    );
    this.element.append(this.#view.element);
  }

  override onShow(): void {
    this.#view.takeStage((time) => this.#advance(time));
  }

  override onLeaveFront(): void {
    this.#setPlaying(false);
  }

  override onWindowBlur(): void {
    this.#setPlaying(false);
  }

  override onPress({ action }: Press): boolean {
    if (action === 'previous' || action === 'rewind') this.#step(-1);
    else if (action === 'next') this.#step(1);
    else if (action === 'wholeCave') this.#view.toggleWholeCave();
    else if (action === 'pause') this.#setPlaying(!this.#playing);
    else return false;
    return true;
  }

  #toBeginning(): void {
    this.#timeline.seek(this.#idleTicks);
    this.#begunAt = undefined;
  }

  #setPlaying(playing: boolean): void {
    if (playing && !this.#timeline.canRedo) this.#toBeginning();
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
    this.#timeline.seek(Math.max(position, this.#idleTicks));
    this.#setPlaying(false);
  }

  #advance(time: number): boolean {
    const timeline = this.#timeline;
    this.#begunAt ??= time;
    const period = timeline.state.position.milliseconds / this.#speed;
    if (this.#playing && this.#clock.advance(time, period, this.#begunAt + LEAD_IN_MS)) {
      if (timeline.canRedo) {
        timeline.redo();
        this.#view.announce(snapshotOf(timeline.state), time);
      } else {
        this.#setPlaying(false);
      }
    }
    this.#view.show(snapshotOf(timeline.state), this.#clock.progress);
    setRange(this.#scrubber, timeline.position - this.#idleTicks);
    setText(this.#playButton, this.#playing ? t('Pause') : t('Play // a replay'));
    setText(this.#speedButton, t('Speed {speed, number}×', { speed: this.#speed }));
    return this.#playing;
  }
}
