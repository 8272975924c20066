// Whether a sound can be played, and if not, why.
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
  const format = own ? undefined : await formatOf(new Blob([bytes]));
  if (!own && isCutWav(bytes)) throw new Unusable(message('damagedSound'));
  if (!own && !format?.bitrate) throw new Unusable(message('notAWav'));
  return {
    // Estimated from the file's size, since a recorder may leave the length in the header unset.
    cost: [format?.bitrate ? (8 * bytes.length) / format.bitrate : 0],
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

async function formatOf(sound: Blob): Promise<{ codec?: string; bitrate?: number } | undefined> {
  const { parseBlob } = await import('music-metadata');
  return (await parseBlob(sound, { skipCovers: true, duration: false }).catch(() => undefined))?.format;
}
