import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Advice, Progress, Question, UnwinnableReason } from '../../../shared/caves/hints/hints.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import { t } from '../../ui/words.ts';

export const SEARCH_SECONDS = { first: 10, longer: 60 };

/** Why a position cannot be won, in a player's words. */
export const PROOFS: Readonly<Record<UnwinnableReason, Phrase>> = {
  lost: phrase('The hero is lost.'),
  heart: phrase('A heart has been destroyed.'),
  exit: phrase('No exit is left.'),
  unreachable: phrase('A heart or the exit is out of reach for good.'),
  quota: phrase('Too few hearts are left, and nothing can make more.'),
  hero: phrase('There is no hero.'),
  exhausted: phrase('Every possible way has been tried.'),
};

export type Finding = Exclude<Advice, { type: 'progress' }> | { type: 'breakdown' };

/** The cave solver in a worker. One search runs at a time. */
export class Search {
  readonly progress = signal<Progress | undefined>(undefined);
  #worker?: Worker;

  constructor(lifetime: AbortSignal) {
    lifetime.addEventListener('abort', () => this.#worker?.terminate());
  }

  start(question: Question, onFinding: (finding: Finding) => void): void {
    this.#worker?.terminate();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#worker = worker;
    this.progress.value = undefined;
    worker.onerror = () => onFinding({ type: 'breakdown' });
    worker.onmessage = ({ data }: MessageEvent<Advice>) => {
      if (data.type === 'done') worker.terminate();
      if (data.type === 'progress') this.progress.value = data.progress;
      else onFinding(data);
    };
    worker.postMessage(question);
  }
}

export function SearchProgress({ search }: { search: Search }): VNode {
  const { fraction = 0, positions } = search.progress.value ?? {};
  return (
    <>
      <progress max={1} value={fraction} aria-label={t('Search // a progress bar')} />
      <small aria-hidden="true">
        {positions === undefined
          ? t('Starting')
          : t('{positions, plural, one {# position tried} other {# positions tried}}', { positions })}
      </small>
    </>
  );
}
