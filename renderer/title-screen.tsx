import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { startOf } from '../shared/caves/engines.ts';
import { boardOfRows } from '../shared/caves/heartlight/engine.ts';
import { coloursOf } from '../shared/caves/level.ts';
import { currentPlayer, presentPlayers } from '../shared/saves/players.ts';
import { type App, useApp } from './app.ts';
import logo from './art/logo.png';
import { BubbleCard } from './bubbles/card.tsx';
import { loadWorldMap } from './caves/journey/open-map.tsx';
import { hasWorlds } from './caves/journey/worlds.ts';
import { LevelSelect } from './caves/levels/level-select.tsx';
import { bookmarkedLevel, bookmarkedPack, captionOf, type Entry, findBookmarked } from './caves/levels/navigation.ts';
import { leftOffIn } from './caves/progress/bookmarking.ts';
import { Manual } from './caves/screens/manual.tsx';
import { continueCave, playCave } from './caves/screens/pack-game.tsx';
import { unfinishedGameIn } from './caves/set-game/resume.ts';
import { Thumbnail } from './caves/view/board-picture.tsx';
import { CustomisePage } from './customise/customise-page.tsx';
import { ProblemCount } from './customise/folders-tab.tsx';
import { SettingsPage } from './menus/settings-page.tsx';
import { PlayersPage } from './players/players-page.tsx';
import { nameOf } from './players/switching.tsx';
import { Button } from './ui/controls.tsx';
import { ScreenFrame, useScreen } from './ui/screen.tsx';
import { t } from './ui/words.ts';

const CARD_REMS = 19.5;

export function TitleScreen(): VNode {
  const app = useApp();
  const { saves, screens } = app;
  const screen = useScreen();
  // Nothing is painted or looked up while a game is in front.
  const isShown = screen.isShown.value;
  const playedLast = useComputed(() => Boolean(saves.get('bubbles').value.playedLast)).value;
  const players = saves.get('players').value;
  const player = currentPlayer(players);

  async function playCaves(): Promise<void> {
    const entry = await findBookmarked(app, leftOffIn(saves));
    if (!screen.isFront) return;
    const withLives = entry && leftOffIn(saves)?.withLives && unfinishedGameIn(app, entry.pack);
    if (withLives) await screen.openOnce(withLives);
    else if (entry) await continueCave(app, entry, leftOffIn(saves));
    else screens.open(<CustomisePage first="folders" />);
  }

  async function loadBubbles(): Promise<VNode> {
    const { BubbleScreen } = await import('./bubbles/bubble-screen.tsx');
    return <BubbleScreen />;
  }

  const loadEditor = async (): Promise<VNode> => (await import('./editor/index.tsx')).createEditor(app);
  const play = (entry: Entry): void => playCave(app, entry);
  const loadMap = hasWorlds(app.packs.value)
    ? async (): Promise<VNode> => loadWorldMap(app, await findBookmarked(app, leftOffIn(saves)), play)
    : undefined;
  const openLevels = (): unknown =>
    screens.open(<LevelSelect current={followBookmarked(app)} play={play} loadMap={loadMap} />);
  const help = (): VNode => <Manual rules={followBookmarked(app)?.level.rules ?? 'dash'} />;
  const who = player.name || presentPlayers(players).length > 1 ? nameOf(player, players) : t('Players');
  const behaviour = { takesCodes: true, help };
  return (
    <ScreenFrame class="title" aria-label={t('Title screen')} windowTitle="Heartbreaker" behaviour={behaviour}>
      <div class="frame">
        <h1>
          <img alt="Heartbreaker" src={logo} />
        </h1>
        <div class="games">
          <Button class="game-card" data-first-focus={!playedLast} onClick={playCaves}>
            {isShown && <CaveCard />}
          </Button>
          <Button class="game-card" data-first-focus={playedLast} onClick={() => screen.openOnce(loadBubbles)}>
            {isShown && <BubbleCard rems={CARD_REMS} />}
          </Button>
        </div>
        <nav class="buttons">
          {loadMap && <Button label={t('World map')} onClick={() => screen.openOnce(loadMap)} />}
          <Button label={t('Levels')} onClick={openLevels} />
          <Button label={t('Editor')} onClick={() => screen.openOnce(loadEditor)} />
          <Button label={t('Settings')} onClick={() => screens.open(<SettingsPage />)} />
          <Button label={t('Make it yours')} onClick={() => screens.open(<CustomisePage />)}>
            <ProblemCount />
          </Button>
          <Button label={t('Help')} onClick={() => screens.openHelp()} />
          <Button label={t('Quit')} onClick={app.quit} />
        </nav>
        <MusicAdvice />
        <Button label={who} class="who" title={t('Players')} onClick={() => screens.open(<PlayersPage />)} />
      </div>
    </ScreenFrame>
  );
}

function followBookmarked({ saves, packs, openPacks }: App): Entry | undefined {
  const leftOff = leftOffIn(saves);
  return bookmarkedLevel(openPacks.follow(bookmarkedPack(packs.value, leftOff)), leftOff);
}

function CaveCard(): VNode {
  const app = useApp();
  const { saves, packs, pictures, settings, themeAssets } = app;
  const leftOff = leftOffIn(saves);
  const entry = followBookmarked(app);
  const board = useMemo(() => (entry ? startOf(entry.level).board() : boardOfRows([])), [entry?.level]);
  useLayoutEffect(() => themeAssets.enter(entry?.pack.theme), [entry?.pack.theme]);
  return (
    <>
      <Thumbnail
        pictures={pictures.value}
        board={board}
        colours={entry && coloursOf(entry.level, settings.value)}
        rems={CARD_REMS}
      />
      <strong>{leftOff ? t('Continue Caves') : t('Play Caves')}</strong>
      <small>
        {entry
          ? `${entry.level.name} · ${captionOf(packs.value, entry)}`
          : packs.value.length === 0 && t('No level could be loaded')}
      </small>
    </>
  );
}

function MusicAdvice(): VNode {
  const { library, keyFor } = useApp();
  const values = { count: library.value.tracks.length, key: keyFor('nextTrack') };
  return (
    <p class="muted">
      {values.count === 0
        ? t('Drop a photo on this window to be the hero. Music and levels work too.')
        : t('{count, plural, one {# track} other {# tracks}} of your music, shuffled. {key} plays the next.', values)}
    </p>
  );
}
