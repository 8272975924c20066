import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { startOf } from '../../../shared/caves/engines.ts';
import { canBeWon, coloursOf, type PackLevel, type RefusedLevel } from '../../../shared/caves/level.ts';
import type { MessageCode } from '../../../shared/words/message.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import { useApp } from '../../app.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { Button } from '../../ui/controls.tsx';
import { ask } from '../../ui/dialog.tsx';
import { say, t } from '../../ui/words.ts';
import { Padlock } from '../journey/padlock.tsx';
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
        <Thumbnail pictures={pictures} board={board} colours={coloursOf(level, settings.value)} rems={THUMBNAIL_REMS} />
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

/** In the place of a bonus level that the player has too few marks for. `lock` says so. */
export function LockedCard({ level: { number, name }, lock }: { level: PackLevel; lock: string }): VNode {
  const { notices } = useApp();
  return (
    <Button class="level-card locked" onClick={() => notices.tell('locked', name, lock)}>
      <span class="thumbnail">
        <Padlock />
      </span>
      <span>
        <b>{number}</b> {name}
      </span>{' '}
      <small>{lock}</small>
    </Button>
  );
}

const LACKING = phrase('It uses something that this game does not have.');
const TOO_LARGE = phrase('It is too large for this game.');
const PLAIN_REASONS: Partial<Record<MessageCode, Phrase>> = {
  caveElement: LACKING,
  caveObject: LACKING,
  caveEffect: LACKING,
  caveSize: phrase('It is too large or too small for this game.'),
  caveTooManyObjects: TOO_LARGE,
  caveTooMuchDrawing: TOO_LARGE,
  gdsRecordBroken: phrase('The file is damaged from here on.'),
};

/** In the place of a level that cannot be played. A click gives the reason as the level's maker would want it. */
export function RefusedCard({ level: { number, name, reason } }: { level: RefusedLevel }): VNode {
  const { screens } = useApp();
  const title = t('Cannot be played');
  return (
    <Button class="level-card refused" onClick={() => ask(screens, title, say(reason), { done: t('Done') })}>
      <span class="thumbnail">{t(PLAIN_REASONS[reason.code] ?? phrase('There is a mistake in its file.'))}</span>{' '}
      <span>
        <b>{number}</b> {name}
      </span>{' '}
      <small>{title}</small>
    </Button>
  );
}
