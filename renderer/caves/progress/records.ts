import type { StartOptions } from '../../../shared/caves/engine.ts';
import { engineOf, movesToWin, type Recording, secondsOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { PackEntry } from '../../../shared/library.ts';
import { levelKey, type Progress, type Win } from '../../../shared/saves/progress.ts';
import { t } from '../../ui/words.ts';

const times = new WeakMap<Win, number>();
const keys = new WeakMap<Level, string>();

export function keyOf(level: Level): string {
  const key = keys.get(level) ?? levelKey(level);
  keys.set(level, key);
  return key;
}

/** A win is stored with the options that its game started from. */
export function recordingOf({ moves, difficulty, seed }: Win): Recording {
  return { moves, ...(typeof difficulty === 'number' && { difficulty }), ...(typeof seed === 'number' && { seed }) };
}

export function timeOf(level: Level, win: Win): number {
  const seconds = times.get(win) ?? secondsOf(level, recordingOf(win));
  times.set(win, seconds);
  return seconds;
}

/** Under rules that keep a score. */
export function scoreOf({ score }: Win): number | undefined {
  return typeof score === 'number' ? score : undefined;
}

/** Those at one difficulty, if it is given. */
export function winsOf(progress: Progress, level: Level, { difficulty }: StartOptions = {}): Win[] {
  const wins = progress.levels[keyOf(level)]?.wins ?? [];
  return difficulty && engineOf(level).difficulties ? wins.filter((win) => win.difficulty === difficulty) : wins;
}

export function isUnaided({ hinted, rewound }: Win): boolean {
  return !hinted && !rewound;
}

/**
 * The best unaided win, or if there is none the best of all: the highest score, and then the quickest. A win that
 * does not replay under today's rules comes last.
 */
export function bestWin(progress: Progress, level: Level, options?: StartOptions): Win | undefined {
  const ranked = winsOf(progress, level, options).map((win) => ({
    win,
    stale: Number(win.rulesVersion !== engineOf(level).version && !movesToWin(level, recordingOf(win))),
    score: scoreOf(win) ?? 0,
    help: 2 * Number(win.hinted) + Number(win.rewound),
  }));
  return ranked.sort(
    (a, b) =>
      a.stale - b.stale ||
      Math.sign(a.help) - Math.sign(b.help) ||
      b.score - a.score ||
      timeOf(level, a.win) - timeOf(level, b.win) ||
      a.help - b.help,
  )[0]?.win;
}

export function countSolved(progress: Progress, levels: readonly Level[]): number {
  return levels.filter((level) => progress.levels[keyOf(level)]?.wins.length).length;
}

/** From the index, so the pack need not be open. Only levels that can be won count. */
export function progressIn(progress: Progress, { keys }: PackEntry): { solved: number; count: number } {
  const all = keys ? keys.split(' ') : [];
  return { solved: all.filter((key) => progress.levels[key]?.wins.length).length, count: all.length };
}

export function isFinished(progress: Progress, pack: PackEntry): boolean {
  const { solved, count } = progressIn(progress, pack);
  return solved === count;
}

export function formatTime(seconds: number, decimals = 1): string {
  const rounded = Number(seconds.toFixed(decimals));
  const [whole, tenths] = (rounded % 60).toFixed(decimals).split('.');
  const clock = `${Math.floor(rounded / 60)}:${whole.padStart(2, '0')}`;
  return tenths ? t('{clock}.{tenths} // a time, as in 0:12.3', { clock, tenths }) : clock;
}

/** Such as "0:12.3 with rewind", or "420 points unaided". */
export function describeWin(level: Level, win: Win): string {
  const score = scoreOf(win);
  const result =
    score === undefined
      ? formatTime(timeOf(level, win))
      : t('{score, plural, one {# point} other {# points}}', { score });
  if (win.hinted)
    return win.rewound ? t('{result} with a hint and rewind', { result }) : t('{result} with a hint', { result });
  return win.rewound ? t('{result} with rewind', { result }) : t('{result} with no help', { result });
}
