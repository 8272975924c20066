import { spawnSync } from 'node:child_process';
import { RATE } from '../sounds/synth.ts';
import type { Stereo } from './instruments/note.ts';

export interface Levels {
  /** Integrated, in LUFS. */
  loudness: number;
  /** In LU. */
  range: number;
  /** In dBTP. */
  peak: number;
}

/** LAME's variable-rate quality, from 0 (best) to 9, chosen so that the soundtrack fits in 8 MB. */
const QUALITY = 6;

/** `source` is a file's path, or samples. Returns FFmpeg's log. */
function ffmpeg(source: string | Stereo, options: string[]): string {
  const isFile = typeof source === 'string';
  const from = isFile ? ['-i', source] : `-f f32le -ar ${RATE} -ac 2 -i -`.split(' ');
  const input = isFile ? undefined : new Float32Array(2 * source[0].length).map((_, i) => source[i % 2][i >> 1]);
  const { error, status, stderr } = spawnSync('ffmpeg', ['-hide_banner', '-nostats', '-y', ...from, ...options], {
    input,
  });
  if (status !== 0)
    throw new Error(`FFmpeg, with libmp3lame, is needed and did not succeed: ${stderr ?? error?.message}`);
  return stderr.toString();
}

/** By EBU R 128. */
export function measure(source: string | Stereo): Levels {
  const log = ffmpeg(source, ['-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-']);
  const summary = log.slice(log.lastIndexOf('Summary:'));
  const [loudness, range, peak] = ['I', 'LRA', 'Peak'].map((name) => Number(summary.match(`${name}: +(\\S+)`)?.[1]));
  return { loudness, range, peak };
}

export function writeMp3(file: string, samples: Stereo, decibels: number, tags: Record<string, string>): void {
  const metadata = Object.entries(tags).flatMap(([name, value]) => ['-metadata', `${name}=${value}`]);
  const options = `-af volume=${decibels}dB -c:a libmp3lame -q:a ${QUALITY} -id3v2_version 3`.split(' ');
  ffmpeg(samples, [...options, ...metadata, file]);
}
