import { h } from './dom.ts';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(target: unknown): target is TextField {
  return (target instanceof HTMLInputElement && target.type !== 'range') || target instanceof HTMLTextAreaElement;
}

export function textField(
  tag: 'input' | 'textarea',
  label: string,
  onType: (text: string) => void,
): { element: TextField; show(text: string): void } {
  const element = h(tag, { 'aria-label': label, spellcheck: 'false', maxlength: tag === 'input' ? 100 : 500 });
  element.addEventListener('input', () => onType(element.value));
  return {
    element,
    show(text): void {
      // Setting even the same text would end a word being composed.
      if (element.value !== text) element.value = text;
    },
  };
}
