// What hints have told the player since the game started. None of it is saved.
import { signal } from '@preact/signals';
import type { HeartlightLevel, Level } from '../../../shared/caves/level.ts';
import type { Progress } from '../../../shared/saves/progress.ts';
import { asWritten } from '../levels/translated-packs.ts';
import { bestWin, keyOf } from '../progress/records.ts';

/** Each known win takes a share of the search, so their number is bounded. */
const LATEST_WINS = 6;
const LATEST_HINTS = 3;

const linesRead = signal<string[]>([]);
/** From the start of each level. */
const hintedWins = new Map<string, string[]>();

export function noteLineRead(level: Level): void {
  linesRead.value = [...linesRead.value, keyOf(level) + asWritten(level).hint];
}

export function hasReadLine(level: Level): boolean {
  return linesRead.value.includes(keyOf(level) + asWritten(level).hint);
}

export function rememberWin(level: Level, moves: string): void {
  const others = hintedWins.get(keyOf(level))?.filter((win) => win !== moves) ?? [];
  hintedWins.set(keyOf(level), [moves, ...others].slice(0, LATEST_HINTS));
}

/** The latest hint comes first, so that of two equal ways the player keeps to the one he is on. */
export function knownWins(level: HeartlightLevel, progress: Progress): string[] {
  const own = [bestWin(progress, level), ...(progress.levels[keyOf(level)]?.wins.slice(-LATEST_WINS) ?? [])];
  return [...(hintedWins.get(keyOf(level)) ?? []), level.solution ?? '', ...own.map((win) => win?.moves ?? '')];
}
