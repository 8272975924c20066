import { startOf } from '../../shared/caves/engines.ts';
import type { LibraryPack } from '../../shared/library.ts';
import type { App } from '../app.ts';
import type { Pictures } from '../graphics/pictures.ts';
import type { Press } from '../input/press.ts';
import { button, h } from '../ui/dom.ts';
import { LongList } from '../ui/long-list.ts';
import { Page } from '../ui/page.ts';
import { t } from '../ui/words.ts';
import { earnedNames, marksOf, marksRow } from './marks.ts';
import { distinctionOf, type Entry } from './navigation.ts';
import { bestWin, countSolved, describeWin } from './records.ts';
import { drawThumbnail } from './view/board-picture.ts';

const THUMBNAIL_REMS = 9;
const ROW_REMS = 9.8;
const COLUMNS = 4;

export class LevelSelect extends Page {
  override readonly takesCodes = true;
  readonly #packList = h('div', {
    class: 'pack-list',
    role: 'tablist',
    'aria-label': t('Packs'),
    'aria-orientation': 'vertical',
  });
  readonly #grid = new LongList(ROW_REMS, COLUMNS);
  readonly #play: (entry: Entry) => void;
  #current?: Entry;
  #packId?: string;
  #pictures?: Pictures;

  constructor(app: App, current: Entry | undefined, play: (entry: Entry) => void) {
    super(app, t('Levels'), 'level-select');
    this.tools.append(h('small', {}, t('Paste a friend’s level here to play it')));
    this.#play = play;
    this.#current = current;
    this.#packId = current?.pack.id;
    this.body.append(this.#packList, this.#grid.element);
    app.packs.follow(() => this.#refresh(), this.lifetime);
    app.pictures.onChange((pictures) => {
      // Entering the open pack's world changes nothing here, and must not take a card from under a click.
      const shown = new Set(Object.values(this.#pictures ?? {}));
      if (Object.values(pictures).some((frames) => !shown.has(frames))) this.#refresh();
    }, this.lifetime);
  }

  override onFront(): void {
    if (this.#current) this.#grid.focus(this.#current.pack.levels.indexOf(this.#current.level));
    this.#packList.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
    this.#current = undefined;
  }

  override onPress(press: Press): boolean {
    if (this.#grid.onPress(press)) return true;
    const { code, command } = press;
    const focused = this.#grid.focused;
    const inPackList = this.#packList.contains(document.activeElement);
    if (code === 'End') this.#grid.focus(Number.POSITIVE_INFINITY);
    else if (code === 'Home' || (inPackList && (command === 'right' || command === 'confirm'))) this.#grid.focus(0);
    else if (command === 'left' && focused !== undefined && focused % COLUMNS === 0) this.#focusPack();
    else return false;
    return true;
  }

  /** The open pack, not the nearest one: focusing another would open it. */
  #focusPack(): void {
    this.#packList.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
  }

  #refresh(): void {
    const packs = this.app.packs.value;
    const progress = this.app.saves.get('progress').value;
    const inPackList = this.#packList.contains(document.activeElement);
    const tabs = packs.map((pack) => {
      const solved = countSolved(progress, pack.levels);
      const count = h(
        'small',
        { class: solved === pack.levels.length ? 'complete' : '' },
        t('{solved} of {count} solved', { solved, count: pack.levels.length }),
      );
      const distinction = distinctionOf(packs, pack);
      const file = distinction && h('small', { class: 'file' }, distinction);
      const open = (): void => {
        if (pack.id !== this.#packId) this.#grid.element.scrollTop = 0;
        if (tab.getAttribute('aria-selected') !== 'true') this.#showPack(pack, tab);
      };
      const tab: HTMLElement = button([h('span', {}, pack.name), file, count], open, {
        role: 'tab',
        title: pack.fileName,
      });
      tab.addEventListener('focus', open);
      return tab;
    });
    this.#packList.replaceChildren(...tabs);
    const index = Math.max(
      0,
      packs.findIndex(({ id }) => id === this.#packId),
    );
    if (packs[index]) this.#showPack(packs[index], tabs[index]);
    if (inPackList) this.#focusPack();
  }

  #showPack(pack: LibraryPack, tab: HTMLElement): void {
    this.#packId = pack.id;
    for (const other of this.#packList.children) other.setAttribute('aria-selected', String(other === tab));
    const { looks, screens } = this.app;
    const look = looks.picturesFor(pack.theme);
    void look.then((pictures) => {
      if (this.#packId !== pack.id) return;
      this.#pictures = pictures;
      if (screens.front === this) looks.enter(pack.theme);
    });
    this.#grid.show(pack.levels.length, (index) => this.#card({ pack, level: pack.levels[index] }, look));
  }

  #card(entry: Entry, look: Promise<Pictures>): HTMLElement {
    const { level } = entry;
    const blank = h('span', { class: 'thumbnail' });
    void look.then(
      (pictures) =>
        blank.isConnected && blank.replaceWith(drawThumbnail(pictures, startOf(level).board(), THUMBNAIL_REMS)),
    );
    const { number, name } = level;
    const best = bestWin(this.app.saves.get('progress').value, level);
    const marks = best ? marksOf(this.app.saves.get('progress').value, level) : {};
    const record = best && describeWin(level, best);
    return button(
      [
        blank,
        best && marksRow(marks),
        h('span', {}, h('b', {}, String(level.number)), level.name),
        h('small', { class: best ? 'complete record' : '' }, record ?? level.author),
      ],
      () => this.#play(entry),
      {
        class: 'level-card',
        title: level.name,
        'aria-label': record
          ? t('{number}. {name}, solved in {record}. Marks: {marks}', {
              number,
              name,
              record,
              marks: earnedNames(marks),
            })
          : t('{number}. {name}, not solved', { number, name }),
      },
    );
  }
}
