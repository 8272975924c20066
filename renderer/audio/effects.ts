import { type ReadonlySignal, signal } from '@preact/signals';
import { type EffectName, isLaterEffect } from '../../shared/asset-names.ts';
import type { Host } from '../../shared/contract.ts';
import type { Assets, Layer } from '../../shared/library.ts';
import type { Settings } from '../../shared/saves/settings.ts';
import { AssetLoader, type Loaded } from '../state/asset-loader.ts';
import { follow, onChange } from '../state/follow.ts';
import type { Problems } from '../state/problems.ts';
import { EFFECT_DECODER } from './decoding.ts';

/** An open audio stream costs CPU even when silent. */
const SLEEP_AFTER_MS = 4000;
/** Copies of one effect that may overlap. It stops a long replacement from piling up. */
const MOST_VOICES = 4;

export class Effects {
  /** The files in use. */
  readonly files = signal<Layer<EffectName>>({});
  readonly #settings: ReadonlySignal<Settings>;
  readonly #voices = new Map<EffectName, AudioBufferSourceNode[]>();
  #loaded?: Loaded<EffectName, AudioBuffer>;
  /** Loads one of our own later effects, which wait until they are first played. */
  #loadLater?: (name: EffectName) => Promise<AudioBuffer | undefined>;
  #output?: { context: AudioContext; limiter: AudioNode };
  #sleepTimer?: number;

  constructor(settings: ReadonlySignal<Settings>) {
    this.#settings = settings;
    onChange(settings, ({ effectsOn }) => {
      if (!effectsOn) for (const voice of [...this.#voices.values()].flat()) voice.stop();
    });
  }

  follow(host: Pick<Host, 'call'>, layers: ReadonlySignal<Assets['effects']>, problems: Problems): void {
    const loader = new AssetLoader(host, EFFECT_DECODER);
    follow(layers, async (wanted) => {
      const loaded = await loader.load(wanted.map((layer) => pick(layer, false)));
      if (wanted !== layers.value) return;
      const later: Layer<EffectName> = Object.assign({}, ...wanted.map((layer) => pick(layer, true)));
      this.#loaded = loaded;
      this.#loadLater = async (name) => {
        loaded.assets[name] ??= later[name] && (await loader.load([{ [name]: later[name] }])).assets[name];
        return loaded.assets[name]?.[0];
      };
      this.files.value = { ...later, ...loaded.files };
      problems.set('effects', loaded.problems);
    });
  }

  /** `pan` runs from -1 (left) to 1, and `rate` changes the pitch. A sample plays even while effects are off. */
  play(name: EffectName, { pan = 0, rate = 1, isSample = false } = {}): void {
    const { effectsOn, effectsVolume } = this.#settings.value;
    if (!(effectsOn || isSample) || effectsVolume === 0) return;
    const buffer = this.#loaded?.assets[name]?.[0];
    if (!buffer) {
      void this.#loadLater?.(name).then((found) => found && this.play(name, { pan, rate, isSample }));
      return;
    }
    this.#output ??= openOutput();
    const { context, limiter } = this.#output;
    if (context.state === 'suspended') void context.resume();
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source
      .connect(new StereoPannerNode(context, { pan }))
      .connect(new GainNode(context, { gain: effectsVolume ** 2 }))
      .connect(limiter);
    const voices = [...(this.#voices.get(name) ?? []), source];
    if (voices.length > MOST_VOICES) voices.shift()?.stop();
    this.#voices.set(name, voices);
    clearTimeout(this.#sleepTimer);
    source.onended = () => this.#onEnded(name, source);
    source.start();
  }

  #onEnded(name: EffectName, source: AudioBufferSourceNode): void {
    const others = this.#voices.get(name)?.filter((voice) => voice !== source) ?? [];
    if (others.length > 0) this.#voices.set(name, others);
    else this.#voices.delete(name);
    clearTimeout(this.#sleepTimer);
    if (this.#voices.size === 0)
      this.#sleepTimer = setTimeout(() => void this.#output?.context.suspend(), SLEEP_AFTER_MS);
  }
}

/** The part of a layer that is our own later effects, or the rest of it. */
function pick(layer: Layer<EffectName>, isLater: boolean): Layer<EffectName> {
  const entries = Object.entries(layer).filter(([name, [{ own = false }]]) => (own && isLaterEffect(name)) === isLater);
  return Object.fromEntries(entries);
}

/** The limiter keeps a chain of blasts from clipping. */
function openOutput(): { context: AudioContext; limiter: AudioNode } {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 4,
    ratio: 20,
    attack: 0.002,
    release: 0.1,
  });
  limiter.connect(context.destination);
  return { context, limiter };
}
