import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { type HeartlightLevel, isHeartlight } from '../../shared/caves/level.ts';
import type { LibraryPack, ListedPack } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { drawThumbnail } from '../caves/view/board-picture.ts';
import type { Press } from '../input/press.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import { LongList } from '../ui/long-list.ts';
import { Page } from '../ui/page.ts';
import { say, t } from '../ui/words.ts';
import type { Opening } from './workbench.ts';

const THUMBNAIL_REMS = 12;

interface Offer {
  name: string;
  detail: string;
  choose(): void;
}

/** Unsaved work, packs that need mending, the player's own packs, the campaign, and last what was discarded. */
export function choosePack(app: App, drafts: Opening[], choose: (source: Opening | ListedPack) => void): void {
  const offerDraft = (draft: Opening): Offer => ({
    name: draft.pack.name,
    detail: describeDraft(draft),
    choose: () => choose(draft),
  });
  const discarded = drafts.filter((draft) => draft.discardedAt);
  const packs = editablePacks(app).toSorted((a, b) => Number(a.campaign) - Number(b.campaign));
  const offers = [
    ...drafts.filter((draft) => !draft.discardedAt).map(offerDraft),
    ...app.unplayablePacks.value.map((pack) => ({
      name: pack.name,
      detail: t('{file} · not playable yet', { file: pack.fileName }),
      choose: () => choose(pack),
    })),
    ...packs.map((pack) => offerPack(pack, choose)),
    ...discarded.sort((a, b) => Number(b.discardedAt) - Number(a.discardedAt)).map(offerDraft),
  ];
  app.screens.open(new PackList(app, t('Open a pack'), offers));
}

/** Any level that the game has loaded. */
export function chooseLevel(app: App, choose: (level: HeartlightLevel) => void): void {
  const showLevels = (pack: LibraryPack): void => app.screens.open(new LevelList(app, pack, choose));
  const offers = editablePacks(app).map((pack) => offerPack(pack, showLevels));
  app.screens.open(new PackList(app, t('Borrow a level from…'), offers));
}

function editablePacks(app: App): LibraryPack[] {
  return app.packs.value.filter(({ levels }) => isHeartlight(levels[0]));
}

function offerPack(pack: LibraryPack, choose: (pack: LibraryPack) => void): Offer {
  const values = { file: pack.fileName, count: pack.levels.length };
  const detail = t('{file} · {count, plural, one {# level} other {# levels}}', values);
  return { name: pack.name, detail, choose: () => choose(pack) };
}

function describeDraft({ pack, discardedAt: when }: Opening): string {
  const count = pack.levels.length;
  if (!when) return t('Unsaved work · {count, plural, one {# level} other {# levels}}', { count });
  return t(
    'Discarded on {when, date, medium} at {when, time, short} · {count, plural, one {# level} other {# levels}}',
    {
      when,
      count,
    },
  );
}

/** File names tell most packs apart. Those that share even that are numbered. */
function toldApart(offers: Offer[]): Offer[] {
  const seen = new Map<string, number>();
  return offers.map((offer) => {
    const face = `${offer.name}\n${offer.detail}`;
    const number = (seen.get(face) ?? 0) + 1;
    seen.set(face, number);
    return number === 1 ? offer : { ...offer, name: t('{name} ({number})', { name: offer.name, number }) };
  });
}

class PackList extends Dialog {
  constructor(app: App, title: string, offers: Offer[]) {
    super(app, title, 'question pack-chooser');
    const buttons = toldApart(offers).map(({ name, detail, choose }) =>
      this.exit([h('span', {}, name), h('small', {}, detail)], choose, { title: detail }),
    );
    this.panel.append(
      h('div', { class: 'pack-list' }, ...buttons),
      h('small', {}, editablePacks(app).length < app.packs.value.length && say(message('noEditor'))),
      h('div', { class: 'buttons' }, this.exit(t('Cancel'))),
    );
  }
}

class LevelList extends Page {
  readonly #grid = new LongList(9.8, 4);

  constructor(app: App, pack: LibraryPack, choose: (level: HeartlightLevel) => void) {
    super(app, t('Borrow from {name}', { name: pack.name }), 'level-chooser');
    const levels = pack.levels.filter(isHeartlight);
    this.body.append(this.#grid.element);
    this.#grid.show(levels.length, (index) => {
      const level = levels[index];
      const face = [
        drawThumbnail(app.pictures.value, boardOfRows(level.rows), THUMBNAIL_REMS),
        h('span', {}, h('b', {}, String(level.number)), ' ', level.name),
      ];
      const take = (): void => {
        this.close();
        choose(level);
      };
      return button(face, take, { class: 'level-card', title: level.name });
    });
  }

  override onPress(press: Press): boolean {
    return this.#grid.onPress(press);
  }
}
