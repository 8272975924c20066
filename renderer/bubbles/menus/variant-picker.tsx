import type { VNode } from 'preact';
import { type ClassicVariant, SIZE_NAMES, type Variant } from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { Choice, type Field } from '../../ui/controls.tsx';
import { t } from '../../ui/words.ts';
import { USUAL_VARIANT } from '../play/deals.ts';
import { STYLE_WORDS, sizeLabel } from '../words.ts';

/** The style and size to offer first. */
export function classicVariantOf(deal: Variant): ClassicVariant {
  const { style, size } = deal.style === 'puzzle' ? USUAL_VARIANT : deal;
  return { style, size };
}

/** A row of styles and a row of sizes, with `children` between them. */
export function VariantPicker({
  value,
  onChange,
  children,
}: Omit<Field<ClassicVariant>, 'label'> & { children?: VNode }): VNode {
  const styles = STYLE_NAMES.map((name) => [name, t(STYLE_WORDS[name].name)] as const);
  const sizes = SIZE_NAMES.map((name) => [name, sizeLabel(name)] as const);
  return (
    <>
      <Choice
        label={t('Style')}
        options={styles}
        value={value.style}
        onChange={(style) => onChange({ ...value, style })}
      />
      {children}
      <Choice label={t('Size')} options={sizes} value={value.size} onChange={(size) => onChange({ ...value, size })} />
    </>
  );
}
