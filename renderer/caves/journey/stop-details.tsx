import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { startOf } from '../../../shared/caves/engines.ts';
import { coloursOf } from '../../../shared/caves/level.ts';
import { useApp } from '../../app.ts';
import { isNarrow } from '../../ui/rems.ts';
import type { Entry } from '../levels/navigation.ts';
import { usePackPictures } from '../levels/pack-pictures.ts';
import { entriesOfMarks, MarkIcon, markName, shownMarks } from '../progress/marks.tsx';
import { bestWin, describeWin } from '../progress/records.ts';
import { Thumbnail } from '../view/board-picture.tsx';
import { describeLock, type Standing } from './bonus.ts';
import { Padlock } from './padlock.tsx';

/** The level at a stop of the map: its board, name, marks and best win, or what it takes to open it. */
export function StopDetails({ entry: { pack, level }, standing }: { entry: Entry; standing: Standing }): VNode {
  const { saves, settings } = useApp();
  const { difficulty } = settings.value;
  const progress = saves.get('progress').value;
  const pictures = usePackPictures(pack.theme);
  const board = useMemo(() => startOf(level, { difficulty }).board(), [level, difficulty]);
  const needed = standing.locked.get(level);
  const best = bestWin(progress, level, { difficulty });
  return (
    <div class="card stop-details">
      {pictures && !needed ? (
        <Thumbnail
          pictures={pictures}
          board={board}
          colours={coloursOf(level, settings.value)}
          rems={isNarrow() ? 15 : 8}
        />
      ) : (
        <span class="thumbnail">{needed && <Padlock />}</span>
      )}
      <div>
        <h2>
          <b>{level.number}</b> {level.name}
        </h2>
        {needed ? (
          <p>{describeLock(needed, standing)}</p>
        ) : (
          <ul>
            {entriesOfMarks(shownMarks(progress, level)).map(([mark, earned]) => (
              <li key={mark} class={earned ? '' : 'muted'}>
                <MarkIcon mark={mark} earned={earned} />
                {markName(mark)}
              </li>
            ))}
          </ul>
        )}
        {best && <small class="complete">{describeWin(level, best)}</small>}
      </div>
    </div>
  );
}
