// Keys that go by the letter on them, as in other programs. Each stops working if the player binds it to an action.
import type { Settings } from '../../shared/saves/settings.ts';
import { actionOf } from './bindings.ts';
import { codeOfLetter } from './layout.ts';
import type { Press } from './press.ts';

/** Shift may be down, since it is also the snap key. */
export function isLetter({ action, code, key }: Press, letter: string): boolean {
  return !action && code === codeOfLetter(letter) && !(key?.ctrlKey || key?.metaKey || key?.altKey);
}

/** The key's name, or nothing if it has been given to an action. */
export function freeLetter(keys: Settings['keys'], letter: string): string[] {
  return actionOf(keys, codeOfLetter(letter)) ? [] : [letter.toUpperCase()];
}
