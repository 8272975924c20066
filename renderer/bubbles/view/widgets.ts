import type { Colour } from '../../../shared/bubbles/board.ts';
import type { Records } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import { button, h, kbd, setText } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { formatScore } from '../words.ts';
import { paintBubble } from './paint.ts';

const ICON_PIXELS = 80;

/** A bubble as a piece of the page. It follows the player's files and settings. */
export function bubbleIcon(
  { pictures, settings }: Pick<App, 'pictures' | 'settings'>,
  lifetime: AbortSignal,
  colour: Colour,
  white = false,
): HTMLElement {
  const holder = h('span', { class: 'picture', 'aria-hidden': 'true' });
  const paint = (): void =>
    holder.replaceChildren(
      paintBubble(pictures.value, { colour, white, shapes: settings.value.bubbleShapes }, ICON_PIXELS),
    );
  settings.onChange(paint, lifetime);
  pictures.follow(paint, lifetime);
  return holder;
}

export function figureList(figures: [name: string, figure: string][]): HTMLElement {
  return h(
    'dl',
    { class: 'records' },
    ...figures.map(([name, figure]) => h('div', {}, h('dt', {}, name), h('dd', {}, figure))),
  );
}

export function recordFigures({ best, played, total }: Records): HTMLElement {
  return figureList([
    [t('Best'), best.length > 0 ? formatScore(best[0].score) : '–'],
    [t('Average'), played > 0 ? formatScore(Math.round(total / played) || 0) : '–'],
    [t('Played'), formatScore(played)],
  ]);
}

/** A button that shows the key that does the same. */
export function keyButton(
  label: string,
  key: string,
  act: () => void,
  attributes?: Record<string, string>,
): HTMLButtonElement {
  return button([h('span', {}, label), key && kbd(key)], act, { 'aria-label': label, ...attributes });
}

export function relabel(control: HTMLButtonElement, label: string): void {
  control.setAttribute('aria-label', label);
  setText(control.children[0], label);
}
