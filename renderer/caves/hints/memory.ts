// What hints have told the player since the game started. None of it is saved.
import { signal } from '@preact/signals';
import type { StartOptions } from '../../../shared/caves/engine.ts';
import { isSameStart, type Recording, solutionFor } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { Progress } from '../../../shared/saves/progress.ts';
import { asWritten } from '../levels/translated-packs.ts';
import { bestWin, keyOf, recordingOf, winsOf } from '../progress/records.ts';

/** Each known win takes a share of the search, so their number is bounded. */
const LATEST_WINS = 6;
const LATEST_HINTS = 3;

const linesRead = signal<string[]>([]);
/** From the start of each level. */
const hintedWins = new Map<string, Recording[]>();

export function noteLineRead(level: Level): void {
  linesRead.value = [...linesRead.value, keyOf(level) + asWritten(level).hint];
}

export function hasReadLine(level: Level): boolean {
  return linesRead.value.includes(keyOf(level) + asWritten(level).hint);
}

export function rememberWin(level: Level, win: Recording): void {
  const others = hintedWins.get(keyOf(level))?.filter(({ moves }) => moves !== win.moves) ?? [];
  hintedWins.set(keyOf(level), [win, ...others].slice(0, LATEST_HINTS));
}

/** The solver's wins of the game that these options start, the latest first. */
export function solverWins(level: Level, options: StartOptions): Recording[] {
  return hintedWins.get(keyOf(level))?.filter((win) => isSameStart(level, win, options)) ?? [];
}

/** The latest hint comes first, so that of two equal ways the player keeps to the one he is on. */
export function knownWins(level: Level, options: StartOptions, progress: Progress): string[] {
  const own = [bestWin(progress, level, options), ...winsOf(progress, level, options).slice(-LATEST_WINS)]
    .flatMap((win) => (win ? recordingOf(win) : []))
    .filter((win) => isSameStart(level, win, options));
  const movesOf = (wins: Recording[]): string[] => wins.map(({ moves }) => moves);
  return [...movesOf(solverWins(level, options)), solutionFor(level, options) ?? '', ...movesOf(own)];
}
