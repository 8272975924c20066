import { boardOfRows } from '../../shared/caves/heartlight.ts';
import type { Level } from '../../shared/caves/level.ts';
import type { LibraryPack, ListedPack } from '../../shared/library.ts';
import type { App } from '../app.ts';
import { LevelGrid } from '../caves/level-grid.ts';
import { drawThumbnail } from '../caves/view/board-picture.ts';
import type { Press } from '../input/press.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';
import { plural } from '../ui/words.ts';
import type { Opening } from './workbench.ts';

const THUMBNAIL_REMS = 12;

interface Offer {
  name: string;
  detail: string;
  choose(): void;
}

/** The drafts, then the packs that need mending, then the player's own packs, then the campaign. */
export function choosePack(app: App, drafts: Opening[], choose: (source: Opening | ListedPack) => void): void {
  const offers = drafts.map((draft) => ({
    name: draft.pack.name,
    detail: 'Unsaved work',
    choose: () => choose(draft),
  }));
  const toMend = app.unplayablePacks.value.map((pack) => ({
    name: pack.name,
    detail: `${pack.fileName} · not playable yet`,
    choose: () => choose(pack),
  }));
  const packs = app.packs.value.toSorted((a, b) => Number(a.campaign) - Number(b.campaign));
  app.screens.open(new PackList(app, 'Open a pack', [...offers, ...toMend, ...offersOf(packs, choose)]));
}

/** Any level that the game has loaded. */
export function chooseLevel(app: App, choose: (level: Level) => void): void {
  const offers = offersOf(app.packs.value, (pack) => app.screens.open(new LevelList(app, pack, choose)));
  app.screens.open(new PackList(app, 'Borrow a level from…', offers));
}

function offersOf(packs: LibraryPack[], choose: (pack: LibraryPack) => void): Offer[] {
  return packs.map((pack) => ({
    name: pack.name,
    detail: `${pack.fileName} · ${plural(pack.levels.length, 'level')}`,
    choose: () => choose(pack),
  }));
}

class PackList extends Dialog {
  constructor(app: App, title: string, offers: Offer[]) {
    super(app, title, 'question pack-chooser');
    const buttons = offers.map(({ name, detail, choose }) =>
      this.exit([h('span', {}, name), h('small', {}, detail)], choose),
    );
    this.panel.append(
      h('div', { class: 'pack-list' }, ...buttons),
      h('div', { class: 'buttons' }, this.exit('Cancel')),
    );
  }
}

class LevelList extends Page {
  readonly #grid = new LevelGrid();

  constructor(app: App, { name, levels }: LibraryPack, choose: (level: Level) => void) {
    super(app, `Borrow from ${name}`, 'level-chooser');
    this.body.append(this.#grid.element);
    this.#grid.show(levels.length, (index) => {
      const level = levels[index];
      const face = [
        drawThumbnail(app.pictures.value, boardOfRows(level.rows), THUMBNAIL_REMS),
        h('span', {}, h('b', {}, String(level.number)), level.name),
      ];
      const take = (): void => {
        this.close();
        choose(level);
      };
      return button(face, take, { class: 'level-card', title: level.name });
    });
  }

  override onPress({ command }: Press): boolean {
    return (command === 'up' || command === 'down') && this.#grid.moveByRows(command === 'up' ? -1 : 1);
  }
}
