import type { Problem } from '../../shared/library.ts';
import { t } from '../ui/words.ts';
import { Observable } from './observable.ts';

type Source = 'library' | 'saves' | 'textures' | 'effects' | 'music' | 'drops' | 'archives' | 'themes' | 'crashes';

/** Every problem that still stands. A mended file leaves the list. */
export class Problems {
  readonly all = new Observable<Problem[]>([]);
  readonly #bySource = new Map<Source, Problem[]>();
  readonly #announce: (fresh: Problem[]) => void;

  constructor(announce: (fresh: Problem[]) => void) {
    this.#announce = announce;
  }

  set(source: Source, problems: Problem[]): void {
    const before = this.#bySource.get(source) ?? [];
    // A screen that follows the list may well report the same problem again as it redraws.
    if (JSON.stringify(problems) === JSON.stringify(before)) return;
    const known = new Set(before.map(describeProblem));
    this.#bySource.set(source, problems);
    this.all.set([...this.#bySource.values()].flat());
    this.#announce(problems.filter((problem) => !known.has(describeProblem(problem))));
  }
}

export function problemPlace({ file, line }: Problem): string {
  return line === undefined ? file : t('{file}, line {line}', { file, line });
}

function describeProblem(problem: Problem): string {
  return `${problemPlace(problem)} ${JSON.stringify(problem.cause)}`;
}
