import { Leveller, MOST_GAIN_DB } from './leveller.ts';
import { LoudnessMeter } from './loudness-meter.ts';
import { DELAY_SECONDS, MusicVoice } from './music-voice.ts';

const READING_SECONDS = 0.2;
/** An open audio stream costs CPU even when silent, so it is closed once the last fade is over. */
const SLEEP_AFTER_MS = 2 * DELAY_SECONDS * 1000;
const VOLUME_GLIDE_SECONDS = 0.02;
/** The threshold is above every peak of the game's own music. */
const LIMITER = { threshold: -3, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
/** Web Audio's compressor raises all sound by 0.6 of what it takes from a full-scale peak. This undoes that. */
const LIMITER_TRIM = 10 ** ((0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio)) / 20);

interface Graph {
  context: AudioContext;
  source: AudioNode;
  meter: LoudnessMeter;
  limiter: AudioNode;
  volume: GainNode;
}

/** Carries an audio element's sound to the speakers, at an even loudness and with fades. */
export class MusicOutput {
  readonly #element: HTMLAudioElement;
  /** By track id, so that a track which comes again starts at the gain that was found for it. */
  readonly #levellers = new Map<string, Leveller>();
  #graph?: Graph;
  #voice?: MusicVoice;
  #volume = 0;
  #readingTimer?: number;
  #sleepTimer?: number;

  constructor(element: HTMLAudioElement) {
    this.#element = element;
    element.addEventListener('playing', () => this.#voice?.fadeIn());
    // This also covers the end of a track. The event comes late, so the element may be playing again by now.
    element.addEventListener('pause', () => element.paused && this.stop());
  }

  /** Takes the setting, from 0 to 1. */
  setVolume(volume: number): void {
    // Squared, since loudness is heard on a curve.
    this.#volume = volume ** 2 * LIMITER_TRIM;
    this.#graph?.volume.gain.setTargetAtTime(this.#volume, this.#graph.context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  /** Call this before the element plays. The track is measured, unless `statedGainDb` turns out to have a value. */
  start(trackId: string, statedGainDb: Promise<number | undefined>): void {
    this.stop();
    clearTimeout(this.#sleepTimer);
    this.#graph ??= openGraph(this.#element, this.#volume);
    const { context, source, meter, limiter } = this.#graph;
    void context.resume();
    const voice = new MusicVoice(source, limiter);
    this.#voice = voice;
    // Measuring starts at once, since a slow disk may give the tags only after the track is heard.
    this.#measure(trackId, voice, meter);
    void statedGainDb.then((gainDb) => {
      if (gainDb === undefined || voice !== this.#voice) return;
      clearInterval(this.#readingTimer);
      voice.setGain(Math.min(gainDb, MOST_GAIN_DB));
    });
  }

  /** Fades out what the element has played so far. */
  stop(): void {
    if (!this.#voice) return;
    clearInterval(this.#readingTimer);
    this.#voice.fadeOut();
    this.#voice = undefined;
    this.#sleepTimer = setTimeout(() => void this.#graph?.context.suspend(), SLEEP_AFTER_MS);
  }

  #measure(trackId: string, voice: MusicVoice, meter: LoudnessMeter): void {
    const leveller = this.#levellers.get(trackId) ?? new Leveller();
    this.#levellers.set(trackId, leveller);
    voice.setGain(leveller.gainDb);
    const startedAt = this.#element.currentTime;
    this.#readingTimer = setInterval(() => {
      // Until then, the meter still holds some of the track before.
      if (Math.abs(this.#element.currentTime - startedAt) < meter.seconds) return;
      leveller.hear(meter.readPower(), READING_SECONDS);
      voice.setGain(leveller.gainDb);
    }, READING_SECONDS * 1000);
  }
}

/** The limiter keeps the peaks of a raised track from clipping. */
function openGraph(element: HTMLAudioElement, gain: number): Graph {
  const context = new AudioContext({ latencyHint: 'playback' });
  const source = context.createMediaElementSource(element);
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  const volume = new GainNode(context, { gain });
  limiter.connect(volume).connect(context.destination);
  return { context, source, meter: new LoudnessMeter(source), limiter, volume };
}
