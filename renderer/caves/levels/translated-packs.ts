// The game's own words among the packs, in the player's language. What a player wrote stays as it is.

import { defaultLevelName, type Level, type PackLevel } from '../../../shared/caves/level.ts';
import type { PackContents, PackEntry } from '../../../shared/library.ts';
import { ENGLISH } from '../../../shared/words/phrase.ts';
import { builtInText, language, t } from '../../ui/words.ts';

const originals = new WeakMap<Level, Level>();

export function translatedIndex(packs: PackEntry[]): PackEntry[] {
  if (language.value === ENGLISH) return packs;
  return packs.map((pack) =>
    pack.campaign
      ? { ...pack, name: builtInText(pack.name), names: pack.names.replace(/^[^\t]+/gm, builtInText) }
      : pack,
  );
}

export function translatedContents(contents: PackContents, isBuiltIn: boolean): PackContents {
  if (language.value === ENGLISH) return contents;
  return { ...contents, levels: contents.levels.map((level) => translatedLevel(level, isBuiltIn)) };
}

/** The level with the words of its file, for whatever is stored or passed on. */
export function asWritten(level: Level): Level {
  return originals.get(level) ?? level;
}

function translatedLevel(level: PackLevel, isBuiltIn: boolean): PackLevel {
  const name = nameOfUnnamed(level) ?? (isBuiltIn ? builtInText(level.name) : level.name);
  const hint = isBuiltIn && level.hint ? builtInText(level.hint) : level.hint;
  if (name === level.name && hint === level.hint) return level;
  const translated = { ...level, name, hint };
  originals.set(translated, level);
  return translated;
}

/** A level that its file leaves unnamed has been given an English name by the reader. */
function nameOfUnnamed({ name, number, rules }: PackLevel): string | undefined {
  if (rules === 'boulder') return name === `Cave ${number}` ? t('Cave {number}', { number }) : undefined;
  return name === defaultLevelName(number) ? t('Level {number}', { number }) : undefined;
}
