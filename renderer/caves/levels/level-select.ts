import { engineOf, startOf } from '../../../shared/caves/engines.ts';
import { canBeWon } from '../../../shared/caves/level.ts';
import { DIFFICULTIES } from '../../../shared/saves/settings.ts';
import type { App } from '../../app.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import type { Press } from '../../input/press.ts';
import { choice } from '../../ui/controls.ts';
import { button, h, setChildren } from '../../ui/dom.ts';
import { LetterPad } from '../../ui/letter-pad.ts';
import { LongList } from '../../ui/long-list.ts';
import { Page } from '../../ui/page.ts';
import { textField } from '../../ui/text-field.ts';
import { t } from '../../ui/words.ts';
import { earnedNames, marksOf, marksRow } from '../progress/marks.ts';
import { bestWin, countSolved, describeWin } from '../progress/records.ts';
import { drawThumbnail } from '../view/board-picture.ts';
import { type Entry, type Found, search } from './navigation.ts';
import { PackList } from './pack-list.ts';

const THUMBNAIL_REMS = 9;
const ROW_REMS = 9.8;
const COLUMNS = 4;

export class LevelSelect extends Page {
  override readonly takesCodes = true;
  readonly #search = textField('input', t('Find a pack, level or author'), () => this.#refresh()).element;
  readonly #packList = new PackList((found) => this.#showPack(found));
  readonly #grid = new LongList(ROW_REMS, COLUMNS);
  readonly #nothingFound = h('p', { class: 'muted', role: 'status' });
  readonly #difficulty = h('div', { class: 'difficulty' });
  readonly #play: (entry: Entry) => void;
  #current?: Entry;
  /** By its place, since the cards may be made anew while another screen is in front. */
  #cardLeft?: number;
  #packId?: string;
  #pictures?: Pictures;

  constructor(app: App, current: Entry | undefined, play: (entry: Entry) => void) {
    super(app, t('Levels'), 'level-select');
    this.tools.append(h('small', {}, t('Paste a friend’s level here to play it')));
    this.#play = play;
    this.#current = current;
    this.#packId = current?.pack.id;
    this.#search.placeholder = t('Type to find…');
    this.#search.addEventListener('keydown', (key) => {
      if ((key as KeyboardEvent).key === 'Enter') this.#grid.focus(0);
    });
    this.body.append(
      h('div', { class: 'packs' }, this.#packList.element, this.#search),
      h('div', { class: 'levels' }, this.#grid.element, this.#difficulty, this.#nothingFound),
    );
    app.packs.follow(() => this.#refresh(), this.lifetime);
    app.pictures.onChange((pictures) => {
      // Entering the open pack's world changes nothing here, and must not take a card from under a click.
      const shown = new Set(Object.values(this.#pictures ?? {}));
      if (Object.values(pictures).some((frames) => !shown.has(frames))) this.#refresh();
    }, this.lifetime);
  }

  override onFront(): void {
    const current = this.#current;
    if (current) this.#grid.focus(current.pack.levels.findIndex(({ number }) => number === current.level.number));
    else if (this.#cardLeft !== undefined) this.#grid.focus(this.#cardLeft);
    this.#packList.reveal();
    this.#current = undefined;
  }

  override onLeaveFront(): void {
    this.#cardLeft = this.#grid.focused;
  }

  override onPress(press: Press): boolean {
    if (this.#type(press) || this.#grid.onPress(press) || this.#packList.onPress(press)) return true;
    const { code, command } = press;
    const focused = this.#grid.focused;
    const { hasFocus } = this.#packList;
    const isSearching = document.activeElement === this.#search;
    if (code === 'PadY') this.app.screens.open(new LetterPad(this.app, this.#search));
    else if (code === 'End') this.#grid.focus(Number.POSITIVE_INFINITY);
    else if (code === 'Home' || (hasFocus && (command === 'right' || command === 'confirm'))) this.#grid.focus(0);
    else if (command === 'left' && focused !== undefined && focused % COLUMNS === 0) this.#packList.focus();
    else if (command === 'down' && isSearching) this.#packList.focus();
    else if (command === 'up' && hasFocus) this.#search.focus();
    else return false;
    return true;
  }

  override onBack(): void {
    if (this.#search.value === '') {
      super.onBack();
      return;
    }
    this.#search.value = '';
    this.#refresh();
    this.#packList.focus();
  }

  /** Typing anywhere searches, also with a letter that steers elsewhere, such as W. */
  #type({ key }: Press): boolean {
    if (!key || key.ctrlKey || key.metaKey || key.altKey || !/^[\p{L}\p{N}]$/u.test(key.key)) return false;
    this.#search.value = key.key;
    this.#search.focus();
    this.#refresh();
    return true;
  }

  #refresh(): void {
    const packs = this.app.packs.value;
    const found = search(packs, this.#search.value);
    this.#nothingFound.textContent = found.length > 0 ? '' : t('No level is found.');
    this.#packList.show(packs, found, this.app.saves.get('progress').value, this.#packId);
    if (found.length > 0) return;
    this.#difficulty.replaceChildren();
    this.#grid.show(0, () => h('div'));
  }

  #showPack({ pack, levels }: Found): void {
    const { themeAssets, screens } = this.app;
    const look = themeAssets.picturesFor(pack.theme);
    void look.then((pictures) => {
      if (this.#packId !== pack.id) return;
      this.#pictures = pictures;
      if (screens.front === this) themeAssets.enter(pack.theme);
    });
    const showCards = (): void =>
      this.#grid.show(levels.length, (index) => this.#card({ pack, level: levels[index] }, look));
    if (pack.id !== this.#packId) this.#grid.element.scrollTop = 0;
    this.#packId = pack.id;
    const { difficulties = 0 } = engineOf(levels[0]);
    const control = choice(
      t('Difficulty'),
      DIFFICULTIES.slice(0, difficulties).map((value) => [value, String(value)] as const),
      (difficulty) => {
        this.app.saves.change('settings', { difficulty });
        control.show(difficulty);
        showCards();
      },
    );
    control.show(this.app.settings.value.difficulty);
    const hadFocus = this.#difficulty.contains(document.activeElement);
    setChildren(this.#difficulty, difficulties > 0 && control.element);
    if (hadFocus) this.#difficulty.querySelector<HTMLElement>('[aria-checked="true"]')?.focus();
    showCards();
  }

  #card(entry: Entry, look: Promise<Pictures>): HTMLElement {
    const { level } = entry;
    const { difficulty } = this.app.settings.value;
    const blank = h('span', { class: 'thumbnail' });
    void look.then(
      (pictures) =>
        this.element.contains(blank) &&
        blank.replaceWith(drawThumbnail(pictures, startOf(level, { difficulty }).board(), THUMBNAIL_REMS)),
    );
    const progress = this.app.saves.get('progress').value;
    const best = bestWin(progress, level, { difficulty });
    const isSolved = countSolved(progress, [level]) > 0;
    const marks = isSolved ? marksOf(progress, level) : {};
    const caption = best ? describeWin(level, best) : canBeWon(level) ? level.author : t('Only for looking round');
    // The label starts with all that the card shows, so that it can be chosen by voice.
    const values = { number: level.number, name: caption ? `${level.name}, ${caption}` : level.name };
    let label = t('{number}. {name}, not solved', values);
    if (!canBeWon(level)) label = `${values.number}. ${values.name}`;
    else if (best) label = t('{number}. {name}. Marks: {marks}', { ...values, marks: earnedNames(marks) });
    else if (isSolved)
      label = t('{number}. {name}, solved in another difficulty. Marks: {marks}', {
        ...values,
        marks: earnedNames(marks),
      });
    return button(
      [
        blank,
        isSolved && marksRow(marks),
        h('span', {}, h('b', {}, String(level.number)), ' ', level.name),
        ' ',
        h('small', { class: best ? 'complete record' : '' }, caption),
      ],
      () => this.#play(entry),
      {
        class: 'level-card',
        title: level.name,
        'aria-label': label,
      },
    );
  }
}
