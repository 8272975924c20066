import { canBeWon } from '../../../shared/caves/level.ts';
import { isSetName } from '../../../shared/file-kinds.ts';
import type { LibraryPack } from '../../../shared/library.ts';
import type { Progress } from '../../../shared/saves/progress.ts';
import type { Press } from '../../input/press.ts';
import { button, h } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { countSolved } from '../progress/records.ts';
import { distinctionOf, type Found } from './navigation.ts';

const PAGE = 7;

function groupOf({ campaign, fileName }: LibraryPack): string {
  if (campaign) return t('Campaign');
  return isSetName(fileName) ? t('Your cave sets') : t('Your packs');
}

/** The packs as tabs, in groups. Focusing one opens it. */
export class PackList {
  readonly element = h('div', {
    class: 'pack-list',
    role: 'tablist',
    'aria-label': t('Packs'),
    'aria-orientation': 'vertical',
  });
  readonly #onOpen: (found: Found) => void;
  #tabs: HTMLElement[] = [];
  #open?: HTMLElement;

  constructor(onOpen: (found: Found) => void) {
    this.#onOpen = onOpen;
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  /** Opens the pack of this id, or else the first. */
  show(packs: readonly LibraryPack[], shown: Found[], progress: Progress, packId?: string): void {
    const { hasFocus } = this;
    const groups = new Map<string, Found[]>();
    for (const found of shown) groups.set(groupOf(found.pack), [...(groups.get(groupOf(found.pack)) ?? []), found]);
    const ordered = [...groups.values()].flat();
    this.#tabs = ordered.map((found) => this.#tab(packs, found, progress));
    this.element.replaceChildren(
      ...[...groups].flatMap(([title, members]) => [
        ...(groups.size > 1 ? [h('h2', { role: 'presentation' }, title)] : []),
        ...members.map((found) => this.#tabs[ordered.indexOf(found)]),
      ]),
    );
    this.#open = undefined;
    const index = ordered.findIndex(({ pack }) => pack.id === packId);
    if (ordered.length > 0) this.#select(this.#tabs[Math.max(0, index)], ordered[Math.max(0, index)]);
    this.reveal();
    if (hasFocus) this.focus();
  }

  /** The open pack, not the nearest one: focusing another would open it. */
  focus(): void {
    this.#open?.focus();
  }

  reveal(): void {
    this.#open?.scrollIntoView({ block: 'nearest' });
  }

  /** Up, down and by pages. It goes by number, since the tabs that are scrolled away lie behind other controls. */
  onPress({ code, command, action }: Press): boolean {
    const steps: Record<string, number | undefined> = {
      PageDown: PAGE,
      PageUp: -PAGE,
      next: PAGE,
      previous: -PAGE,
      down: 1,
      up: -1,
    };
    const step = steps[code] ?? steps[command ?? action ?? ''];
    const from = this.#open ? this.#tabs.indexOf(this.#open) : 0;
    if (!this.hasFocus || !step || (step === -1 && from === 0)) return false;
    const to = step === 1 ? (from + 1) % this.#tabs.length : Math.max(0, Math.min(from + step, this.#tabs.length - 1));
    this.#tabs[to].focus({ preventScroll: true });
    this.reveal();
    return true;
  }

  #tab(packs: readonly LibraryPack[], found: Found, progress: Progress): HTMLElement {
    const { pack } = found;
    const winnable = pack.levels.filter(canBeWon);
    const solved = countSolved(progress, winnable);
    const count = h(
      'small',
      { class: solved === winnable.length ? 'complete' : '' },
      t('{solved} of {count} solved', { solved, count: winnable.length }),
    );
    const missing =
      pack.leftOut !== undefined &&
      h('small', { class: 'missing' }, t('{count, number} more cannot be played', { count: pack.leftOut }));
    const bar = h('progress', { value: solved, max: winnable.length, 'aria-hidden': 'true' });
    const distinction = distinctionOf(packs, pack);
    const file = distinction && h('small', { class: 'file' }, distinction);
    const open = (): void => this.#select(tab, found);
    const tab: HTMLElement = button([h('span', {}, pack.name), file, count, missing, bar], open, {
      role: 'tab',
      title: pack.fileName,
      'aria-selected': 'false',
    });
    tab.addEventListener('focus', open);
    return tab;
  }

  #select(tab: HTMLElement, found: Found): void {
    if (tab === this.#open) return;
    this.#open?.setAttribute('aria-selected', 'false');
    this.#open?.removeAttribute('data-first-focus');
    tab.setAttribute('aria-selected', 'true');
    tab.setAttribute('data-first-focus', '');
    this.#open = tab;
    this.#onOpen(found);
  }
}
