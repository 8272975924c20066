import type { Level } from '../../shared/caves/level.ts';
import { RULE_SETS } from '../../shared/caves/play.ts';
import { levelKey, type Progress, type Win } from '../../shared/saves/progress.ts';

const keys = new WeakMap<Level, string>();

export function keyOf(level: Level): string {
  const key = keys.get(level) ?? levelKey(level);
  keys.set(level, key);
  return key;
}

export function idleTicks(moves: string): number {
  return Math.max(0, moves.search(/[^.]/));
}

/** From the first move, at normal speed. */
export function secondsOf({ moves, rules }: Pick<Win, 'moves' | 'rules'>): number {
  return (moves.length - idleTicks(moves)) / RULE_SETS[rules].ticksPerSecond;
}

/** The quickest win, and of equals the one with least help. */
export function bestWin(progress: Progress, level: Level): Win | undefined {
  const help = ({ hinted, rewound }: Win): number => 2 * Number(hinted) + Number(rewound);
  return progress.levels[keyOf(level)]?.wins.toSorted((a, b) => secondsOf(a) - secondsOf(b) || help(a) - help(b))[0];
}

export function countSolved(progress: Progress, levels: readonly Level[]): number {
  return levels.filter((level) => progress.levels[keyOf(level)]?.wins.length).length;
}

export function formatTime(seconds: number, decimals = 1): string {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, '0')}`;
}

export function describeHelp({ hinted, rewound }: Pick<Win, 'hinted' | 'rewound'>): string {
  if (hinted) return rewound ? 'with a hint and rewind' : 'with a hint';
  return rewound ? 'with rewind' : 'unaided';
}
