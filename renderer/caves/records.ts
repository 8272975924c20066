import { engineOf, movesToWin, type Recording, secondsOf } from '../../shared/caves/engines.ts';
import type { Level } from '../../shared/caves/level.ts';
import { levelKey, type Progress, type Win } from '../../shared/saves/progress.ts';
import { t } from '../ui/words.ts';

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
  return secondsOf(level, recordingOf(win));
}

export function isUnaided({ hinted, rewound }: Win): boolean {
  return !hinted && !rewound;
}

/** The quickest unaided win, or with none the quickest of all. One that today's rules would not give comes last. */
export function bestWin(progress: Progress, level: Level): Win | undefined {
  const ranked = (progress.levels[keyOf(level)]?.wins ?? []).map((win) => ({
    win,
    stale: Number(win.rulesVersion !== engineOf(level).version && !movesToWin(level, recordingOf(win))),
    seconds: timeOf(level, win),
    help: 2 * Number(win.hinted) + Number(win.rewound),
  }));
  return ranked.sort(
    (a, b) => a.stale - b.stale || Math.sign(a.help) - Math.sign(b.help) || a.seconds - b.seconds || a.help - b.help,
  )[0]?.win;
}

export function countSolved(progress: Progress, levels: readonly Level[]): number {
  return levels.filter((level) => progress.levels[keyOf(level)]?.wins.length).length;
}

export function formatTime(seconds: number, decimals = 1): string {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, '0')}`;
}

/** Such as "0:12.3 with rewind". */
export function describeWin(level: Level, win: Win): string {
  const time = formatTime(timeOf(level, win));
  if (win.hinted) return win.rewound ? t('{time} with a hint and rewind', { time }) : t('{time} with a hint', { time });
  return win.rewound ? t('{time} with rewind', { time }) : t('{time} unaided', { time });
}
