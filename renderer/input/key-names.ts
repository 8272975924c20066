import { type Phrase, phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';
import { isMac, printedOn } from './layout.ts';

/** The keys that have a word on them. The others go by their sign. */
const KEY_WORDS: Readonly<Record<string, Phrase | undefined>> = {
  Escape: phrase('Esc'),
  Enter: phrase('Enter'),
  Space: phrase('Space'),
  Backspace: phrase('Backspace'),
  ShiftLeft: phrase('Left Shift'),
  ShiftRight: phrase('Right Shift'),
  CapsLock: phrase('Caps Lock'),
  Insert: phrase('Insert'),
  Delete: phrase('Delete'),
  Home: phrase('Home'),
  End: phrase('End'),
  PageUp: phrase('PgUp'),
  PageDown: phrase('PgDn'),
};

/** As on a US keyboard. */
const SIGNS: Readonly<Record<string, string | undefined>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

/** Most Macs have only the first few as keys of their own. */
const MAC_SIGNS: Readonly<Record<string, string | undefined>> = {
  Enter: '↩',
  Backspace: '⌫',
  Delete: 'fn ⌫',
  Home: 'fn ←',
  End: 'fn →',
  PageUp: 'fn ↑',
  PageDown: 'fn ↓',
};

/** A key's name, as the player's keyboard has it. */
export function keyLabel(code: string): string {
  if (/^Numpad./.test(code)) return t('Num {key}', { key: usualLabel(code.replace('Numpad', '')) });
  const onMac = /^F\d+$/.test(code) ? `fn ${code}` : MAC_SIGNS[code];
  return (isMac() && onMac) || printedOn(code) || usualLabel(code);
}

function usualLabel(code: string): string {
  const word = KEY_WORDS[code];
  if (word) return t(word);
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** `key` is a letter, or a `keyLabel`. */
export function chordLabel(key: string): string {
  return isMac() ? `⌘${key}` : t('Ctrl+{key}', { key });
}
