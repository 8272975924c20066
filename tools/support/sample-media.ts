import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';

export function solidPng(colour: number[], width = 40, height = width): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < png.data.length; at += 4) png.data.set([...colour, 255], at);
  return PNG.sync.write(png);
}

/** Bare frames at 128 kbit/s with no header, so that copies can be joined into a longer track. Needs FFmpeg. */
export function toneMp3(seconds: number): Buffer {
  const options = `-v error -f lavfi -i sine=220:duration=${seconds} -ac 2 -b:a 128k -write_xing 0 -id3v2_version 0 -f mp3 -`;
  return execFileSync('ffmpeg', options.split(' '), { maxBuffer: 2 ** 26, timeout: 60_000 });
}
