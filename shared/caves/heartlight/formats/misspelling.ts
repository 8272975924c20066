// Unknown attributes and free text are allowed, so a misspelt name would otherwise go unnoticed.
import { distance } from 'fastest-levenshtein';
import { message } from '../../../words/message.ts';
import { excerpt } from '../../one-line.ts';
import { RULES_NAMES } from '../rule-set.ts';
import type { Tag } from './scan-markup.ts';
import type { Flaw } from './written.ts';

/** Of one tag, or of the text before one level. */
const MOST_REMARKS = 5;
const KEY_LINE = /^[ \t]*([\w-][\w -]{2,20}):(.*)/gm;

/** The attributes of `tag` that are ignored, but look meant for one of `known`. */
export function misspeltAttributes({ at, attributes }: Tag, known: readonly string[]): Flaw[] {
  const unknown = attributes.filter(({ name }) => !known.some((other) => other.toLowerCase() === name));
  if (unknown.length === 0) return [];
  const missing = known.filter((other) => !attributes.some(({ name }) => name === other.toLowerCase()));
  const remarks = unknown.flatMap(({ asTyped, value }) => {
    const typed = excerpt(asTyped);
    if (namesRules(value) && !known.includes('Rules')) return { at, message: message('rulesOnPack', { typed }) };
    const meant = likelyMeant(typed, value, missing);
    return meant ? { at, message: message('misspeltAttribute', { typed, meant }) } : [];
  });
  return remarks.slice(0, MOST_REMARKS);
}

/** The lines of a .hl file's free text that look meant for one of the `known` keys. `text` starts at `offset`. */
export function misspeltKeys(text: string, offset: number, known: readonly string[]): Flaw[] {
  const remarks: Flaw[] = [];
  for (const { 1: key, 2: value, index } of text.matchAll(KEY_LINE)) {
    const typed = key.trim();
    const meant = likelyMeant(typed, value, known);
    if (meant) remarks.push({ at: offset + index, message: message('misspeltKey', { typed, meant }) });
    if (remarks.length === MOST_REMARKS) break;
  }
  return remarks;
}

function likelyMeant(typed: string, value: string, known: readonly string[]): string | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const near = known.find((name) => isNear(letters(typed), letters(name)));
  return near ?? (namesRules(value) ? known.find((name) => /rules$/i.test(name)) : undefined);
}

/** One letter is off, or the letters are in the wrong order. */
function isNear(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const sorted = (name: string): string => [...name].sort().join('');
  return distance(a, b) <= 1 || sorted(a) === sorted(b);
}

function namesRules(value: string): boolean {
  return RULES_NAMES.some((name) => name === value.trim().toLowerCase());
}
