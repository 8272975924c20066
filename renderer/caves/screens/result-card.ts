import { solutionOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { Progress, Win } from '../../../shared/saves/progress.ts';
import type { App } from '../../app.ts';
import { keyLabel } from '../../input/key-names.ts';
import type { Press } from '../../input/press.ts';
import type { MenuItem } from '../../ui/dialog.ts';
import { Dialog } from '../../ui/dialog.ts';
import { h, withKey } from '../../ui/dom.ts';
import { picture } from '../../ui/picture.ts';
import { t } from '../../ui/words.ts';
import { entriesOfMarks, type Mark, markIcon, markName, marksOf, parFor, stepsIn } from '../progress/marks.ts';
import { bestWin, formatTime, isUnaided, recordingOf, scoreOf, timeOf, winsOf } from '../progress/records.ts';

export interface Result {
  level: Level;
  win: Win;
  /** As it was before this win. */
  earlier: Progress;
  /** The time of the ghost that was raced. */
  ghostSeconds?: number;
}

interface Ways {
  next(): void;
  retry(): void;
  watch: MenuItem['open'];
  others: MenuItem[];
}

/** What a win came to. It waits for the player. */
export class ResultCard extends Dialog {
  readonly #ways: Ways;

  constructor(app: App, result: Result, ways: Ways) {
    super(app, t('Solved!'), 'result-card');
    this.#ways = ways;
    this.panel.append(
      picture(app, 'Player', this.lifetime, 'PlayerWin'),
      marksOn(app.saves.get('progress').value, result),
      figuresOf(result),
      h(
        'div',
        { class: 'buttons' },
        withKey(this.exit(t('Next'), ways.next, { class: 'primary' }), keyLabel('Enter'), 'append'),
        withKey(this.exit(t('Retry'), ways.retry), t('Esc'), 'append'),
        this.item({ label: t('Watch'), open: ways.watch }),
      ),
      h('div', { class: 'buttons more' }, ...ways.others.map((other) => this.item(other, 'quiet'))),
    );
  }

  override onPress({ action, command, repeat }: Press): boolean {
    // The key that took the last step may still be down, and must not walk the focus off Next.
    if (repeat) return command !== undefined;
    if (action !== 'next') return false;
    this.close();
    this.#ways.next();
    return true;
  }

  override onBack(): void {
    this.close();
    this.#ways.retry();
  }
}

function marksOn(progress: Progress, { level, win, earlier }: Result): HTMLElement {
  const before = marksOf(earlier, level);
  const wanted: Record<Mark, string> = {
    solved: '',
    unaided: win.hinted ? t('Win with no hint') : t('Win with no rewind'),
    par: parWanted(level, win),
  };
  const marks = entriesOfMarks(marksOf(progress, level)).map(([mark, earned]) => {
    const isNew = earned && !before[mark];
    const note = earned ? (isNew ? t('New!') : t('Earned')) : wanted[mark];
    return h(
      'li',
      { class: isNew ? 'new' : '' },
      markIcon(mark, earned),
      h('strong', {}, markName(mark)),
      h('small', {}, note),
    );
  });
  return h('ul', { class: 'awards' }, ...marks);
}

/** Only a difficulty with a stored solution has a par. */
function parWanted(level: Level, win: Win): string {
  const solution = solutionOf(level, recordingOf(win));
  const [par, difficulty] = [parFor(level, solution) ?? 0, solution?.difficulty ?? 1];
  return solution?.difficulty === recordingOf(win).difficulty
    ? t('{par, plural, one {Win in # step} other {Win in # steps}}', { par })
    : t('{par, plural, one {Win in # step} other {Win in # steps}} at difficulty {difficulty}', { par, difficulty });
}

function figuresOf({ level, win, earlier, ghostSeconds }: Result): HTMLElement {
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
  ): HTMLElement =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, name),
      h('td', {}, show(value)),
      h(
        'td',
        { class: counts && isBetter ? 'complete' : '' },
        record !== undefined &&
          (counts && isBetter
            ? t('A new best, from {best}', { best: show(record) })
            : t('Your best: {best}', { best: show(record) })),
      ),
      h('td', {}, target),
    );
  const par = parFor(level, recordingOf(win));
  const fewest = (measure: typeof timeOf): number | undefined =>
    best && rivals.reduce((least, other) => Math.min(least, measure(level, other)), Infinity);
  const highest = best && scoreOf(best);
  const points = (value: number): string => t('{value, number}', { value });
  return h(
    'table',
    { class: 'figures-table' },
    score !== undefined &&
      row(
        t('Score'),
        score,
        highest,
        points,
        t('Difficulty {difficulty}', { difficulty: Number(win.difficulty) }),
        score > (highest ?? score),
      ),
    row(
      t('Steps'),
      stepsIn(level, win),
      fewest(stepsIn),
      String,
      par === undefined ? undefined : t('Par: {par}', { par }),
    ),
    row(
      t('Time'),
      timeOf(level, win),
      fewest(timeOf),
      formatTime,
      ghostSeconds === undefined ? undefined : t('Ghost: {time}', { time: formatTime(ghostSeconds) }),
    ),
  );
}
