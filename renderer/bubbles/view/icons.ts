import type { Colour } from '../../../shared/bubbles/board.ts';
import type { App } from '../../app.ts';
import { h } from '../../ui/dom.ts';
import { paintBubble } from './paint.ts';

const SIDE = 80;

/** A bubble as a piece of the page. It follows the player's files and settings. */
export function bubbleIcon(app: App, lifetime: AbortSignal, colour: Colour, white = false): HTMLElement {
  const holder = h('span', { class: 'picture', 'aria-hidden': 'true' });
  const paint = (): void =>
    holder.replaceChildren(
      paintBubble(app.pictures.value, { colour, white, shapes: app.settings.value.bubbleShapes }, SIDE),
    );
  app.settings.onChange(paint, lifetime);
  app.pictures.follow(paint, lifetime);
  return holder;
}
