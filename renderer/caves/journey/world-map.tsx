import '../../styles/world-map.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LibraryPack } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import { isHeading, type Press } from '../../input/press.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { Button } from '../../ui/controls.tsx';
import { BackButton, Page } from '../../ui/page.tsx';
import { pixelsOf } from '../../ui/rems.ts';
import { ScreenFrame, useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { LevelSelect } from '../levels/level-select.tsx';
import type { Entry } from '../levels/navigation.ts';
import { countSolved } from '../progress/records.ts';
import { describeLock, describeNextBonus, describeTally, type Standing } from './bonus.ts';
import { Emblem } from './island-picture.tsx';
import { IslandView } from './island-view.tsx';
import { Lantern, piecesFound } from './lantern.tsx';
import { usePanning } from './panning.ts';
import { StopDetails } from './stop-details.tsx';
import { type Island, idOfStop, islandsOf, type Stop, stopTowards } from './stops.ts';
import { useCampaign } from './use-campaign.ts';

interface Props {
  /** Where the hero starts, if it is on the map. */
  current: Entry | undefined;
  play(entry: Entry): void;
}

const WORLD_STEPS: Record<string, number | undefined> = { PageDown: 1, PageUp: -1, next: 1, previous: -1 };

export function WorldMap({ firstPacks, ...props }: Props & { firstPacks: LibraryPack[] }): VNode {
  const campaign = useCampaign(true, firstPacks);
  const islands = useMemo(() => islandsOf(campaign?.packs ?? []), [campaign?.packs]);
  const screen = useScreen();
  // Its packs have just been removed.
  useLayoutEffect(() => void (islands.length === 0 && queueMicrotask(() => screen.close())), [islands]);
  if (!campaign || islands.length === 0) return <Page title={t('World map')} />;
  return <Islands islands={islands} standing={campaign.standing} {...props} />;
}

function Islands({ islands, standing, current, play }: Props & { islands: Island[]; standing: Standing }): VNode {
  const { saves, packs, screens, notices, themeAssets, reducedMotion } = useApp();
  const screen = useScreen();
  const progress = saves.get('progress').value;
  const strip = useRef<HTMLDivElement>(null);
  const stops = useMemo(() => islands.flatMap((island) => island.stops), [islands]);
  const firstUnsolved = (among: Stop[]): Stop => among.find(({ level }) => !countSolved(progress, [level])) ?? among[0];
  const [selectedId, select] = useState(current && idOfStop(current));
  const [hoveredId, hover] = useState<string>();
  const selected = stops.find(({ id }) => id === selectedId) ?? firstUnsolved(stops);
  const [inSight, setInSight] = useState(selected.island);
  const buttonOf = ({ id }: Stop): HTMLElement | null | undefined =>
    strip.current?.querySelector(`[data-stop="${CSS.escape(id)}"]`);

  /** Centres the stop's island, or in a window too narrow for that, the stop. */
  function bringIntoSight(stop: Stop, behavior: ScrollBehavior): void {
    const button = buttonOf(stop);
    const boxes = [button?.parentElement, button].map((element) => element?.getBoundingClientRect());
    const box = boxes.find((each) => each && each.width <= innerWidth);
    if (box)
      strip.current?.scrollTo({ left: strip.current.scrollLeft + box.left + (box.width - innerWidth) / 2, behavior });
  }

  function goTo(stop: Stop): void {
    hover(undefined);
    buttonOf(stop)?.focus({ preventScroll: true });
    bringIntoSight(stop, reducedMotion.value ? 'instant' : 'smooth');
  }

  function choose(stop: Stop): void {
    const { pack, level } = stop;
    const needed = standing.locked.get(level);
    if (needed) notices.tell('locked', level.name, describeLock(needed, standing));
    else play({ pack, level });
  }

  function onPress({ code, command, action }: Press): boolean {
    const worlds = WORLD_STEPS[code] ?? WORLD_STEPS[action ?? ''];
    let stop: Stop | undefined;
    if (worlds) stop = firstUnsolved(islands[selected.island + worlds]?.stops ?? [selected]);
    else if (code === 'Home' || code === 'End') stop = stops.at(code === 'Home' ? 0 : -1);
    else if (isHeading(command)) {
      // The hero's stop, since `selected` is a frame behind a quick run of presses.
      const from = stops.find(({ id }) => id === (document.activeElement as HTMLElement).dataset.stop);
      stop = from && stopTowards(stops, from, command);
    }
    if (stop) goTo(stop);
    return stop !== undefined;
  }

  useLayoutEffect(() => bringIntoSight(selected, 'instant'), [pixelsOf(1), innerWidth, innerHeight, islands.length]);
  useLayoutEffect(
    () => void (screen.isShown.value && themeAssets.enter(selected.pack.theme)),
    [selected.pack.theme, screen.isShown.value],
  );

  const openList = (): unknown => screens.open(<LevelSelect current={selected} play={play} />);
  return (
    <ScreenFrame class="world-map" aria-label={t('World map')} behaviour={{ onPress, takesCodes: true }}>
      <div
        class="strip"
        ref={strip}
        {...usePanning()}
        onScroll={({ currentTarget: { scrollLeft, scrollWidth } }) =>
          setInSight(Math.floor(((scrollLeft + innerWidth / 2) / scrollWidth) * islands.length))
        }
      >
        <div class="worlds">
          {islands.map((island, index) => (
            <IslandView
              key={island.stops[0].id}
              island={island}
              standing={standing}
              selected={selected}
              isNear={Math.abs(index - inSight) <= Math.ceil(innerWidth / innerHeight / 2)}
              onFocus={({ id }) => select(id)}
              onHover={(stop) => hover(stop?.id)}
              onChoose={choose}
            />
          ))}
          <div
            class="walker"
            style={{ '--island': selected.island - (islands.length - 1) / 2, '--x': selected.x, '--y': selected.y }}
          >
            <TextureIcon name="Player" />
          </div>
        </div>
      </div>
      <header>
        <div class="card total">
          <Lantern found={piecesFound(progress, packs.value)} />
          <div>
            <h1>{describeTally(standing)}</h1>
            <small>{describeNextBonus(standing)}</small>
          </div>
        </div>
        <Button label={t('Levels')} onClick={openList} />
        <BackButton />
      </header>
      <footer>
        <StopDetails entry={stops.find(({ id }) => id === hoveredId) ?? selected} standing={standing} />
        <nav class="card" aria-label={t('Worlds')}>
          {islands
            .filter(({ pack, stops }) => stops[0].level === pack.levels[0])
            .map(({ world, pack }) => (
              <Button
                key={pack.id}
                title={pack.name}
                aria-label={pack.name}
                aria-current={pack === selected.pack}
                onClick={() => goTo(firstUnsolved(stops.filter((stop) => stop.pack === pack)))}
              >
                <Emblem world={world} />
                <progress value={countSolved(progress, pack.levels)} max={pack.levels.length} aria-hidden="true" />
              </Button>
            ))}
        </nav>
      </footer>
    </ScreenFrame>
  );
}
