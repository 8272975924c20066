import type { RequiredTexture } from '../../shared/asset-names.ts';
import { scaleSharply } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';
import type { Observable } from '../state/observable.ts';
import { h } from './dom.ts';

const SIDE = 120;

/** A texture as a piece of the page. It follows the player's files. */
export function picture(
  { pictures }: { pictures: Observable<Pictures> },
  name: RequiredTexture,
  lifetime: AbortSignal,
): HTMLElement {
  const holder = h('span', { class: 'picture', 'aria-hidden': 'true' });
  pictures.follow((all) => holder.replaceChildren(scaleSharply(all[name][0], SIDE)), lifetime);
  return holder;
}
