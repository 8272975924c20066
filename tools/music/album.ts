import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { Piece } from './piece.ts';
import { dryStoneWaltz } from './pieces/dry-stone-waltz.ts';
import { heartOfTheHill } from './pieces/heart-of-the-hill.ts';
import { lampAndSatchel } from './pieces/lamp-and-satchel.ts';
import { lanternsRemember } from './pieces/lanterns-remember.ts';
import { mindThePowder } from './pieces/mind-the-powder.ts';
import { warmAirRising } from './pieces/warm-air-rising.ts';

export const PIECES = [lampAndSatchel, dryStoneWaltz, mindThePowder, warmAirRising, heartOfTheHill, lanternsRemember];
export const FOLDER = fileURLToPath(new URL('../../music/', import.meta.url));
/** In LUFS. */
export const LOUDNESS = -18;

export function trackOf(piece: Piece): number {
  return PIECES.indexOf(piece) + 1;
}

export function fileOf(piece: Piece): string {
  return `${FOLDER}${String(trackOf(piece)).padStart(2, '0')}-${piece.title.toLowerCase().replaceAll(' ', '-')}.mp3`;
}

export function tagsOf(piece: Piece): Record<string, string> {
  return {
    title: piece.title,
    artist: 'Heartbreaker',
    album: 'Songs from Under the Hill',
    track: `${trackOf(piece)}/${PIECES.length}`,
    // Lets a test see that a score has changed since its file was made, without rendering all of it.
    score: createHash('sha256')
      .update(JSON.stringify(piece).replace(/(\\n|\s)+/g, ' '))
      .digest('hex')
      .slice(0, 16),
  };
}
