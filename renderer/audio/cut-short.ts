// Whether a sound file stops before the end that it announces, as after a broken download.

/** A shorter track would end before it is heard. */
export const SHORTEST_TRACK_SECONDS = 0.15;
/** Some programs count a header twice, or leave out the last byte of padding. */
const WAV_SLACK_BYTES = 64;
/** A recorder that does not know the length yet writes a number at least this large. */
const UNSET_WAV_LENGTH = 0x7fff0000;

export function isCutWav(bytes: Uint8Array): boolean {
  if (bytes.length < 8 || lettersAt(bytes, 0, 4) !== 'RIFF') return false;
  const announced = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
  return announced < UNSET_WAV_LENGTH && announced > bytes.length + WAV_SLACK_BYTES;
}

/** An M4A is a row of boxes, each with its length first. The sound is in the one named `mdat`. */
export function isCutM4a(bytes: Uint8Array): boolean {
  if (lettersAt(bytes, 4, 4) !== 'ftyp') return false;
  for (let at = 0, length = 8; length >= 8 && at + 8 <= bytes.length; at += length) {
    length = numberIn(bytes.subarray(at, at + 4));
    if (lettersAt(bytes, at + 4, 4) === 'mdat') return at + length > bytes.length;
  }
  return false;
}

/** Programs write a WebM's length in seven bytes after this mark, or all ones while they are still recording. */
export function isCutWebm(bytes: Uint8Array): boolean {
  const [isWebm, mark] = [
    lettersAt(bytes, 0, 4) === '\x1aE\xdf\xa3',
    lettersAt(bytes, 0, 128).indexOf('\x18S\x80g\x01'),
  ];
  if (!isWebm || mark < 0 || bytes[mark + 5] === 0xff) return false;
  return mark + 12 + numberIn(bytes.subarray(mark + 5, mark + 12)) > bytes.length;
}

/** `audio` must already have loaded `track`. `bytes` is the track's file. */
export async function isCutTrack(audio: HTMLAudioElement, track: Blob, bytes: Uint8Array): Promise<boolean> {
  // Seeking past the real end of these gives no error, and `ended` may come only after `seeked`.
  if (audio.duration < SHORTEST_TRACK_SECONDS || isCutWav(bytes) || isCutM4a(bytes) || isCutWebm(bytes)) return true;
  const { parseBlob } = await import('music-metadata');
  const isOgg = lettersAt(bytes, 0, 4) === 'OggS';
  const parsed = await parseBlob(track, { skipCovers: true, duration: isOgg }).catch(() => undefined);
  // An Ogg file announces no length, but marks its last page.
  if (isOgg) return parsed?.quality.warnings.some(({ message }) => message.startsWith('End-of-stream')) ?? false;
  const isEstimate = /^(ADTS|MPEG)/.test(parsed?.format.container ?? '') && !hasLengthFrame(bytes);
  if (isEstimate || !Number.isFinite(audio.duration) || audio.duration < 2) return false;
  audio.currentTime = audio.duration - 1;
  return !(await reaches(audio, 'seeked')) || audio.ended;
}

/** Resolves to false if the audio fails before the event comes. */
export function reaches(audio: HTMLAudioElement, event: 'loadeddata' | 'seeked'): Promise<boolean> {
  return new Promise((resolve) => {
    audio.addEventListener(event, () => resolve(true));
    audio.addEventListener('error', () => resolve(false));
  });
}

/** Most MP3s give their length in their first frame, which follows the ID3 tag. */
function hasLengthFrame(bytes: Uint8Array): boolean {
  const tagLength = 10 + bytes.subarray(6, 10).reduce((size, part) => size * 128 + part, 0);
  return /Xing|Info|VBRI/.test(lettersAt(bytes, lettersAt(bytes, 0, 3) === 'ID3' ? tagLength : 0, 64));
}

function numberIn(bytes: Uint8Array): number {
  return bytes.reduce((number, byte) => number * 256 + byte, 0);
}

function lettersAt(bytes: Uint8Array, start: number, count: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + count));
}
