/** In LUFS. It is ReplayGain's reference level, and the level of the game's own music. */
const TARGET = -18;
/** Beyond this, raising a track would mostly raise its hiss. */
export const MOST_GAIN_DB = 18;
/** No moment is played further above the target, which protects the listener when a quiet opening ends. */
const MOST_LU_OVER_TARGET = 8;
/** The gates of ITU-R BS.1770, which leave silence and quiet passages out of a track's loudness. */
const SILENCE = -70;
const QUIET_LU = 10;
/** The gain moves freely for this much sound, and then too slowly to follow the music's own swells. */
const SETTLING_SECONDS = 8;
const DB_PER_SECOND = {
  settling: { up: 4, down: Number.POSITIVE_INFINITY },
  settled: { up: 0.1, down: 0.5 },
};

interface Total {
  power: number;
  count: number;
}

/** Chooses the gain for one track, from the loudness of all that has been heard of it. */
export class Leveller {
  gainDb = 0;
  /** Readings are added up by their nearest whole loudness, so a long track takes no more memory than a short one. */
  readonly #totals = new Map<number, Total>();
  #loudest = SILENCE;
  #secondsHeard = 0;

  /** `power` is the K-weighted mean square of the latest moment, summed over the channels. */
  hear(power: number, seconds: number): void {
    const loudness = loudnessOf(power);
    if (!Number.isFinite(loudness) || loudness <= SILENCE) return;
    const total = this.#totals.get(Math.round(loudness)) ?? { power: 0, count: 0 };
    this.#totals.set(Math.round(loudness), { power: total.power + power, count: total.count + 1 });
    this.#loudest = Math.max(this.#loudest, loudness);
    this.#secondsHeard += seconds;

    const { up, down } = DB_PER_SECOND[this.#secondsHeard < SETTLING_SECONDS ? 'settling' : 'settled'];
    const wanted = TARGET - this.#meanAbove(this.#meanAbove(SILENCE) - QUIET_LU);
    const step = Math.max(-down * seconds, Math.min(up * seconds, wanted - this.gainDb));
    this.gainDb = Math.min(this.gainDb + step, TARGET + MOST_LU_OVER_TARGET - this.#loudest, MOST_GAIN_DB);
  }

  #meanAbove(gate: number): number {
    const sum = { power: 0, count: 0 };
    for (const [loudness, { power, count }] of this.#totals) {
      if (loudness < gate) continue;
      sum.power += power;
      sum.count += count;
    }
    return loudnessOf(sum.power / sum.count);
  }
}

function loudnessOf(power: number): number {
  return -0.691 + 10 * Math.log10(power);
}
