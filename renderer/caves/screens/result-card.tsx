import type { VNode } from 'preact';
import { solutionOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { Progress, Win } from '../../../shared/saves/progress.ts';
import { useApp } from '../../app.ts';
import { keyLabel } from '../../input/key-names.ts';
import { isLetter } from '../../input/letter-keys.ts';
import type { Press } from '../../input/press.ts';
import { MenuButton, type MenuItem } from '../../menus/menu-button.tsx';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { BonusNews } from '../journey/bonus-news.tsx';
import { entriesOfMarks, type Mark, MarkIcon, markName, marksOf, parFor, stepsIn } from '../progress/marks.tsx';
import { bestWin, formatTime, isUnaided, recordingOf, scoreOf, timeOf, winsOf } from '../progress/records.ts';

export interface Result {
  level: Level;
  win: Win;
  /** As it was before this win. */
  earlier: Progress;
  /** The time of the ghost that was raced. */
  ghostSeconds?: number;
}

interface Props {
  result: Result;
  /** Whether its marks help to open the bonus levels. */
  isInCampaign: boolean;
  next(): void;
  retry(): void;
  watch: MenuItem['open'];
  others: MenuItem[];
}

/** What a win came to. It waits for the player. */
export function ResultCard({ result, isInCampaign, next, retry, watch, others }: Props): VNode {
  const screen = useScreen();

  function onPress(press: Press): boolean {
    const { action, command, repeat } = press;
    // The key that took the last step may still be down, and must not walk the focus off Next.
    if (repeat) return command !== undefined;
    const act = action === 'next' ? next : isLetter(press, 'r') && retry;
    if (act) screen.close(act);
    return Boolean(act);
  }

  return (
    <Dialog title={t('Solved!')} class="result-card" onPress={onPress} onBack={() => screen.close(retry)}>
      <TextureIcon name="Player" pose="PlayerWin" />
      <Awards {...result} />
      {isInCampaign && <BonusNews earlier={result.earlier} />}
      <Figures {...result} />
      <div class="buttons">
        <Button class="primary" label={t('Next')} shortcut={keyLabel('Enter')} onClick={() => screen.close(next)} />
        <Button label={t('Retry')} shortcut={t('Esc')} onClick={() => screen.close(retry)} />
        <MenuButton item={{ label: t('Watch'), open: watch }} />
      </div>
      <div class="buttons more">
        {others.map((item) => (
          <MenuButton key={item.label} item={item} class="quiet" />
        ))}
      </div>
    </Dialog>
  );
}

function Awards({ level, win, earlier }: Result): VNode {
  const marks = marksOf(useApp().saves.get('progress').value, level);
  const before = marksOf(earlier, level);
  const wanted: Record<Mark, string> = {
    solved: '',
    unaided: win.hinted ? t('Win with no hint') : t('Win with no rewind'),
    par: parWanted(level, win),
  };
  return (
    <ul class="awards">
      {entriesOfMarks(marks).map(([mark, earned]) => (
        <li key={mark} class={earned && !before[mark] ? 'new' : ''}>
          <MarkIcon mark={mark} earned={earned} />
          <strong>{markName(mark)}</strong>
          <small>{earned ? (before[mark] ? t('Earned') : t('New!')) : wanted[mark]}</small>
        </li>
      ))}
    </ul>
  );
}

/** Only a difficulty with a stored solution has a par. */
function parWanted(level: Level, win: Win): string {
  const solution = solutionOf(level, recordingOf(win));
  const [par, difficulty] = [parFor(level, solution) ?? 0, solution?.difficulty ?? 1];
  return solution?.difficulty === recordingOf(win).difficulty
    ? t('{par, plural, one {Win in # step} other {Win in # steps}}', { par })
    : t('{par, plural, one {Win in # step} other {Win in # steps}} at difficulty {difficulty}', { par, difficulty });
}

function Figures({ level, win, earlier, ghostSeconds }: Result): VNode {
  const best = bestWin(earlier, level, recordingOf(win));
  const score = scoreOf(win);
  // An assisted win sets no record while there is an unaided one.
  const rivals = winsOf(earlier, level, recordingOf(win)).filter(
    (other) => isUnaided(other) || !best || !isUnaided(best),
  );
  const counts = !best || isUnaided(win) || !isUnaided(best);
  const row = (
    name: string,
    value: number,
    record: number | undefined,
    show: (figure: number) => string,
    target?: string,
    isBetter = record !== undefined && value < record,
  ): VNode => (
    <tr>
      <th scope="row">{name}</th>
      <td>{show(value)}</td>
      <td class={counts && isBetter ? 'complete' : ''}>
        {record !== undefined &&
          (counts && isBetter
            ? t('A new best, from {best}', { best: show(record) })
            : t('Your best: {best}', { best: show(record) }))}
      </td>
      <td>{target}</td>
    </tr>
  );
  const par = parFor(level, recordingOf(win));
  const fewest = (measure: typeof timeOf): number | undefined =>
    best && rivals.reduce((least, other) => Math.min(least, measure(level, other)), Infinity);
  const highest = best && scoreOf(best);
  const points = (value: number): string => t('{value, number}', { value });
  const difficulty = t('Difficulty {difficulty}', { difficulty: Number(win.difficulty) });
  const target = par === undefined ? undefined : t('Goal: {par}', { par });
  const ghost = ghostSeconds === undefined ? undefined : t('Ghost: {time}', { time: formatTime(ghostSeconds) });
  return (
    <table class="figures-table">
      {score !== undefined && row(t('Score'), score, highest, points, difficulty, score > (highest ?? score))}
      {row(t('Steps'), stepsIn(level, win), fewest(stepsIn), String, target)}
      {row(t('Time'), timeOf(level, win), fewest(timeOf), formatTime, ghost)}
    </table>
  );
}
