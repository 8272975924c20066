import '../styles/themes.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../../shared/caves/appearance.ts';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import type { Theme } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import { useApp } from '../app.ts';
import { BoardPicture } from '../caves/view/board-picture.tsx';
import type { Press } from '../input/press.ts';
import { Button } from '../ui/controls.tsx';
import { useLoaded, useOnce } from '../ui/hooks.ts';
import { useLongList } from '../ui/long-list.tsx';
import { Painting } from '../ui/painting.tsx';
import { columnsOf, devicePixelsOf } from '../ui/rems.ts';
import { builtInText, t } from '../ui/words.ts';
import { Tab } from './tab.tsx';
import { exportTheme, keepAsTheme, looseFiles, startTheme } from './theme-making.ts';

const PREVIEW_REMS = 16;
/** Every block, in a scene that is small enough to see them and open enough to show the backdrop. */
const SAMPLE = [
  '..@..      0 ==',
  '.$..          =',
  '...     $      ',
  '.& *  @ ##    !',
  '......>.##.<%%%',
  '%%%.$...###.%%%',
];

function sampleBoard(): Board {
  const whole = boardOfRows(SAMPLE);
  const [columns, rows] = [SAMPLE[0].length, SAMPLE.length];
  const looks = whole.looks.filter((_, at) => at % whole.columns < columns).slice(0, columns * rows);
  return { columns, rows, looks };
}

/** Choosing a theme, and making and sharing one. */
export function ThemesTab(): VNode {
  const app = useApp();
  const { library, theme, themeAssets, chooseTheme } = app;
  const previews = useOnce<Previews>(() => ({ queue: new Queue(), painted: new Map() }));
  // The first stands for each pack's own.
  const choices = [undefined, ...library.value.themes];
  const chosen = themeAssets.themeNamed(theme.value);
  const ofPack = themeAssets.themeNamed(themeAssets.world);
  const count = looseFiles(library.value).length;
  const columns = columnsOf(PREVIEW_REMS - 1, 0);
  const grid = useLongList(choices, { rowRems: 9.1, columns }, (each) => (
    <Button class="theme-card" aria-pressed={each === chosen} onClick={() => chooseTheme(each?.name ?? '')}>
      <Preview key={each?.name} theme={each ?? ofPack} previews={previews} />
      <span>{each?.builtIn ? builtInText(each.name) : (each?.name ?? t('Let each pack choose'))}</span>
    </Button>
  ));

  function onPress(press: Press): boolean {
    const isInLastRow = Math.floor((grid.focused() ?? -1) / columns) === Math.floor((choices.length - 1) / columns);
    return !(press.command === 'down' && isInLastRow) && grid.onPress(press);
  }

  const keep = async (): Promise<unknown> => (await keepAsTheme(app)) && grid.focus(0);
  useLayoutEffect(() => grid.focus(choices.indexOf(chosen)), []);
  return (
    <Tab class="themes" onPress={onPress}>
      {grid.view}
      <div class="buttons">
        <p class="muted">
          {count === 0
            ? t('A folder of pictures in textures is a theme. So is a ZIP dropped here.')
            : t(
                '{count, plural, one {# picture or sound that you added is} other {# pictures and sounds that you added are}} used in every theme.',
                { count },
              )}
        </p>
        {count > 0 && <Button label={t('Keep as a theme')} onClick={keep} />}
        <Button label={t('Start a theme')} onClick={() => startTheme(app, chosen ?? ofPack)} />
        <Button
          label={t('Export as ZIP')}
          data-single-click
          disabled={!chosen && !ofPack && count === 0}
          onClick={() => exportTheme(app, chosen ?? ofPack)}
        />
      </div>
    </Tab>
  );
}

interface Previews {
  /** One at a time, so that what the themes share is decoded once, and a card that has gone costs nothing. */
  queue: Queue;
  /** By the files that each was painted from. */
  painted: Map<string, HTMLCanvasElement>;
}

function Preview({ theme, previews: { queue, painted } }: { theme: Theme | undefined; previews: Previews }): VNode {
  const { themeAssets } = useApp();
  const files = JSON.stringify(themeAssets.assetsIn(theme).textures);
  async function paint(signal: AbortSignal): Promise<HTMLCanvasElement | undefined> {
    if (signal.aborted || painted.has(files)) return painted.get(files);
    const picture = new BoardPicture(await themeAssets.preview(theme), devicePixelsOf(PREVIEW_REMS));
    return painted.set(files, picture.paint(sampleBoard())).get(files);
  }
  const latest = useLoaded((signal) => queue.run(() => paint(signal)), [files]);
  const picture = painted.get(files) ?? latest;
  return (
    <span class="preview">{picture && <Painting class="thumbnail" paint={() => picture} inputs={[picture]} />}</span>
  );
}
