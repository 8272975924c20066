import { isDeviceName } from '../../device-names.ts';
import { oneLine } from '../one-line.ts';

/** In characters, which take up to four of a file name's 255 bytes. */
const LONGEST_STEM = 50;

/** A file name, less its extension, that every system allows and the game does not take for a hidden file. */
export function stemFor(packName: string): string {
  const plain = oneLine(packName)
    .replace(/[<>:"/\\|?*\s]+/g, ' ')
    .replace(/^[.~ ]+/, '');
  const stem = [...plain].slice(0, LONGEST_STEM).join('').trim() || 'Levels';
  return isDeviceName(stem) ? `Pack ${stem}` : stem;
}

export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, '');
}

/** `name` if it is free, or else with the next number that is: "Cellar 2", "Cellar 3". */
export function freeName(name: string, taken: readonly string[]): string {
  const folded = new Set(taken.map((other) => other.toLowerCase()));
  const [, stem = name, digits = '1'] = /^(.*) (\d{1,6})$/.exec(name) ?? [];
  let candidate = name;
  for (let number = Number(digits) + 1; folded.has(candidate.toLowerCase()); number++) candidate = `${stem} ${number}`;
  return candidate;
}
