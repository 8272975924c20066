// A cave's `Colors`. They never affect play, so they are no part of its settings or its key.
import type { CaveColours, Rgb } from '../../../colours.ts';
import { type Assignment, byKey, lastOf } from './sections.ts';
import { leading, partsOf } from './values.ts';

const C64 = byKey<Rgb>({
  Black: 0x000000,
  White: 0xffffff,
  Red: 0x943a32,
  Cyan: 0x6cc4cc,
  Purple: 0x9043a8,
  Green: 0x58a848,
  Blue: 0x3c38a8,
  Yellow: 0xd4dc70,
  Orange: 0xa05c24,
  Brown: 0x68421c,
  LightRed: 0xc87068,
  Gray1: 0x505050,
  Gray2: 0x7c7c7c,
  LightGreen: 0xa4e890,
  LightBlue: 0x7878dc,
  Gray3: 0xacacac,
});

/** Where the dirt's colour is, by the length of the list. Steel and brick follow it. */
const DIRT_AT: Record<number, number | undefined> = { 3: 0, 5: 2, 7: 2 };
/** How far an Atari colour's channels swing either side of its lightness. */
const ATARI_SWING = 0.2;

/** `inGame` is the set's own line, if it has one. Colours that cannot be read count as none. */
export function readColours(lines: readonly Assignment[], inGame?: Assignment): { colours?: CaveColours } {
  const words = partsOf((lastOf(lines, 'colors') ?? inGame)?.text ?? '').slice(0, 7);
  const values = leading(words, colour);
  const at = DIRT_AT[words.length];
  if (at === undefined || values.length < words.length) return {};
  const [dirt, steel, brick] = values.slice(at);
  return { colours: { dirt, steel, brick } };
}

function colour(word: string): Rgb | undefined {
  if (/^#?[\da-f]{6}$/i.test(word)) return Number.parseInt(word.slice(-6), 16);
  if (/^atari[\da-f]{2}$/i.test(word)) return atari(Number.parseInt(word.slice(-2), 16));
  return C64.get(word.toLowerCase());
}

function atari(byte: number): Rgb {
  const [hue, lightness] = [byte >> 4, (byte & 15) / 15];
  const channel = (degrees: number): number => {
    const swing = hue === 0 ? 0 : ATARI_SWING * Math.cos(((70 - 24 * hue - degrees) * Math.PI) / 180);
    return Math.round(255 * Math.max(0, Math.min(1, lightness + swing)));
  };
  return (channel(0) << 16) | (channel(120) << 8) | channel(240);
}
