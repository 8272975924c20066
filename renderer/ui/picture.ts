import type { RequiredTexture, TextureName } from '../../shared/asset-names.ts';
import { scaleSharply } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';
import type { Observable } from '../state/observable.ts';
import { h } from './dom.ts';

/** Small pictures are enlarged to this beforehand, which keeps pixel art sharp. */
const LEAST_SIDE = 120;

/** A texture as a piece of the page. It follows the player's files. Where the look has `pose`, its middle frame shows. */
export function picture(
  { pictures }: { pictures: Observable<Pictures> },
  name: RequiredTexture,
  lifetime: AbortSignal,
  pose?: TextureName,
): HTMLElement {
  const holder = h('span', { class: 'picture', 'aria-hidden': 'true' });
  pictures.follow((all) => {
    const frames = pose && all[pose];
    const frame = frames ? frames[frames.length >> 1] : all[name][0];
    holder.replaceChildren(scaleSharply(frame, Math.max(LEAST_SIDE, frame.height)));
  }, lifetime);
  return holder;
}
