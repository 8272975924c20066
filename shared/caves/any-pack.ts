// Reads a level file of any kind, choosing the format by the file's name and header.

import { decodeText } from '../decode-text.ts';
import { whatItLacks } from './delve/essentials.ts';
import { readSet } from './delve/formats/bdcff/read-set.ts';
import { isGds, isSet } from './delve/formats/written-set.ts';
import { type CaveSet, SET_THEME } from './delve/set.ts';
import { listed, parsePack } from './heartlight/formats/pack.ts';
import type { DelveLevel, Pack } from './level.ts';

export function parseAnyPack(fileName: string, bytes: Uint8Array): Pack {
  return isSet(fileName, bytes) ? packOfSet(readSet(fileName, bytes)) : parsePack(fileName, bytes);
}

export function packOfSet(set: CaveSet): Pack<DelveLevel> {
  const { name, author, story, theme = SET_THEME, lives, caves, problems, warnings } = set;
  const levels = caves
    .filter((entry) => entry.playable)
    .map(({ number, name, author, story, key, cave, replays, colours, bonusLives }) => ({
      number,
      name,
      author,
      rules: 'boulder' as const,
      hint: story,
      key,
      cave,
      replays,
      ...(colours && { colours }),
      ...(bonusLives && { bonusLives }),
      ...whatItLacks(cave),
    }));
  const refused = caves
    .filter((entry) => !entry.playable)
    .map(({ number, name, reason }) => ({ number, name, reason }));
  return {
    name,
    author,
    story,
    theme,
    ...(lives && { lives }),
    levels,
    problems: listed(problems),
    warnings,
    caves: caves.length,
    ...(refused.length > 0 && { refused }),
  };
}

/** Whether the file stops inside a level, or an XML pack lacks its end. Smaller mistakes at the end do not count. */
export function endsEarly(fileName: string, bytes: Uint8Array): boolean {
  // Its header gives its length, so the reader refuses one that is cut short.
  if (isGds(fileName, bytes)) return false;
  const { text } = decodeText(bytes);
  const lastAt = (pattern: RegExp): number => [...text.matchAll(pattern)].at(-1)?.index ?? -1;
  const isOpen = (opening: RegExp, closing: RegExp): boolean => lastAt(opening) > lastAt(closing);
  if (isSet(fileName, bytes)) return isOpen(/\[cave\]/gi, /\[\/(cave|game|bdcff)\]/gi);
  const isXml = /<level/i.test(text);
  return isXml
    ? isOpen(/<levelinfo/gi, /<\/level\w/gi) || isOpen(/<level[\s>]/gi, /<\/level/gi)
    : isOpen(/^[ \t]*\{/gm, /^[ \t]*\}/gm);
}
