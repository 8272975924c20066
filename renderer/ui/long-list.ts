import type { Press } from '../input/press.ts';
import { h, pixelsOf } from './dom.ts';

/** Rows kept beyond each edge, so that the focus always has somewhere to go. */
const SPARE_ROWS = 2;
/** The height of the smallest window, in rem. No list shows more, because the page scales with the window. */
const TALLEST = 34;

/** A scrolling list or grid that only ever holds the few items near the view, however many there are. */
export class LongList {
  readonly #sheet = h('div', { class: 'sheet' });
  readonly element = h('div', { class: 'long-list' }, this.#sheet);
  readonly #items = new Map<number, HTMLElement>();
  readonly #columns: number;
  readonly #rowHeight: number;
  #count = 0;
  #create: (index: number) => HTMLElement = () => h('div');

  /** `rowHeight` is in rem. */
  constructor(rowHeight: number, columns = 1) {
    this.#columns = columns;
    this.#rowHeight = rowHeight;
    this.element.style.setProperty('--row-height', `${rowHeight}rem`);
    this.element.style.setProperty('--columns', String(columns));
    this.element.addEventListener('scroll', () => this.#refill());
  }

  /** The item that has the focus, if any has. */
  get focused(): number | undefined {
    return [...this.#items].find(([, item]) => item === document.activeElement)?.[0];
  }

  /** The focus keeps its place. */
  show(count: number, create: (index: number) => HTMLElement): void {
    const { focused } = this;
    this.#count = count;
    this.#create = create;
    this.#items.clear();
    this.#sheet.replaceChildren();
    this.#sheet.style.height = `${Math.ceil(count / this.#columns) * this.#rowHeight}rem`;
    this.#refill();
    if (focused !== undefined) this.focus(focused);
  }

  focus(wanted: number): void {
    const index = Math.max(0, Math.min(wanted, this.#count - 1));
    if (!this.#items.has(index)) this.element.scrollTop = Math.floor(index / this.#columns) * pixelsOf(this.#rowHeight);
    this.#refill();
    this.#items.get(index)?.focus({ preventScroll: true });
    this.#items.get(index)?.scrollIntoView({ block: 'nearest' });
  }

  /** Up, down, by pages and to the ends. It goes by number, since an item far off is not on the page yet. */
  onPress({ code, command, action }: Press): boolean {
    const from = this.focused;
    if (from === undefined) return false;
    const page = Math.max(1, Math.floor(this.element.clientHeight / pixelsOf(this.#rowHeight)));
    const byKey: Record<string, number | undefined> = { PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    const byMeaning: Record<string, number | undefined> = { next: page, previous: -page, down: 1, up: -1 };
    const rows = byKey[code] ?? byMeaning[command ?? action ?? ''];
    if (rows === undefined || (command === 'up' && from < this.#columns)) return false;
    this.focus(from + rows * this.#columns);
    return true;
  }

  #refill(): void {
    const columns = this.#columns;
    const topRow = Math.floor(this.element.scrollTop / pixelsOf(this.#rowHeight));
    const first = Math.max(0, topRow - SPARE_ROWS) * columns;
    const end = Math.min(this.#count, (topRow + Math.ceil(TALLEST / this.#rowHeight) + SPARE_ROWS) * columns);
    for (const [index, item] of this.#items) {
      if ((index >= first && index < end) || item === document.activeElement) continue;
      item.remove();
      this.#items.delete(index);
    }
    const made = new Map<number, HTMLElement>();
    for (let index = first; index < end; index++) if (!this.#items.has(index)) made.set(index, this.#create(index));
    // Backwards, so that each item can go in before its successor and Tab follows the numbers.
    for (const [index, item] of [...made].reverse()) {
      item.style.setProperty('--column', String(index % columns));
      item.style.setProperty('--row', String(Math.floor(index / columns)));
      this.#sheet.insertBefore(item, this.#items.get(index + 1) ?? null);
      this.#items.set(index, item);
    }
  }
}
