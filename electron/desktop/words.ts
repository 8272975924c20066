// The language of the host's own dialogs and menus. It follows the player's setting, as the page does.
import { app } from 'electron';
import { chooseLanguage, languageSwitch } from '../../shared/words/languages.ts';
import type { Message } from '../../shared/words/message.ts';
import { ENGLISH, type Language } from '../../shared/words/phrase.ts';

let language = ENGLISH;

/** Loads the function that words a dialog's messages. Most launches never show a dialog. */
export async function loadWording(): Promise<(message: Message) => string> {
  const { wordsOf } = await import('../../shared/words/wording.ts');
  return (message) => wordsOf(message, language);
}

/** Returns the function that takes the setting. */
export function followLanguage(onChange: (language: Language) => void): (setting: string) => void {
  // What the page finds in `navigator.languages`.
  const system = (): string[] => [app.getLocale(), ...app.getPreferredSystemLanguages()];
  const turnTo = languageSwitch((loaded) => {
    language = loaded;
    onChange(loaded);
  });
  return (setting) => void turnTo(chooseLanguage(setting, system()));
}
