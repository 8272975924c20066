/** About a third of a second, which is the nearest that an analyser comes to the 400 ms of ITU-R BS.1770. */
const WINDOW_SAMPLES = 16_384;

/** Measures whatever `source` is playing, weighted for the ear as in ITU-R BS.1770. */
export class LoudnessMeter {
  /** How much sound a reading covers. */
  readonly seconds: number;
  readonly #channels: AnalyserNode[];
  readonly #samples = new Float32Array(WINDOW_SAMPLES);

  constructor(source: AudioNode) {
    const { context } = source;
    this.seconds = WINDOW_SAMPLES / context.sampleRate;
    // A mono track is heard from both speakers, so it is measured as two channels.
    const stereo = { channelCount: 2, channelCountMode: 'explicit' } as const;
    const splitter = source
      .connect(new BiquadFilterNode(context, { ...stereo, type: 'highshelf', frequency: 1500, gain: 4 }))
      // Web Audio takes a high-pass filter's Q in decibels, so this is a Q of 0.5.
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
      .connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    this.#channels = [0, 1].map((channel) => {
      const analyser = new AnalyserNode(context, { fftSize: WINDOW_SAMPLES });
      splitter.connect(analyser, channel);
      return analyser;
    });
  }

  /** The mean square of the latest moment, summed over the channels. */
  readPower(): number {
    let sum = 0;
    for (const channel of this.#channels) {
      channel.getFloatTimeDomainData(this.#samples);
      for (const sample of this.#samples) sum += sample * sample;
    }
    return sum / WINDOW_SAMPLES;
  }
}
