import type { Colour } from '../../../shared/bubbles/board.ts';
import type { Deal } from '../../../shared/bubbles/numbered.ts';
import { GRADE_NAMES, type GradeName } from '../../../shared/bubbles/puzzles.ts';
import { type BubbleSaves, type Records, recordsOf } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import { button, h, setText, withKey } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { dayOf, daysInARow } from '../play/deals.ts';
import { formatScore, GRADE_WORDS } from '../words.ts';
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

function figureList(figures: [name: string, figure: string][]): HTMLElement {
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

/** The records that go with a board. */
export function figuresOf(saves: BubbleSaves, deal: Deal): HTMLElement {
  if (deal.style === 'puzzle') {
    const cleared = (grade: GradeName): string =>
      t('{count, number} cleared', { count: saves.cleared?.[grade]?.length ?? 0 });
    return figureList(GRADE_NAMES.map((grade) => [t(GRADE_WORDS[grade].name), cleared(grade)]));
  }
  if (!dayOf(deal)) return recordFigures(recordsOf(saves, deal));
  const best = saves.days?.[deal.number];
  return figureList([
    [t('Best of the day'), best === undefined ? '–' : formatScore(best)],
    [t('Days in a row'), formatScore(daysInARow(saves, new Date()))],
    [t('Days played'), formatScore(Object.keys(saves.days ?? {}).length)],
  ]);
}

/** A button that shows the key that does the same. */
export function keyButton(
  label: string,
  key: string,
  act: () => void,
  attributes?: Record<string, string>,
): HTMLButtonElement {
  return withKey(button(h('span', {}, label), act, attributes), key, 'append');
}

export function relabel(control: HTMLButtonElement, label: string): void {
  control.setAttribute('aria-label', label);
  setText(control.children[0], label);
}
