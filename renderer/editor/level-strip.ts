import { type DraftLevel, isKept } from '../../shared/caves/formats/draft.ts';
import { boardOfRows } from '../../shared/caves/heartlight.ts';
import type { App } from '../app.ts';
import { drawThumbnail } from '../caves/view/board-picture.ts';
import { button, h, setChildren } from '../ui/dom.ts';
import type { Commands } from './commands.ts';
import { verdictOn } from './verdict.ts';
import type { Workbench } from './workbench.ts';

const SLOTS = 5;
/** Twice the width on show: tiles of a few pixels each look better scaled down as one picture. */
const THUMBNAIL_REMS = 11;
const MARKS = { faulty: '!', unproved: '', proved: '✓' };

/** A window on the pack's levels, which costs the same however long the pack is, and what can be done to them. */
export function createLevelStrip(app: App, bench: Workbench, commands: Commands, lifetime: AbortSignal): HTMLElement {
  let first = 0;
  let drawn = new WeakMap<string[], HTMLElement>();
  const slots = Array.from({ length: SLOTS }, (_, slot) =>
    button('', () => bench.work.select(first + slot), { class: 'slot' }),
  );
  const pager = (label: string, name: string, offset: number): HTMLElement =>
    button(label, () => bench.work.select(bench.work.selected + offset), { class: 'quiet pager', 'aria-label': name });
  const [back, forward] = [pager('‹', 'Earlier levels', -SLOTS), pager('›', 'Later levels', SLOTS)];

  function thumbnailOf(level: DraftLevel, slot: HTMLElement): HTMLElement {
    if (isKept(level)) return h('span', { class: 'thumbnail' }, '?');
    const cached = drawn.get(level.rows);
    // A duplicate shares its rows with the original, but cannot share its picture.
    const picture =
      cached?.parentElement === slot
        ? cached
        : drawThumbnail(app.pictures.value, boardOfRows(level.rows), THUMBNAIL_REMS);
    drawn.set(level.rows, picture);
    return picture;
  }

  function fill(slot: HTMLButtonElement, index: number): void {
    const { pack, selected } = bench.work;
    const level = pack.levels.at(index);
    slot.disabled = !level;
    slot.setAttribute('aria-current', String(index === selected));
    slot.ariaLabel = level ? `${index + 1}. ${level.name}` : 'No level';
    slot.title = level ? `${level.name} (${index + 1} of ${pack.levels.length})` : '';
    if (!level) {
      setChildren(slot);
      return;
    }
    const { kind } = verdictOn(level);
    setChildren(
      slot,
      thumbnailOf(level, slot),
      h('span', { class: 'label' }, h('b', {}, String(index + 1)), level.name),
      MARKS[kind] && h('span', { class: 'mark', 'data-verdict': kind }, MARKS[kind]),
    );
  }

  function show(): void {
    const { pack, selected } = bench.work;
    first = Math.max(0, selected - SLOTS + 1, Math.min(first, selected, pack.levels.length - SLOTS));
    for (const [offset, slot] of slots.entries()) fill(slot, first + offset);
    back.setAttribute('aria-disabled', String(selected === 0));
    forward.setAttribute('aria-disabled', String(selected === pack.levels.length - 1));
  }

  function redraw(): void {
    drawn = new WeakMap();
    show();
  }

  bench.follow(show, lifetime);
  app.pictures.onChange(redraw, lifetime);
  addEventListener('resize', redraw, { signal: lifetime });
  const strip = h('nav', { class: 'level-strip', 'aria-label': 'Levels in the pack' }, back, ...slots, forward);
  strip.addEventListener('wheel', ({ deltaX, deltaY }) => commands.run(deltaX + deltaY > 0 ? 'next' : 'previous'), {
    passive: true,
  });
  return h('footer', {}, strip, createActions(commands));
}

function createActions(commands: Commands): HTMLElement {
  return h(
    'div',
    { class: 'level-actions', role: 'group', 'aria-label': 'Level' },
    commands.button('add', 'Add', { title: 'Add a new level (Insert)' }),
    commands.button('duplicate', 'Duplicate', { title: 'Duplicate this level (Ctrl+D)' }),
    commands.button('borrow', 'Borrow', { title: 'Add a copy of any level in the game' }),
    commands.button('remove', 'Delete', { title: 'Delete this level (Ctrl+Delete)' }),
    commands.button('moveEarlier', '‹ Move', {
      title: 'Move this level earlier (Ctrl+←)',
      'aria-label': 'Move earlier',
    }),
    commands.button('moveLater', 'Move ›', { title: 'Move this level later (Ctrl+→)', 'aria-label': 'Move later' }),
    commands.button('copy', 'Copy', { title: 'Copy this level as text (Ctrl+C)' }),
    commands.button('paste', 'Paste', { title: 'Add a level from text (Ctrl+V)' }),
  );
}
