import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { startOf } from '../../../shared/caves/engines.ts';
import { canBeWon, type PackLevel } from '../../../shared/caves/level.ts';
import { useApp } from '../../app.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { Button } from '../../ui/controls.tsx';
import { t } from '../../ui/words.ts';
import { earnedNames, entriesOfMarks, MarkIcon, marksOf } from '../progress/marks.tsx';
import { bestWin, countSolved, describeWin } from '../progress/records.ts';
import { Thumbnail } from '../view/board-picture.tsx';

const THUMBNAIL_REMS = 9;

/** `pictures` is undefined while they load. */
export function LevelCard({
  level,
  pictures,
  play,
}: {
  level: PackLevel;
  pictures: Pictures | undefined;
  play(): void;
}): VNode {
  const { saves, settings } = useApp();
  const { difficulty } = settings.value;
  const board = useMemo(() => pictures && startOf(level, { difficulty }).board(), [level, difficulty, !pictures]);
  const progress = saves.get('progress').value;
  const best = bestWin(progress, level, { difficulty });
  const isSolved = countSolved(progress, [level]) > 0;
  const marks = isSolved ? marksOf(progress, level) : {};
  const caption = best ? describeWin(level, best) : canBeWon(level) ? level.author : t('Only for looking round');
  // The label starts with all that the card shows, so that it can be chosen by voice.
  const values = {
    number: level.number,
    name: caption ? `${level.name}, ${caption}` : level.name,
    marks: earnedNames(marks),
  };
  let label = t('{number}. {name}, not solved', values);
  if (!canBeWon(level)) label = `${values.number}. ${values.name}`;
  else if (best) label = t('{number}. {name}. Marks: {marks}', values);
  else if (isSolved) label = t('{number}. {name}, solved in another difficulty. Marks: {marks}', values);
  return (
    <Button class="level-card" title={level.name} aria-label={label} onClick={play}>
      {pictures && board ? (
        <Thumbnail pictures={pictures} board={board} rems={THUMBNAIL_REMS} />
      ) : (
        <span class="thumbnail" />
      )}
      {isSolved && (
        <span class="marks" title={values.marks}>
          {entriesOfMarks(marks).map(([mark, earned]) => (
            <MarkIcon key={mark} mark={mark} earned={earned} />
          ))}
        </span>
      )}
      <span>
        <b>{level.number}</b> {level.name}
      </span>{' '}
      <small class={best ? 'complete record' : ''}>{caption}</small>
    </Button>
  );
}
