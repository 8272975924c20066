// Whether a sound can be played, and if not, why.
import type { IFormat } from 'music-metadata';
import { EFFECT_NAMES, type EffectName } from '../../shared/asset-names.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { type Decoder, type Examined, Unusable } from '../state/asset-loader.ts';
import { isCutTrack, isCutWav, reaches } from './cut-short.ts';

/** Codecs that Chromium plays. A file in one of them that fails is damaged; otherwise its codec is the cause. */
const PLAYABLE_CODEC = /PCM$|float|layer 3|aac|flac|vorbis|opus/i;
const CODEC_NAMES: Record<string, string> = { ALAC: 'Apple Lossless (ALAC)' };

export const EFFECT_DECODER: Decoder<EffectName, AudioBuffer> = {
  families: Object.fromEntries(EFFECT_NAMES.map((name) => [name, []])),
  examine: examineEffect,
  budget: [LIMITS.effectSeconds],
  overBudget: message('overEffectBudget', { seconds: LIMITS.effectSeconds }),
  instead: message('usesOwnEffect'),
};

async function examineEffect(bytes: Uint8Array<ArrayBuffer>, { own }: { own?: true }): Promise<Examined<AudioBuffer>> {
  const format = own ? undefined : await formatOf(new Blob([bytes]), true);
  if (!own && isCutWav(bytes)) throw new Unusable(message('damagedSound'));
  if (!own && !format?.bitrate && !format?.duration) throw new Unusable(message('notASound'));
  // A WAV's length is worked out from its size, since a recorder may leave the one in its header unset.
  const seconds = format?.container === 'WAVE' ? undefined : format?.duration;
  return {
    cost: [seconds ?? (format?.bitrate ? (8 * bytes.length) / format.bitrate : 0)],
    async decode(): Promise<AudioBuffer[]> {
      try {
        // An offline context decodes without opening the sound card.
        return [await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.buffer)];
      } catch {
        const codec = strangeCodec(format?.codec);
        throw new Unusable(codec ? message('effectCodec', { codec }) : message('damagedSound'));
      }
    },
  };
}

/** Throws `Unusable` unless its first sound decodes, and it is as long as it says. */
export async function checkTrack(track: Blob, bytes: Uint8Array): Promise<void> {
  const audio = new Audio(URL.createObjectURL(track));
  try {
    if (!(await reaches(audio, 'loadeddata'))) throw new Unusable(whyUnplayable((await formatOf(track))?.codec));
    if (await isCutTrack(audio, track, bytes)) throw new Unusable(message('cutShort'));
  } finally {
    URL.revokeObjectURL(audio.src);
    audio.removeAttribute('src');
    audio.load();
  }
}

export function whyUnplayable(codec: string | undefined): Message {
  const format = strangeCodec(codec);
  return format ? message('musicFormat', { format }) : message('damagedSound');
}

function strangeCodec(codec: string | undefined): string | undefined {
  return codec && (/ADPCM/.test(codec) || !PLAYABLE_CODEC.test(codec)) ? (CODEC_NAMES[codec] ?? codec) : undefined;
}

/** Undefined if the file does not say, or is too large to be an effect. */
export async function soundSeconds(sound: Blob): Promise<number | undefined> {
  return sound.size > LIMITS.effectBytes ? undefined : (await formatOf(sound, true))?.duration;
}

async function formatOf(sound: Blob, duration = false): Promise<IFormat | undefined> {
  const { parseBlob } = await import('music-metadata');
  return (await parseBlob(sound, { skipCovers: true, duration }).catch(() => undefined))?.format;
}
