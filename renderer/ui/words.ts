import { type Message, wordsOf } from '../../shared/words/message.ts';
import { ENGLISH, type Phrase, translate, type ValuesFor } from '../../shared/words/phrase.ts';

const language = ENGLISH;

/**
 * Every word that a player sees passes through here or `say`. Give a literal, or a `phrase` from a table. Call it when
 * the words are shown, never as a module loads.
 */
export function t<const English extends string>(
  english: Phrase<English> | (string extends English ? never : English),
  ...[values]: ValuesFor<English>
): string {
  return translate(language, english, values);
}

export function say(message: Message): string {
  return wordsOf(message, language);
}
