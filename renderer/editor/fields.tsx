// A level's properties as controls.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { blockOf, inspect } from '../../shared/caves/editing/editors.ts';
import type { Field, FieldValue } from '../../shared/caves/editing/level-editor.ts';
import { engineOf } from '../../shared/caves/engines.ts';
import type { Phrase } from '../../shared/words/phrase.ts';
import { useApp } from '../app.ts';
import type { Press } from '../input/press.ts';
import { Button, Choice, Toggle } from '../ui/controls.tsx';
import { language, t } from '../ui/words.ts';
import { BlockIcon, nameOf, PaletteDialog } from './blocks.tsx';
import type { Pen } from './pen.ts';
import type { Workbench } from './workbench.ts';

interface NumberProps {
  label: string;
  /** If they differ, the field is blank and shows their range. */
  values: number[];
  least: number;
  most: number;
  decimals?: number;
  /** Shown in place of 0. */
  zeroMeans?: Phrase;
  help?: Phrase;
  onChange(value: number): void;
}

/** What is typed stays as it is until the field is left, and counts as the nearest value that is allowed. */
export function NumberField({
  label,
  values,
  least,
  most,
  decimals = 0,
  zeroMeans,
  help,
  onChange,
}: NumberProps): VNode {
  const [typed, setTyped] = useState<{ text: string; value: number }>();
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const format = (value: number): string =>
    value.toLocaleString(language.value.tag, { useGrouping: false, maximumFractionDigits: decimals });
  const allowed = (value: number): number => Math.max(least, Math.min(Number(value.toFixed(decimals)), most));

  const standIn = low < high ? `${format(low)}–${format(high)}` : low === 0 && zeroMeans ? t(zeroMeans) : undefined;

  function onInput(text: string): void {
    const number = text.trim() === '' ? Number.NaN : Number(text.replace(',', '.'));
    setTyped({ text, value: Number.isFinite(number) ? allowed(number) : low });
    if (Number.isFinite(number)) onChange(allowed(number));
  }

  return (
    <label class="field number" title={help && t(help)}>
      <span>{label}</span>
      <input
        aria-label={label}
        inputMode="decimal"
        maxLength={12}
        aria-description={help && t(help)}
        placeholder={standIn}
        value={typed?.value === low ? typed.text : standIn ? '' : format(low)}
        data-value={low}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

/** A gamepad's shoulder buttons lower and raise the number that has the focus. */
export function stepNumber({ action }: Press): boolean {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement && field.dataset.value) || (action !== 'previous' && action !== 'next'))
    return false;
  field.value = String(Number(field.dataset.value) + (action === 'next' ? 1 : -1));
  field.dispatchEvent(new Event('input'));
  field.dispatchEvent(new Event('blur'));
  return true;
}

/** Nothing, under rules that have no difficulties. */
export function DifficultyChoice({ bench, pen }: { bench: Workbench; pen: Pen }): VNode | null {
  const { level } = inspect(bench.work.level);
  const count = level && engineOf(level).difficulties;
  if (!count) return null;
  const numbers = Array.from({ length: count }, (_, index) => [index + 1, String(index + 1)] as const);
  return (
    <div class="difficulties">
      <Choice<number | undefined>
        label={t('Difficulty')}
        options={[[undefined, t('All // five difficulties')], ...numbers]}
        value={pen.difficulty.value}
        onChange={(value) => Object.assign(pen.difficulty, { value })}
      />
    </div>
  );
}

/** Sets the difficulty that is shown, or all of them. */
export function FieldControl({ bench: { work }, pen, field }: { bench: Workbench; pen: Pen; field: Field }): VNode {
  const { screens } = useApp();
  const difficulty = field.values.length > 1 ? pen.difficulty.value : undefined;
  const values = difficulty ? [field.values[difficulty - 1]] : field.values;
  const label = t(field.label);
  function onChange(value: FieldValue): void {
    const changed = field.values.map((old, index) => (difficulty && index !== difficulty - 1 ? old : value));
    work.setField(field.id, changed, field.type === 'number' ? `${field.id} ${difficulty}` : undefined);
  }
  switch (field.type) {
    case 'number':
      return <NumberField {...field} label={label} values={values as number[]} onChange={onChange} />;
    case 'flag':
      return <Toggle label={label} value={values[0] === true} onChange={onChange} />;
    case 'choice':
      return <Choice label={label} options={field.options} value={values[0]} onChange={onChange} />;
    case 'block': {
      const block = blockOf(work.editor, String(values[0]));
      const dialog = <PaletteDialog title={label} blocks={work.editor.blocks} chosen={block} choose={onChange} />;
      return (
        <div class="setting">
          <span>{label}</span>
          <Button class="block" aria-description={label} title={nameOf(block)} onClick={() => screens.open(dialog)}>
            <BlockIcon block={block} />
            <span>{nameOf(block)}</span>
          </Button>
        </div>
      );
    }
  }
}
