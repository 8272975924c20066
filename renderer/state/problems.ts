import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { signal } from '@preact/signals';
import type { Problem } from '../../shared/library.ts';
import { t } from '../ui/words.ts';
import type { Saves } from './saves.ts';

type Source = 'library' | 'saves' | 'textures' | 'effects' | 'music' | 'drops' | 'archives' | 'themes' | 'crashes';

/** These are told every time: a drop has just been made, and trouble with saving puts today's play at risk. */
const ALWAYS_NEWS: Source[] = ['drops', 'saves', 'crashes'];
/** In the storage that outlasts a reload of the page, but not the window. */
const TOLD = 'problemsTold';

/** Every problem that still stands. Each is announced once, and a mended file leaves the list. */
export class Problems {
  readonly all = signal<Problem[]>([]);
  readonly #bySource = new Map<Source, Map<string, Problem>>();
  readonly #saves: Saves;
  readonly #announce: (fresh: Problem[]) => void;
  /** What the page before this one had announced. */
  readonly #told = takeTold();

  constructor(saves: Saves, announce: (fresh: Problem[]) => void) {
    this.#saves = saves;
    this.#announce = announce;
  }

  set(source: Source, problems: Problem[]): void {
    const before = this.#bySource.get(source) ?? new Map<string, Problem>();
    const now = new Map(problems.map((problem) => [keyOf(problem), problem]));
    // A screen that follows the list may well report the same problem again as it redraws.
    if (JSON.stringify([...now]) === JSON.stringify([...before])) return;
    this.#bySource.set(source, now);
    this.all.value = [...this.#bySource.values()].flatMap((each) => [...each.values()]);

    const isRemembered = !ALWAYS_NEWS.includes(source);
    const announced = new Set(isRemembered ? this.#saves.get('announced').value.problems : []);
    const fresh = [...now].filter(([key]) => !before.has(key) && !announced.has(key) && !this.#told.delete(key));
    this.#announce(fresh.map(([, problem]) => problem));
    // A file that is mended and then breaks again is news again.
    const [add, remove] = [fresh.map(([key]) => key), [...before.keys()].filter((key) => !now.has(key))];
    if (isRemembered && add.length + remove.length > 0) this.#saves.change('announced', { add, remove });
  }

  /** Call before a reload, so that the next page lists these but does not announce them again. */
  handOn(): void {
    sessionStorage.setItem(TOLD, JSON.stringify([...(this.#bySource.get('saves')?.keys() ?? [])]));
  }
}

function takeTold(): Set<string> {
  // The first use of sessionStorage waits for the host, so a normal launch avoids it.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type !== 'reload') return new Set();
  const told = new Set<string>(JSON.parse(sessionStorage.getItem(TOLD) ?? '[]'));
  sessionStorage.removeItem(TOLD);
  return told;
}

export function problemPlace({ file, line }: Problem): string {
  return line ? t('{file}, line {line}', { file, line }) : file;
}

function keyOf({ file, line, cause }: Problem): string {
  return bytesToHex(sha256(new TextEncoder().encode(JSON.stringify([file, line, cause])))).slice(0, 12);
}
