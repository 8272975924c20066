import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Press } from '../input/press.ts';
import { useAfterRender } from './hooks.ts';
import { frameRems, pixelsOf } from './rems.ts';

/** Rows kept beyond each edge, so that the focus always has somewhere to go. */
const SPARE_ROWS = 2;
/** No list is as tall as its frame, which has at least a heading too. */
const HEADING_REMS = 2;

export interface LongList {
  view: VNode;
  /** The item that has the focus, if any has. */
  focused(): number | undefined;
  focus(index: number): void;
  scrollToTop(): void;
  /** Up, down, by pages and to the ends. It goes by number, since an item far off is not on the page yet. */
  onPress(press: Press): boolean;
}

/** A scrolling list or grid that only ever holds the few items near the view, however many there are. */
export function useLongList<Item>(
  items: readonly Item[],
  { rowRems, columns = 1 }: { rowRems: number; columns?: number },
  show: (item: Item) => VNode,
): LongList {
  const box = useRef<HTMLDivElement>(null);
  const afterRender = useAfterRender();
  const [topRow, setTopRow] = useState(0);
  // It stays on the page when it is scrolled out of sight, or the focus would go with it.
  const [lastFocused, setLastFocused] = useState(0);
  const first = Math.max(0, topRow - SPARE_ROWS) * columns;
  const nearView = Array.from(
    { length: (Math.ceil((frameRems().height - HEADING_REMS) / rowRems) + 2 * SPARE_ROWS) * columns },
    (_, at) => first + at,
  );
  const shown = [...new Set([...nearView, lastFocused])].filter((index) => index < items.length).sort((a, b) => a - b);
  const rowOf = (index: number): number => Math.floor(index / columns);

  function focused(): number | undefined {
    const cell = document.activeElement?.closest<HTMLElement>('[data-index]');
    return cell && box.current?.contains(cell) ? Number(cell.dataset.index) : undefined;
  }

  function focus(wanted: number): void {
    const index = Math.max(0, Math.min(wanted, items.length - 1));
    setLastFocused(index);
    afterRender(() => {
      if (!nearView.includes(index)) box.current?.scrollTo(0, pixelsOf(rowOf(index) * rowRems));
      const item = box.current?.querySelector<HTMLElement>(`[data-index="${index}"] > *`);
      item?.focus({ preventScroll: true });
      item?.scrollIntoView({ block: 'nearest' });
    });
  }

  function onPress({ code, command, action }: Press): boolean {
    const from = focused();
    if (from === undefined || !box.current) return false;
    const page = Math.max(1, Math.floor(box.current.clientHeight / pixelsOf(rowRems)));
    const byKey: Record<string, number | undefined> = { PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    const byMeaning: Record<string, number | undefined> = { next: page, previous: -page, down: 1, up: -1 };
    const rows = byKey[code] ?? byMeaning[command ?? action ?? ''];
    if (rows === undefined || (command === 'up' && from < columns)) return false;
    focus(from + rows * columns);
    return true;
  }

  const onScroll = (): void => setTopRow(Math.floor((box.current?.scrollTop ?? 0) / pixelsOf(rowRems)));
  const view = (
    <div
      class="long-list"
      ref={box}
      style={{ '--row-height': `${rowRems}rem`, '--columns': columns }}
      onScroll={onScroll}
    >
      <div class="sheet" style={{ height: `${Math.ceil(items.length / columns) * rowRems}rem` }}>
        {shown.map((index) => (
          <div
            key={index}
            data-index={index}
            style={{ '--column': index % columns, '--row': rowOf(index) }}
            onFocusIn={() => setLastFocused(index)}
          >
            {show(items[index])}
          </div>
        ))}
      </div>
    </div>
  );
  return { view, focused, focus, onPress, scrollToTop: () => box.current?.scrollTo(0, 0) };
}
