import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { type DraftLevel, isUnparsed } from '../../shared/caves/heartlight/formats/draft.ts';
import { drawThumbnail } from '../caves/view/board-picture.ts';
import type { Pictures } from '../graphics/pictures.ts';
import { chordLabel } from '../input/key-names.ts';
import type { Observable } from '../state/observable.ts';
import { button, h, setChildren } from '../ui/dom.ts';
import { t } from '../ui/words.ts';
import type { Commands } from './commands.ts';
import { statusOf } from './level-status.ts';
import { namesFor, removeChord } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

const SLOTS = 5;
/** Twice the width on show: tiles of a few pixels each look better scaled down as one picture. */
const THUMBNAIL_REMS = 11;
const MARKS = { faulty: '!', unproved: '', proved: '✓' };

/** A window on the pack's levels, which costs the same however long the pack is, and what can be done to them. */
export function createLevelStrip(
  pictures: Observable<Pictures>,
  bench: Workbench,
  commands: Commands,
  lifetime: AbortSignal,
): HTMLElement {
  let first = 0;
  let drawn = new WeakMap<string[], HTMLElement>();
  const slots = Array.from({ length: SLOTS }, (_, slot) =>
    button('', () => bench.work.select(first + slot), { class: 'slot' }),
  );
  const pager = (label: string, name: string, offset: number): HTMLElement =>
    button(label, () => bench.work.select(bench.work.selected + offset), { class: 'quiet pager', 'aria-label': name });
  const [back, forward] = [pager('‹', t('Earlier levels'), -SLOTS), pager('›', t('Later levels'), SLOTS)];

  function thumbnailOf(level: DraftLevel, slot: HTMLElement): HTMLElement {
    if (isUnparsed(level)) return h('span', { class: 'thumbnail' }, '?');
    const cached = drawn.get(level.rows);
    // A duplicate shares its rows with the original, but cannot share its picture.
    const picture =
      cached?.parentElement === slot ? cached : drawThumbnail(pictures.value, boardOfRows(level.rows), THUMBNAIL_REMS);
    drawn.set(level.rows, picture);
    return picture;
  }

  function fill(slot: HTMLButtonElement, index: number): void {
    const { pack, selected } = bench.work;
    const level = pack.levels.at(index);
    slot.disabled = !level;
    slot.setAttribute('aria-current', String(index === selected));
    slot.ariaLabel = level ? t('{number}. {name}', { number: index + 1, name: level.name }) : t('No level');
    slot.title = level
      ? t('{name} ({number} of {count})', { name: level.name, number: index + 1, count: pack.levels.length })
      : '';
    if (!level) {
      setChildren(slot);
      return;
    }
    const { kind } = statusOf(level);
    setChildren(
      slot,
      thumbnailOf(level, slot),
      h('span', { class: 'label' }, h('b', {}, String(index + 1)), ' ', level.name),
      MARKS[kind] && h('span', { class: 'mark', 'data-status': kind }, MARKS[kind]),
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
  pictures.onChange(redraw, lifetime);
  addEventListener('resize', redraw, { signal: lifetime });
  const strip = h('nav', { class: 'level-strip', 'aria-label': t('Levels in the pack') }, back, ...slots, forward);
  strip.addEventListener('wheel', ({ deltaX, deltaY }) => commands.run(deltaX + deltaY > 0 ? 'next' : 'previous'), {
    passive: true,
  });
  return h('footer', {}, strip, createActions(commands));
}

function createActions(commands: Commands): HTMLElement {
  return h(
    'div',
    { class: 'level-actions', role: 'group', 'aria-label': t('Level') },
    commands.button('add', t('Add'), { title: t('Add a new level ({key})', { key: namesFor('add')[0] }) }),
    commands.button('duplicate', t('Duplicate'), {
      title: t('Duplicate this level ({key})', { key: chordLabel('D') }),
    }),
    commands.button('borrow', t('Borrow'), { title: t('Add a copy of any level in the game') }),
    commands.button('remove', t('Delete // a level'), {
      title: t('Delete this level ({key})', { key: removeChord() }),
      'data-single-click': true,
    }),
    commands.button('moveEarlier', t('‹ Move'), {
      title: t('Move this level earlier ({key})', { key: chordLabel('←') }),
      'aria-label': t('Move earlier'),
    }),
    commands.button('moveLater', t('Move ›'), {
      title: t('Move this level later ({key})', { key: chordLabel('→') }),
      'aria-label': t('Move later'),
    }),
    commands.button('copy', t('Copy'), { title: t('Copy this level as text ({key})', { key: chordLabel('C') }) }),
    commands.button('paste', t('Paste'), { title: t('Add a level from text ({key})', { key: chordLabel('V') }) }),
  );
}
