import { type LeftOff, leftOffAt, type SavedAttempt } from '../../../shared/saves/bookmark.ts';
import type { Bookmark } from '../../../shared/saves/progress.ts';
import type { Saves } from '../../state/saves.ts';
import type { Entry } from '../levels/navigation.ts';
import { notePlayed } from '../library/saved-packs.ts';
import type { CaveRun } from '../play/cave-run.ts';
import { keyOf } from './records.ts';

/** A game that is killed loses no more play than this. */
const SAVE_EVERY_MS = 1000;

export function bookmarkOf({ pack, level }: Entry): Bookmark {
  return { key: keyOf(level), pack: pack.fileName, folder: pack.folder, number: level.number };
}

export function leftOffIn(saves: Saves): LeftOff | undefined {
  return leftOffAt(saves.get('bookmark').value, saves.get('progress').value);
}

/** The stored try, if it is of this very level and today's rules can play it. */
export function attemptFor({ level, engine }: CaveRun, leftOff: LeftOff | undefined): SavedAttempt | undefined {
  const attempt = leftOff?.key === keyOf(level) ? leftOff.attempt : undefined;
  const fits =
    attempt?.rulesVersion === engine.version && [...attempt.moves].every((move) => engine.moves.includes(move));
  return fits ? attempt : undefined;
}

/** Keeps the bookmark up to date with the level in play, and the try that is under way in it. */
export class Bookmarker {
  readonly #saves: Saves;
  #savedAt = -Infinity;

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  arrive(entry: Entry, run: CaveRun): void {
    this.#saves.change('bookmark', { ...bookmarkOf(entry), attempt: attemptOf(run) });
    notePlayed(this.#saves, entry.pack);
  }

  /** Call after each frame. While the hero only waits, nothing is written until the cave stops. */
  follow(run: CaveRun, isResting: boolean): void {
    const now = performance.now();
    if (!isResting && now - this.#savedAt < SAVE_EVERY_MS) return;
    this.#savedAt = now;
    const stored = this.#saves.get('bookmark').value.cave;
    // A win, or the screen that takes this one's place, has moved the bookmark on.
    if (stored?.key !== keyOf(run.level) || run.moment.position.outcome === 'won') return;
    const attempt = attemptOf(run);
    const gist = (each?: SavedAttempt): string =>
      JSON.stringify([
        isResting ? each?.moves : each?.moves.slice(0, lastMoveIn(each.moves) + 1),
        each?.rewound,
        each?.hinted,
      ]);
    if (gist(attempt) !== gist(stored.attempt)) this.#saves.change('bookmark', { ...stored, attempt });
  }
}

function lastMoveIn(moves: string): number {
  return [...moves].findLastIndex((move) => move !== '.');
}

function attemptOf({ attempt: { timeline, options, help }, moment, engine }: CaveRun): SavedAttempt | undefined {
  if (moment.milliseconds === 0 || moment.gaveUp) return undefined;
  return { moves: timeline.played.join(''), rulesVersion: engine.version, ...options, ...help } as SavedAttempt;
}
