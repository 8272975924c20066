import type { Problem } from '../../shared/library.ts';
import { t } from '../ui/words.ts';
import { Observable } from './observable.ts';

type Source = 'library' | 'saves' | 'textures' | 'effects' | 'music' | 'drops' | 'archives' | 'themes' | 'crashes';

/** In the storage that outlasts a reload of the page, but not the window. */
const TOLD = 'problemsTold';

/** Every problem that still stands. A mended file leaves the list. */
export class Problems {
  readonly all = new Observable<Problem[]>([]);
  readonly #bySource = new Map<Source, Problem[]>();
  readonly #announce: (fresh: Problem[]) => void;
  /** What the page before this one had announced. */
  readonly #told = takeTold();

  constructor(announce: (fresh: Problem[]) => void) {
    this.#announce = announce;
  }

  set(source: Source, problems: Problem[]): void {
    const before = this.#bySource.get(source) ?? [];
    // A screen that follows the list may well report the same problem again as it redraws.
    if (JSON.stringify(problems) === JSON.stringify(before)) return;
    const known = new Set(before.map(keyOf));
    this.#bySource.set(source, problems);
    this.all.set([...this.#bySource.values()].flat());
    this.#announce(problems.filter((problem) => !known.has(keyOf(problem)) && !this.#told.delete(keyOf(problem))));
  }

  /** Call before a reload, so that the next page lists these but does not announce them again. */
  handOn(): void {
    sessionStorage.setItem(TOLD, JSON.stringify(this.all.value.map(keyOf)));
  }
}

function takeTold(): Set<string> {
  // The first use of the storage waits for the host, which a launch should not.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type !== 'reload') return new Set();
  const told = new Set<string>(JSON.parse(sessionStorage.getItem(TOLD) ?? '[]'));
  sessionStorage.removeItem(TOLD);
  return told;
}

export function problemPlace({ file, line }: Problem): string {
  return line === undefined ? file : t('{file}, line {line}', { file, line });
}

function keyOf({ file, line, cause }: Problem): string {
  return JSON.stringify([file, line, cause]);
}
