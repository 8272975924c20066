import type { Advice, Question } from '../../../shared/caves/hints/advise.ts';
import { h } from '../../ui/dom.ts';
import { plural } from '../../ui/words.ts';

export const SEARCH_SECONDS = { first: 10, longer: 60 };

export type Finding = Exclude<Advice, { type: 'progress' }> | { type: 'breakdown' };

/** The cave solver in a worker, with the elements that show its progress. One search runs at a time. */
export class Search {
  readonly #meter = h('progress', { max: 1, 'aria-label': 'Search' });
  readonly #tried = h('small', { 'aria-hidden': 'true' });
  readonly progress = [this.#meter, this.#tried];
  #worker?: Worker;

  constructor(lifetime: AbortSignal) {
    lifetime.addEventListener('abort', () => this.#worker?.terminate());
  }

  start(question: Question, onFinding: (finding: Finding) => void): void {
    this.#worker?.terminate();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#worker = worker;
    this.#show(0, 'Starting');
    worker.onerror = () => onFinding({ type: 'breakdown' });
    worker.onmessage = ({ data }: MessageEvent<Advice>) => {
      if (data.type === 'done') worker.terminate();
      if (data.type === 'progress')
        this.#show(data.progress.fraction, `${plural(data.progress.positions, 'position')} tried`);
      else onFinding(data);
    };
    worker.postMessage(question);
  }

  #show(fraction: number, text: string): void {
    this.#meter.value = fraction;
    this.#tried.textContent = text;
  }
}
