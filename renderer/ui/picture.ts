import type { RequiredTexture } from '../../shared/asset-names.ts';
import type { App } from '../app.ts';
import { scaleSharply } from '../graphics/canvas.ts';
import { h } from './dom.ts';

const SIDE = 120;

/** A texture as a piece of the page. It follows the player's files. */
export function picture(app: App, name: RequiredTexture, lifetime: AbortSignal): HTMLElement {
  const holder = h('span', { class: 'picture', 'aria-hidden': 'true' });
  app.pictures.follow((pictures) => holder.replaceChildren(scaleSharply(pictures[name][0], SIDE)), lifetime);
  return holder;
}
