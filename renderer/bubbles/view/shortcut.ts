import { button, h, kbd, setText } from '../../ui/dom.ts';

/** A button that shows the key that does the same. */
export function shortcut(
  label: string,
  key: string,
  act: () => void,
  attributes?: Record<string, string>,
): HTMLButtonElement {
  return button([h('span', {}, label), key && kbd(key)], act, { 'aria-label': label, ...attributes });
}

export function relabel(control: HTMLButtonElement, label: string): void {
  control.setAttribute('aria-label', label);
  setText(control.children[0], label);
}
