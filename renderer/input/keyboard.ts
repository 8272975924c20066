import type { ReadonlySignal } from '@preact/signals';
import type { Settings } from '../../shared/saves/settings.ts';
import { actionOf, MENU_KEYS } from './bindings.ts';
import { chordOf } from './layout.ts';
import { isHeading, type PressListener } from './press.ts';

export function listenToKeyboard(settings: ReadonlySignal<Settings>, listener: PressListener): void {
  addEventListener('keydown', (key) => {
    if (isTyping(key)) return;
    const chord = key.ctrlKey || key.metaKey || key.altKey;
    const action = chord ? undefined : actionOf(settings.value.keys, key.code);
    const command = chord ? undefined : (MENU_KEYS[key.code] ?? (isHeading(action) ? action : undefined));
    if (listener.press({ code: key.code, action, command, repeat: key.repeat, time: key.timeStamp, key }))
      key.preventDefault();
  });
  addEventListener('keyup', (key) => listener.release(key.code));
}

/** A text field keeps every key but those that lead out of it. */
function isTyping(key: KeyboardEvent): boolean {
  const { target, code, isComposing } = key;
  if (!isTextField(target)) return false;
  if (isComposing) return true;
  if (code === 'Escape' || /^F\d+$/.test(code) || chordOf(key) === 's') return false;
  return !(target instanceof HTMLInputElement && (code === 'ArrowUp' || code === 'ArrowDown'));
}
export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(target: unknown): target is TextField {
  return (target instanceof HTMLInputElement && target.type !== 'range') || target instanceof HTMLTextAreaElement;
}
