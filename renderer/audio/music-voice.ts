/**
 * Music is heard this long after the element plays it. So a loud passage is measured before it is heard, and when the
 * element stops or changes track there is still this much sound left to fade out.
 */
export const DELAY_SECONDS = 0.75;
/** A little shorter than the delay, since the page learns late that a track has ended. */
const FADE_SECONDS = 0.65;
/** The time constant of a change of gain. It is long enough to avoid a click. */
const GLIDE_SECONDS = 0.08;

/** One unbroken stretch of one track, with its own gain and fades, so that it can fade out as the next one begins. */
export class MusicVoice {
  readonly #source: AudioNode;
  readonly #delay: DelayNode;
  readonly #level: GainNode;
  readonly #fadeIn: GainNode;
  readonly #fadeOut: GainNode;
  #hasFadedIn = false;

  constructor(source: AudioNode, destination: AudioNode) {
    const { context } = source;
    this.#source = source;
    // Its channels are fixed, because a delay loses what it holds when their number changes.
    this.#delay = new DelayNode(context, { delayTime: DELAY_SECONDS, channelCount: 2, channelCountMode: 'explicit' });
    this.#level = new GainNode(context);
    this.#fadeIn = new GainNode(context, { gain: 0 });
    this.#fadeOut = new GainNode(context);
    source.connect(this.#delay).connect(this.#level).connect(this.#fadeIn).connect(this.#fadeOut).connect(destination);
  }

  setGain(decibels: number): void {
    this.#level.gain.setTargetAtTime(10 ** (decibels / 20), this.#now, GLIDE_SECONDS);
  }

  /** Only the first call counts, since an element also reports `playing` after a seek or a stall. */
  fadeIn(): void {
    if (this.#hasFadedIn) return;
    this.#hasFadedIn = true;
    const start = this.#now + DELAY_SECONDS;
    this.#fadeIn.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + FADE_SECONDS);
  }

  /** The voice cannot be used after this. */
  fadeOut(): void {
    this.#source.disconnect(this.#delay);
    this.#fadeOut.gain.setValueAtTime(1, this.#now).linearRampToValueAtTime(0, this.#now + FADE_SECONDS);
    setTimeout(() => this.#fadeOut.disconnect(), DELAY_SECONDS * 1000);
  }

  get #now(): number {
    return this.#source.context.currentTime;
  }
}
