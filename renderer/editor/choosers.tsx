import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allEditors, editorOfFile } from '../../shared/caves/editing/editors.ts';
import type { EditedLevel, EditedPack, LevelEditor } from '../../shared/caves/editing/level-editor.ts';
import { type ListedPack, type PackEntry, pathOfPack } from '../../shared/library.ts';
import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { TextInput } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { useOnce } from '../ui/hooks.ts';
import { useLongList } from '../ui/long-list.tsx';
import { Page } from '../ui/page.tsx';
import { columnsOf } from '../ui/rems.ts';
import { searchable } from '../ui/searchable.ts';
import { t } from '../ui/words.ts';
import { LevelThumbnail } from './level-strip.tsx';
import { type PackSource, readOrWarn } from './opening.ts';
import type { Opening } from './workbench.ts';

const THUMBNAIL_REMS = 12;
const ROW_REMS = 3.3;
const MOST_ROWS = 6;

type Needs = PackSource & Pick<App, 'screens' | 'notices'>;

interface Offer {
  name: string;
  detail: string;
  choose(): void;
}

/** Unsaved work, packs that need mending, the player's own packs, the campaign, collections, and last what was discarded. */
export function choosePack(app: Needs, drafts: Opening[], choose: (source: Opening | ListedPack) => void): void {
  const offerDraft = (draft: Opening): Offer => ({
    name: draft.pack.name,
    detail: describeDraft(draft),
    choose: () => choose(draft),
  });
  const discarded = drafts.filter((draft) => draft.discardedAt);
  const rankOf = ({ folder, campaign }: PackEntry): number => (folder ? 2 : Number(campaign));
  const packs = app.packs.value.toSorted((a, b) => rankOf(a) - rankOf(b));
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

/** Any level of this kind that the game has loaded. */
export function chooseLevel(app: Needs, editor: LevelEditor, choose: (level: EditedLevel) => void): void {
  async function showLevels(listed: PackEntry): Promise<void> {
    await app.screens.front?.openOnce(async () => {
      const opening = await readOrWarn(app, listed);
      return opening && <LevelChooser pack={{ ...opening.pack, name: listed.name }} choose={choose} />;
    });
  }
  const packs = app.packs.value.filter(({ fileName }) => editorOfFile(fileName) === editor);
  const offers = packs.map((pack) => offerPack(pack, showLevels));
  app.screens.open(<PackChooser title={t('Borrow a level from…')} offers={offers} />);
}

export function chooseKind({ screens }: Needs, choose: (editor: LevelEditor) => void): void {
  screens.open(
    <Dialog title={t('Start a new pack')} class="question pack-chooser kinds">
      <div class="pack-list">
        {allEditors().map((editor) => (
          <CloseButton key={editor.title} onClosed={() => choose(editor)}>
            <span>{t(editor.title)}</span>
            <small>{t(editor.about)}</small>
          </CloseButton>
        ))}
      </div>
      <div class="buttons">
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>,
  );
}

function offerPack(pack: PackEntry, choose: (pack: PackEntry) => void): Offer {
  const values = { file: pathOfPack(pack), count: pack.count };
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
  const [search, setSearch] = useState('');
  const all = useOnce(() =>
    toldApart(offers).map((offer) => ({ ...offer, text: searchable(`${offer.name} ${offer.detail}`) })),
  );
  const words = searchable(search).split(' ');
  const found = all.filter(({ text }) => words.every((word) => text.includes(word)));
  const list = useLongList(found, { rowRems: ROW_REMS }, ({ name, detail, choose }) => (
    <CloseButton title={detail} data-first-focus onClosed={choose}>
      <span>{name}</span>
      <small>{detail}</small>
    </CloseButton>
  ));
  function onSearch(text: string): void {
    setSearch(text);
    list.scrollToTop();
  }
  const onPress = (press: Press): boolean =>
    !(press.command === 'down' && list.focused() === found.length - 1) && list.onPress(press);
  return (
    <Dialog title={title} class="question pack-chooser" onPress={onPress}>
      {offers.length > MOST_ROWS && (
        <TextInput
          label={t('Search')}
          placeholder={t('Search')}
          value={search}
          onChange={onSearch}
          onEnter={() => list.focus(0)}
        />
      )}
      <div class="pack-list" style={{ height: `${Math.min(offers.length, MOST_ROWS) * ROW_REMS + 0.7}rem` }}>
        {list.view}
      </div>
      <div class="buttons">
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}

function LevelChooser({ pack, choose }: { pack: EditedPack; choose(level: EditedLevel): void }): VNode {
  const numbered = pack.levels.map((level, index) => ({ level, number: index + 1 }));
  const grid = useLongList(numbered, { rowRems: 9.8, columns: columnsOf(12, 2) }, ({ level, number }) => (
    <CloseButton class="level-card" title={level.name} onClosed={() => choose(level)}>
      <LevelThumbnail level={level} rems={THUMBNAIL_REMS} />
      <span>
        <b>{number}</b> {level.name}
      </span>
    </CloseButton>
  ));
  return (
    <Page title={t('Borrow from {name}', { name: pack.name })} class="level-chooser" onPress={grid.onPress}>
      {grid.view}
    </Page>
  );
}
