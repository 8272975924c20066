import { h, pixelsOf } from '../ui/dom.ts';

const COLUMNS = 4;
/** In rem. */
const ROW_HEIGHT = 9.8;
const ROWS_IN_SIGHT = 4;
/** Rows kept beyond each edge, so that the focus always has somewhere to go. */
const SPARE_ROWS = 2;

/** A scrolling grid that only ever holds the few cards near the view, however long the pack is. */
export class LevelGrid {
  readonly #sheet = h('div', { class: 'sheet' });
  readonly element = h('div', { class: 'level-grid' }, this.#sheet);
  readonly #cards = new Map<number, HTMLElement>();
  #count = 0;
  #create: (index: number) => HTMLElement = () => h('div');

  constructor() {
    this.element.style.setProperty('--row-height', `${ROW_HEIGHT}rem`);
    this.element.style.setProperty('--columns', String(COLUMNS));
    this.element.addEventListener('scroll', () => this.#refill());
  }

  /** The card that has the focus, if any has. */
  get focused(): number | undefined {
    return [...this.#cards].find(([, card]) => card === document.activeElement)?.[0];
  }

  show(count: number, create: (index: number) => HTMLElement): void {
    this.#count = count;
    this.#create = create;
    this.#cards.clear();
    this.#sheet.replaceChildren();
    this.#sheet.style.height = `${Math.ceil(count / COLUMNS) * ROW_HEIGHT}rem`;
    this.#refill();
  }

  focus(wanted: number): void {
    const index = Math.max(0, Math.min(wanted, this.#count - 1));
    if (!this.#cards.has(index)) this.element.scrollTop = Math.floor(index / COLUMNS) * pixelsOf(ROW_HEIGHT);
    this.#refill();
    this.#cards.get(index)?.focus({ preventScroll: true });
    this.#cards.get(index)?.scrollIntoView({ block: 'nearest' });
  }

  /** Moves the focus by whole rows. It goes by number, since a card far off is not on the page yet. */
  moveByRows(rows: number): boolean {
    const from = this.focused;
    if (from === undefined || (rows < 0 && from < COLUMNS)) return false;
    this.focus(from + rows * COLUMNS);
    return true;
  }

  startsRow(index: number): boolean {
    return index % COLUMNS === 0;
  }

  #refill(): void {
    const topRow = Math.floor(this.element.scrollTop / pixelsOf(ROW_HEIGHT));
    const first = Math.max(0, topRow - SPARE_ROWS) * COLUMNS;
    const end = Math.min(this.#count, (topRow + ROWS_IN_SIGHT + SPARE_ROWS) * COLUMNS);
    for (const [index, card] of this.#cards) {
      if ((index >= first && index < end) || card === document.activeElement) continue;
      card.remove();
      this.#cards.delete(index);
    }
    // Backwards, so that each card can go in before its successor and Tab follows the numbers.
    for (let index = end - 1; index >= first; index--) {
      if (this.#cards.has(index)) continue;
      const card = this.#create(index);
      card.style.setProperty('--column', String(index % COLUMNS));
      card.style.setProperty('--row', String(Math.floor(index / COLUMNS)));
      this.#sheet.insertBefore(card, this.#cards.get(index + 1) ?? null);
      this.#cards.set(index, card);
    }
  }
}
