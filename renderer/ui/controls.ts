import { button, h } from './dom.ts';
import { t } from './words.ts';

export interface Control<Value> {
  element: HTMLElement;
  show(value: Value): void;
}

/** A labelled row of buttons, one of which is on. */
export function choice<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  onChoose: (value: Value) => void,
): Control<Value> {
  const buttons = options.map(([value, text]) => button(text, () => onChoose(value), { role: 'radio' }));
  return {
    element: h(
      'div',
      { class: 'setting' },
      h('span', {}, label),
      h('div', { class: 'choice', role: 'radiogroup', 'aria-label': label }, ...buttons),
    ),
    show(value): void {
      for (const [index, option] of buttons.entries())
        option.setAttribute('aria-checked', String(options[index][0] === value));
    },
  };
}

export function toggle(label: string, onToggle: (on: boolean) => void): Control<boolean> {
  const control: HTMLButtonElement = button('', () => onToggle(control.getAttribute('aria-checked') !== 'true'), {
    class: 'switch',
    role: 'switch',
  });
  return {
    element: h('label', { class: 'setting' }, h('span', {}, label), control),
    show: (on) => control.setAttribute('aria-checked', String(on)),
  };
}

/** Shows its value as a percentage. */
export function slider(
  label: string,
  range: { min: number; max: number; step: number },
  onSlide: (value: number) => void,
): Control<number> {
  const input = h('input', { type: 'range', 'aria-label': label, ...range });
  const figure = h('span', { class: 'figure', 'aria-hidden': 'true' });
  input.addEventListener('input', () => onSlide(input.valueAsNumber));
  return {
    element: h('div', { class: 'setting' }, h('span', {}, label), figure, input),
    show(value): void {
      setRange(input, value);
      figure.textContent = t('{value, number, percent}', { value });
      input.setAttribute('aria-valuetext', figure.textContent);
    },
  };
}

/** Also paints the track up to the thumb, which CSS cannot work out alone. */
export function setRange(input: HTMLInputElement, value: number): void {
  input.valueAsNumber = value;
  input.style.setProperty(
    '--filled',
    `${((value - Number(input.min)) / (Number(input.max) - Number(input.min) || 1)) * 100}%`,
  );
}
