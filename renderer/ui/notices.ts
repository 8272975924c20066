import type { Problem } from '../../shared/library.ts';
import { problemPlace } from '../state/problems.ts';
import { h } from './dom.ts';
import { say } from './words.ts';

const MOST_SHOWN = 3;
const NEWS_MS = 3500;
const PROBLEM_MS = 9000;

/** Brief messages in a corner. They never take the focus or a click. */
export class Notices {
  readonly element = h('div', { class: 'notices', role: 'status' });

  /** A notice replaces an earlier one on the same topic. */
  tell(topic: string, title: string, detail?: string): void {
    this.#show(h('div', { class: 'notice' }, h('strong', {}, title), detail && h('span', {}, detail)), topic, NEWS_MS);
  }

  warn(problems: Problem[]): void {
    const shown = problems.length > MOST_SHOWN ? problems.slice(0, MOST_SHOWN - 1) : problems;
    for (const problem of shown) this.#warn(problemPlace(problem), `${say(problem.cause)} ${say(problem.instead)}`);
    if (shown.length < problems.length) {
      this.#warn(`${problems.length - shown.length} more problems`, 'They are listed under Your files, Problems.');
    }
  }

  clear(): void {
    this.element.replaceChildren();
  }

  #warn(title: string, detail: string): void {
    this.#show(
      h('div', { class: 'notice problem' }, h('strong', {}, title), h('span', {}, detail)),
      title + detail,
      PROBLEM_MS,
    );
  }

  #show(notice: HTMLElement, topic: string, milliseconds: number): void {
    notice.dataset.topic = topic;
    for (const other of this.element.querySelectorAll<HTMLElement>('.notice'))
      if (other.dataset.topic === topic) other.remove();
    this.element.append(notice);
    if (this.element.childElementCount > MOST_SHOWN) this.element.firstElementChild?.remove();
    setTimeout(() => notice.remove(), milliseconds);
  }
}
