// Puts phrases and messages into words. The host loads this only when it has something to say.
import { IntlMessageFormat } from 'intl-messageformat';
import { MESSAGES } from './all-messages.ts';
import type { Message } from './message.ts';
import { ENGLISH, type Language } from './phrase.ts';

/** With no plural, no number to format, and no apostrophe, which may quote a brace. */
const ONLY_NAMES = /^(?:[^{']|\{\w+\})*$/;
const compiled = new Map<string, IntlMessageFormat>();

export function translate({ tag, phrases }: Language, english: string, values?: Record<string, unknown>): string {
  const pattern = phrases[english] || english.split(' // ')[0];
  if (!pattern.includes('{')) return pattern;
  // The first screens use only such simple phrases, and setting up the library would slow the launch.
  if (ONLY_NAMES.test(pattern)) return pattern.replace(/\{(\w+)\}/g, (_, name) => String(values?.[name]));
  const key = `${tag} ${pattern}`;
  const format = compiled.get(key) ?? new IntlMessageFormat(pattern, tag, undefined, { ignoreTag: true });
  compiled.set(key, format);
  return String(format.format(values));
}

export function wordsOf({ code, values = {} }: Message, language: Language = ENGLISH): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? wordsOf(value, language) : value,
  ]);
  return translate(language, MESSAGES[code], Object.fromEntries(worded));
}
