import { Observable } from '../../state/observable.ts';
import { choice } from '../../ui/controls.ts';
import type { Variant } from '../play/attempt.ts';
import { SIZE_CHOICES, STYLE_CHOICES } from '../words.ts';

/** A row of styles and a row of sizes, and the pair that is chosen. */
export function variantPicker({ style, size }: Variant): { chosen: Observable<Variant>; rows: HTMLElement[] } {
  const chosen = new Observable<Variant>({ style, size });
  const styles = choice('Style', STYLE_CHOICES, (style) => chosen.set({ ...chosen.value, style }));
  const sizes = choice('Size', SIZE_CHOICES, (size) => chosen.set({ ...chosen.value, size }));
  chosen.follow((variant) => {
    styles.show(variant.style);
    sizes.show(variant.size);
  });
  return { chosen, rows: [styles.element, sizes.element] };
}
