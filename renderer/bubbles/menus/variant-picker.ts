import { type ClassicVariant, SIZE_NAMES, type Variant } from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { Observable } from '../../state/observable.ts';
import { choice } from '../../ui/controls.ts';
import { t } from '../../ui/words.ts';
import { USUAL_VARIANT } from '../play/deals.ts';
import { STYLE_WORDS, sizeLabel } from '../words.ts';

/** A row of styles and a row of sizes, and the pair that is chosen. */
export function variantPicker(first: Variant): { chosen: Observable<ClassicVariant>; rows: HTMLElement[] } {
  const { style, size } = first.style === 'puzzle' ? USUAL_VARIANT : first;
  const chosen = new Observable<ClassicVariant>({ style, size });
  const styleNames = STYLE_NAMES.map((name) => [name, t(STYLE_WORDS[name].name)] as const);
  const sizeNames = SIZE_NAMES.map((name) => [name, sizeLabel(name)] as const);
  const styles = choice(t('Style'), styleNames, (style) => chosen.set({ ...chosen.value, style }));
  const sizes = choice(t('Size'), sizeNames, (size) => chosen.set({ ...chosen.value, size }));
  chosen.follow((variant) => {
    styles.show(variant.style);
    sizes.show(variant.size);
  });
  return { chosen, rows: [styles.element, sizes.element] };
}
