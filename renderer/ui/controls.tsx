import type { ButtonHTMLAttributes, Ref, VNode } from 'preact';
import { t } from './words.ts';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'type'> {
  label?: string;
  /**
   * The key that does the same. The style sheet draws it, so it is no part of the label: voice control goes by the
   * words alone, and a screen reader tells the key after them.
   */
  shortcut?: string;
  keyFirst?: boolean;
}

export function Button({ label, shortcut, keyFirst, children, ...attributes }: ButtonProps): VNode {
  const cap = shortcut && <kbd data-key={shortcut} />;
  const words = shortcut && { 'aria-label': label, 'aria-description': shortcut };
  return (
    <button type="button" {...words} {...attributes}>
      {keyFirst ? [cap, label] : [label, cap]}
      {children}
    </button>
  );
}

export interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends Field<Value> {
  options: readonly (readonly [value: Value, text: string, language?: string])[];
  disabled?: boolean;
}

/** A labelled row of buttons, one of which is on. */
export function Choice<Value>({ label, value, onChange, options, disabled }: ChoiceProps<Value>): VNode {
  return (
    <div class="setting">
      <span>{label}</span>
      <div class="choice" role="radiogroup" aria-label={label}>
        {options.map(([option, text, lang]) => (
          <Button
            label={text}
            key={option}
            role="radio"
            lang={lang}
            aria-checked={option === value}
            disabled={disabled}
            onClick={() => onChange(option)}
          />
        ))}
      </div>
    </div>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <button type="button" class="switch" role="switch" aria-checked={value} onClick={() => onChange(!value)} />
    </label>
  );
}

type RangeProps = Field<number> & { min: number; max: number; step: number };

export function RangeInput({ label, value, onChange, text, ...range }: RangeProps & { text?: string }): VNode {
  // The style sheet paints the track up to the thumb, but cannot work out where that is.
  const style = { '--filled': `${((value - range.min) / (range.max - range.min || 1)) * 100}%` };
  return (
    <input
      type="range"
      {...range}
      value={value}
      style={style}
      aria-label={label}
      aria-valuetext={text}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  );
}

/** Shows its value as a percentage. */
export function Slider(props: RangeProps): VNode {
  const text = t('{value, number, percent}', { value: props.value });
  return (
    <div class="setting">
      <span>{props.label}</span>
      <span class="figure" aria-hidden="true">
        {text}
      </span>
      <RangeInput {...props} text={text} />
    </div>
  );
}

interface TextProps extends Field<string> {
  inputRef?: Ref<HTMLInputElement>;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'numeric';
  disabled?: boolean;
  onEnter?(): void;
}

export function TextInput({ label, onChange, onEnter, inputRef, ...attributes }: TextProps): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    if (!onEnter || event.key !== 'Enter' || event.repeat || event.isComposing) return;
    // Or the button that gets the focus next would take this press too.
    event.preventDefault();
    onEnter();
  }
  return (
    <input
      maxLength={100}
      {...attributes}
      ref={inputRef}
      aria-label={label}
      spellcheck={false}
      onKeyDown={onKeyDown}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
