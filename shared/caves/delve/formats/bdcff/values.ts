// The types of a property's parts. Each reader returns nothing for a word that is not of its type.
import { cellOfChar, ELEMENTS, type ElementName, elementOfChar, FRESH, freshCharOf } from '../../elements.ts';
import { CERTAIN } from '../../generators.ts';

export type Reader<Value> = (word: string) => Value | undefined;

/** No property or object has more parts than this. */
const MOST_PARTS = 20;
/** No meaningful part is this long. The limit matters because every cave may read the parts in [game] again. */
const MOST_PART_LENGTH = 100;

export function partsOf(text: string): string[] {
  return text ? text.split(/\s+/, MOST_PARTS).map((part) => part.slice(0, MOST_PART_LENGTH)) : [];
}

/** The values of the words, up to the first word that `read` rejects. */
export function leading<Value>(words: readonly string[], read: Reader<Value>): Value[] {
  const values: Value[] = [];
  for (const word of words) {
    const value = read(word);
    if (value === undefined) break;
    values.push(value);
  }
  return values;
}

/** Of 32 bits, which keeps all arithmetic on it exact. */
export function integer(word: string): number | undefined {
  // Adding 0 turns -0 into the 0 that JSON would make of it.
  return /^[+-]?\d+$/.test(word) && Math.abs(Number(word)) < 2 ** 32 ? Number(word) + 0 : undefined;
}

export function flag(word: string): boolean | undefined {
  if (/^(?:true|yes|on|1)$/i.test(word)) return true;
  return /^(?:false|no|off|0)$/i.test(word) ? false : undefined;
}

/** Reads a decimal from 0 to 1, and returns that fraction of `whole`. */
export function share(word: string, whole: number): number | undefined {
  const fraction = /^[+-]?[\d.]+(?:e[+-]?\d+)?$/i.test(word) ? Number(word) : Number.NaN;
  return fraction >= 0 && fraction <= 1 ? Math.floor(fraction * whole + 0.5) : undefined;
}

export function chance(word: string): number | undefined {
  return share(word, CERTAIN);
}

const OLDER_NAMES: [string, ElementName][] = [
  ...[1, 2, 3, 4, 5].flatMap((stage): [string, ElementName][] => [
    [`EXPLOSION${stage}S`, `EXPLOSION${stage}`],
    [`EXPLOSION${stage}D`, `DIAMONDBIRTH${stage}`],
  ]),
  ['FALLING_BOULDER', 'BOULDERf'],
  ['FALLING_DIAMOND', 'DIAMONDf'],
  ['HEXPANDING_WALL', 'HEXPANDINGWALL'],
  ['WALL2', 'STEELWALLDESTRUCTABLE'],
  ['BLADDERd9', 'BLADDERd8'],
];

/** How a file spells the element with this character. One that starts fresh is `SCANN_`, or stage 0. */
export function nameOfChar(char: string): string {
  const { name, stage } = elementOfChar(char);
  if (!(cellOfChar(char) & FRESH)) return name;
  return stage ? `${name.slice(0, -1)}0` : `SCANN_${name}`;
}

const CHAR_BY_NAME = new Map(
  ELEMENTS.flatMap((each) => [each.char, freshCharOf(each) ?? []].flat()).map((char) => [
    nameOfChar(char).toUpperCase(),
    char,
  ]),
);
for (const [older, name] of OLDER_NAMES) CHAR_BY_NAME.set(older.toUpperCase(), element(name) ?? '');

/** The element's character. */
export function element(word: string): string | undefined {
  return CHAR_BY_NAME.get(word.toUpperCase());
}

/** Files often spell the result of something as already fresh, which makes no difference to play. */
export function result(word: string): string | undefined {
  const char = element(word) ?? element(word.replace(/^SCANN_/i, ''));
  return char && elementOfChar(char).char;
}
