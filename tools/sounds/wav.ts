import { RATE } from './synth.ts';

const HEADER_BYTES = 44;

/** Mono, 16 bits. A sample that would clip throws. */
export function encodeWav(samples: Float64Array): Buffer {
  const file = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // Size of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a frame
  file.writeUInt16LE(16, 34); // Bits a sample
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  for (const [i, sample] of samples.entries()) file.writeInt16LE(Math.round(sample * 32767), HEADER_BYTES + 2 * i);
  return file;
}
