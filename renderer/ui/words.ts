import { signal } from '@preact/signals';
import { chooseLanguage, languageSwitch } from '../../shared/words/languages.ts';
import type { Message } from '../../shared/words/message.ts';
import { ENGLISH, type Phrase, type ValuesFor } from '../../shared/words/phrase.ts';
import { translate, wordsOf } from '../../shared/words/wording.ts';

export const language = signal(ENGLISH);

const turnTo = languageSwitch((loaded) => {
  document.documentElement.lang = loaded.tag;
  language.value = loaded;
});

/** Takes the language setting, and resolves once that language is in use. */
export function setLanguage(setting: string): Promise<void> {
  return turnTo(chooseLanguage(setting, navigator.languages));
}

/**
 * Every word that a player sees passes through here or `say`. Give a literal, or a `phrase` from a table. Call it when
 * the words are shown, never as a module loads.
 */
export function t<const English extends string>(
  english: Phrase<English> | (string extends English ? never : English),
  ...[values]: ValuesFor<English>
): string {
  return translate(language.value, english, values);
}

export function say(message: Message): string {
  return wordsOf(message, language.value);
}

/** For a name or a hint from the campaign's files, or a world's name. Text that a player has changed stays as it is. */
export function builtInText(english: string): string {
  const { campaign } = language.value;
  return Object.hasOwn(campaign, english) ? campaign[english] : english;
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value.tag, { type: 'unit' }).format(items);
}
