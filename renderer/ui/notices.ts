import type { Problem } from '../../shared/library.ts';
import { problemPlace } from '../state/problems.ts';
import { h } from './dom.ts';
import { say, t } from './words.ts';

const MOST_SHOWN = 3;
const NEWS_MS = 3500;
const PROBLEM_MS = 9000;

/** Brief messages in a corner. They never take the focus or a click. */
export class Notices {
  readonly element = h('div', { class: 'notices', role: 'status' });
  /** The files of the cave sets that are being spoken of. */
  readonly #sets = new Set<string>();

  /** A notice replaces an earlier one on the same topic. */
  tell(topic: string, title: string, detail?: string, milliseconds = NEWS_MS): void {
    this.#show(
      h('div', { class: 'notice' }, h('strong', {}, title), detail && h('span', {}, detail)),
      topic,
      milliseconds,
    );
  }

  withdraw(topic: string): void {
    for (const notice of this.element.querySelectorAll<HTMLElement>('.notice'))
      if (notice.dataset.topic === topic) notice.remove();
  }

  warn(all: Problem[]): void {
    this.#sumUpSets(all.filter(({ details }) => details));
    const problems = all.filter(({ details }) => !details);
    const shown = problems.length > MOST_SHOWN ? problems.slice(0, MOST_SHOWN - 1) : problems;
    for (const problem of shown) this.#warn(problemPlace(problem), `${say(problem.cause)} ${say(problem.instead)}`);
    if (shown.length < problems.length) {
      const count = problems.length - shown.length;
      this.#warn(
        t('{count, plural, one {# more problem} other {# more problems}}', { count }),
        t('They are listed under Your files, Problems.'),
      );
    }
  }

  clear(): void {
    this.element.replaceChildren();
  }

  /** A collection of cave sets has many that play only in part, and a copy brings them a few at a time. */
  #sumUpSets(sets: Problem[]): void {
    if (sets.length === 0) return;
    const topics = [...this.element.children].map((notice) => notice.getAttribute('data-topic'));
    if (!topics.some((topic) => topic === 'sets' || this.#sets.has(topic ?? ''))) this.#sets.clear();
    for (const { file } of sets) this.#sets.add(file);
    const [count, where] = [this.#sets.size, t('The reasons are under Your files, Problems.')];
    if (count <= MOST_SHOWN) {
      for (const { file, cause } of sets) this.#warn(file, `${say(cause)} ${where}`, file);
      return;
    }
    for (const file of this.#sets) this.withdraw(file);
    const title = t('{count, plural, one {# set has} other {# sets have}} caves that cannot be played', { count });
    this.#warn(title, where, 'sets');
  }

  #warn(title: string, detail: string, topic = title + detail): void {
    this.#show(h('div', { class: 'notice problem' }, h('strong', {}, title), h('span', {}, detail)), topic, PROBLEM_MS);
  }

  #show(notice: HTMLElement, topic: string, milliseconds: number): void {
    notice.dataset.topic = topic;
    this.withdraw(topic);
    this.element.append(notice);
    if (this.element.childElementCount > MOST_SHOWN) this.element.firstElementChild?.remove();
    if (Number.isFinite(milliseconds)) setTimeout(() => notice.remove(), milliseconds);
  }
}
