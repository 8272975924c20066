import type { VNode } from 'preact';
import { type HeartlightLevel, isHeartlight } from '../../shared/caves/level.ts';
import type { LibraryPack, ListedPack } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import { type App, useApp } from '../app.ts';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { useLongList } from '../ui/long-list.tsx';
import { Page } from '../ui/page.tsx';
import { say, t } from '../ui/words.ts';
import { LevelThumbnail } from './level-strip.tsx';
import type { Opening } from './workbench.ts';

const THUMBNAIL_REMS = 12;

type Needs = Pick<App, 'packs' | 'unplayablePacks' | 'screens'>;

interface Offer {
  name: string;
  detail: string;
  choose(): void;
}

/** Unsaved work, packs that need mending, the player's own packs, the campaign, and last what was discarded. */
export function choosePack(app: Needs, drafts: Opening[], choose: (source: Opening | ListedPack) => void): void {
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
  app.screens.open(<PackChooser title={t('Open a pack')} offers={offers} />);
}

/** Any level that the game has loaded. */
export function chooseLevel(app: Needs, choose: (level: HeartlightLevel) => void): void {
  const showLevels = (pack: LibraryPack): unknown => app.screens.open(<LevelChooser pack={pack} choose={choose} />);
  const offers = editablePacks(app).map((pack) => offerPack(pack, showLevels));
  app.screens.open(<PackChooser title={t('Borrow a level from…')} offers={offers} />);
}

function editablePacks(app: Needs): LibraryPack[] {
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

function PackChooser({ title, offers }: { title: string; offers: Offer[] }): VNode {
  const hasSets = useApp().packs.value.some(({ levels }) => !isHeartlight(levels[0]));
  return (
    <Dialog title={title} class="question pack-chooser">
      <div class="pack-list">
        {toldApart(offers).map(({ name, detail, choose }) => (
          <CloseButton key={name + detail} title={detail} onClosed={choose}>
            <span>{name}</span>
            <small>{detail}</small>
          </CloseButton>
        ))}
      </div>
      <small>{hasSets && say(message('noEditor'))}</small>
      <div class="buttons">
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}

function LevelChooser({ pack, choose }: { pack: LibraryPack; choose(level: HeartlightLevel): void }): VNode {
  const grid = useLongList(pack.levels.filter(isHeartlight), { rowRems: 9.8, columns: 4 }, (level) => (
    <CloseButton class="level-card" title={level.name} onClosed={() => choose(level)}>
      <LevelThumbnail rows={level.rows} rems={THUMBNAIL_REMS} />
      <span>
        <b>{level.number}</b> {level.name}
      </span>
    </CloseButton>
  ));
  return (
    <Page title={t('Borrow from {name}', { name: pack.name })} class="level-chooser" onPress={grid.onPress}>
      {grid.view}
    </Page>
  );
}
