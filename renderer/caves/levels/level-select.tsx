import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { engineOf } from '../../../shared/caves/engines.ts';
import { DIFFICULTIES } from '../../../shared/saves/settings.ts';
import { useApp, useSettings } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { LetterPad } from '../../menus/letter-pad.tsx';
import { Choice, TextInput } from '../../ui/controls.tsx';
import { useAfterRender, useLoaded } from '../../ui/hooks.ts';
import { useLongList } from '../../ui/long-list.tsx';
import { Page } from '../../ui/page.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { PlaySetButton } from '../set-game/play-set-button.tsx';
import { LevelCard } from './level-card.tsx';
import { type Entry, search } from './navigation.ts';
import { inGroups, PackList, stepThroughTabs } from './pack-list.tsx';

const GRID = { rowRems: 9.8, columns: 4 };

export function LevelSelect({ current, play }: { current: Entry | undefined; play(entry: Entry): void }): VNode {
  const { packs, pictures, themeAssets } = useApp();
  const screen = useScreen();
  const setting = useSettings();
  const afterRender = useAfterRender();
  const field = useRef<HTMLInputElement>(null);
  const tabs = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const [packId, setPackId] = useState(current?.pack.id);
  const groups = useMemo(() => inGroups(search(packs.value, query)), [packs.value, query]);
  const found = groups.flatMap(([, members]) => members);
  const open = found.find(({ pack }) => pack.id === packId) ?? found.at(0);
  const theme = open?.pack.theme;
  const loaded = useLoaded(
    async (signal) => {
      const all = await themeAssets.picturesFor(theme);
      if (open && !signal.aborted && screen.isFront) themeAssets.enter(theme);
      return { theme, all };
    },
    [theme, !open, pictures.value],
  );
  const grid = useLongList(open?.levels ?? [], GRID, (level) => (
    <LevelCard
      level={level}
      pictures={loaded?.theme === theme ? loaded?.all : undefined}
      play={() => open && play({ pack: open.pack, level })}
    />
  ));
  // The open one, not the nearest: focusing another would open it.
  const openTab = (): HTMLElement | null | undefined => tabs.current?.querySelector('[aria-selected="true"]');

  useLayoutEffect(() => {
    if (open) setPackId(open.pack.id);
    grid.scrollToTop();
  }, [open?.pack.id, query]);
  useLayoutEffect(() => void openTab()?.scrollIntoView({ block: 'nearest' }), [open]);
  useLayoutEffect(() => {
    if (current) grid.focus(current.pack.levels.findIndex(({ number }) => number === current.level.number));
  }, []);

  function onPress(press: Press): boolean {
    const { code, command, key } = press;
    // Typing anywhere searches, also with a letter that steers elsewhere, such as W.
    if (key && !key.ctrlKey && !key.metaKey && !key.altKey && /^[\p{L}\p{N}]$/u.test(key.key)) {
      setQuery(key.key);
      afterRender(() => field.current?.focus());
      return true;
    }
    if (grid.onPress(press) || stepThroughTabs(tabs.current, press)) return true;
    const isOnTab = document.activeElement === openTab();
    if (code === 'PadY' && field.current) screen.stack.open(<LetterPad field={field.current} />);
    else if (code === 'End') grid.focus(Infinity);
    else if (code === 'Home' || (isOnTab && (command === 'right' || command === 'confirm'))) grid.focus(0);
    else if (command === 'left' && (grid.focused() ?? 1) % GRID.columns === 0) openTab()?.focus();
    else if (command === 'down' && document.activeElement === field.current) openTab()?.focus();
    else if (command === 'up' && isOnTab) field.current?.focus();
    else return false;
    return true;
  }

  function onBack(): void {
    if (query === '') screen.close();
    else {
      setQuery('');
      afterRender(() => openTab()?.focus());
    }
  }

  const difficulties = DIFFICULTIES.slice(0, (open && engineOf(open.levels[0]).difficulties) ?? 0);
  const tools = <small>{t('Paste a friend’s level here to play it')}</small>;
  return (
    <Page title={t('Levels')} class="level-select" tools={tools} takesCodes onPress={onPress} onBack={onBack}>
      <div class="packs">
        <PackList groups={groups} openId={open?.pack.id} onOpen={setPackId} listRef={tabs} />
        <TextInput
          label={t('Find a pack, level or author')}
          placeholder={t('Type to find…')}
          value={query}
          inputRef={field}
          onChange={setQuery}
          onEnter={() => grid.focus(0)}
        />
      </div>
      <div class="levels">
        {grid.view}
        <div class="difficulty">
          {difficulties.length > 0 && (
            <Choice
              label={t('Difficulty')}
              options={difficulties.map((value) => [value, String(value)] as const)}
              {...setting('difficulty')}
            />
          )}
          {open && <PlaySetButton pack={open.pack} />}
        </div>
        <p class="muted" role="status">
          {!open && t('No level is found.')}
        </p>
      </div>
    </Page>
  );
}
