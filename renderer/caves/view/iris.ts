import type { Board } from '../../../shared/caves/appearance.ts';
import { svg } from '../../ui/dom.ts';
import type { Snapshot } from './snapshot.ts';

/** A sheet with a hole in the shape of a heart, three cells wide, about the origin. */
const SHEET =
  'M-999-999H999V999H-999ZM0-.85C.15-1.2.42-1.35.75-1.35C1.2-1.35 1.5-1 1.5-.5C1.5.3.72.95 0 1.45C-.72.95-1.5.3-1.5-.5C-1.5-1-1.2-1.35-.75-1.35C-.42-1.35-.15-1.2 0-.85Z';

/** Opens on the hero as a level begins, and closes on him as it ends. It only ever covers the picture: play goes on. */
export class Iris {
  readonly element = svg('svg', { class: 'over-stage iris', 'aria-hidden': 'true' });
  #state: 'due' | 'open' | 'closing' = 'open';

  /** The next board shown is a new level's. */
  expect({ columns, rows }: Board): void {
    this.element.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
    this.element.style.setProperty('--iris-reach', `${Math.max(columns, rows) * 1.15}`);
    // A level that the game starts in has nothing to enter from.
    this.#state = performance.getEntriesByName('first-contentful-paint').length > 0 ? 'due' : 'open';
  }

  /** Once `isCelebrating`, it stays closed for as long as the game stays won. */
  show({ hero, outcome }: Pick<Snapshot, 'hero' | 'outcome'>, isCelebrating: boolean): void {
    const was = this.#state;
    const isLeaving = isCelebrating || (was === 'closing' && outcome === 'won');
    this.#state = isLeaving ? 'closing' : 'open';
    if (this.#state === was) return;
    this.element.replaceChildren();
    if (!hero || (was === 'closing' && !isLeaving)) return;
    const sheet = svg('path', { class: isLeaving ? 'closing' : 'opening', d: SHEET });
    const place = svg('g', { transform: `translate(${hero.column + 0.5} ${hero.row + 0.5})` });
    place.append(sheet);
    if (!isLeaving) sheet.addEventListener('animationend', () => place.remove());
    this.element.append(place);
  }
}
