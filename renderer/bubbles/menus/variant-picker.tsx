import type { VNode } from 'preact';
import { COLOUR_COUNTS } from '../../../shared/bubbles/board.ts';
import {
  canPromiseClear,
  isCustom,
  type ScoredVariant,
  SIDES,
  SIZE_NAMES,
  sidesOf,
  type Variant,
} from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { Choice, type Field, RangeInput, Toggle } from '../../ui/controls.tsx';
import { t } from '../../ui/words.ts';
import { USUAL_VARIANT } from '../play/deals.ts';
import { STYLE_WORDS, sizeLabel } from '../words.ts';

type Props = Omit<Field<ScoredVariant>, 'label'>;

/** The classic style and size to offer first. */
export function classicVariantOf(deal: Variant): ScoredVariant {
  if (deal.style === 'puzzle') return USUAL_VARIANT;
  return { style: deal.style, size: isCustom(deal) ? USUAL_VARIANT.size : deal.size };
}

export function StyleChoice({ value, onChange }: Props): VNode {
  return (
    <Choice
      label={t('Style')}
      options={STYLE_NAMES.map((name) => [name, t(STYLE_WORDS[name].name)] as const)}
      value={value.style}
      onChange={(style) => onChange({ ...value, style, clearable: value.clearable && canPromiseClear(style) })}
    />
  );
}

export function SizeChoice({ value, onChange }: Props): VNode {
  return (
    <Choice
      label={t('Size')}
      options={SIZE_NAMES.map((name) => [name, sizeLabel(name)] as const)}
      value={value.size}
      onChange={(size) => onChange({ ...value, size })}
    />
  );
}

/** The size, the colours and the promise of a custom game. */
export function CustomChoices({ value, onChange }: Props): VNode {
  const { columns, rows } = sidesOf(value.size);
  const side = (label: string, cells: number, sizeWith: (cells: number) => ScoredVariant['size']): VNode => (
    <div class="setting side">
      <span>{label}</span>
      <b aria-hidden="true">{cells}</b>
      <RangeInput
        label={label}
        {...SIDES}
        step={1}
        value={cells}
        onChange={(cells) => onChange({ ...value, size: sizeWith(cells) })}
      />
    </div>
  );
  const promise = (clearable: boolean): void =>
    onChange({ ...value, clearable, style: canPromiseClear(value.style) ? value.style : 'standard' });
  return (
    <>
      {side(t('Bubbles across'), columns, (cells) => `${cells}x${rows}`)}
      {side(t('Bubbles down'), rows, (cells) => `${columns}x${cells}`)}
      <Choice
        label={t('Colours')}
        options={COLOUR_COUNTS.map((count) => [count, String(count)] as const)}
        value={value.colours ?? 5}
        onChange={(colours) => onChange({ ...value, colours })}
      />
      <Toggle label={t('Can be cleared (Standard or SameGame)')} value={value.clearable ?? false} onChange={promise} />
    </>
  );
}
