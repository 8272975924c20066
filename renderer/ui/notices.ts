import type { Problem } from '../../shared/library.ts';
import { problemPlace } from '../state/problems.ts';
import { h } from './dom.ts';
import { say, t } from './words.ts';

const MOST_PROBLEMS = 3;
const MOST_NEWS = 2;
const MOST_WAITING = 9;
const NEWS_MS = 3500;
const PROBLEM_MS = 9000;
/** No other notice takes a problem's place sooner than this. */
const READING_MS = 5000;

interface Warning {
  topic: string;
  title: string;
  detail: string;
}

/** Brief messages in a corner. They never take the focus, and only a problem's cross takes a click. */
export class Notices {
  readonly element = h('div', { class: 'notices', role: 'status' });
  /** The files of the cave sets that are being spoken of. */
  readonly #sets = new Set<string>();
  readonly #read = new WeakSet<Element>();
  #waiting: Warning[] = [];

  /** A notice replaces an earlier one on the same topic. */
  tell(topic: string, title: string, detail?: string, milliseconds = NEWS_MS): void {
    this.withdraw(topic);
    const notice = this.#add('notice', topic, title, detail);
    const news = this.#shown(':not(.problem)');
    // A song's name is missed least.
    if (news.length > MOST_NEWS)
      (news.slice(0, -1).find(({ dataset }) => dataset.topic === 'track') ?? news[0]).remove();
    if (Number.isFinite(milliseconds)) setTimeout(() => notice.remove(), milliseconds);
  }

  withdraw(topic: string): void {
    this.#waiting = this.#waiting.filter((warning) => warning.topic !== topic);
    for (const notice of this.#shown()) if (notice.dataset.topic === topic) notice.remove();
  }

  warn(all: Problem[]): void {
    this.#sumUpSets(all.filter(({ details }) => details));
    const problems = all.filter(({ details }) => !details);
    const shown = problems.length > MOST_PROBLEMS ? problems.slice(0, MOST_PROBLEMS - 1) : problems;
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
    this.#waiting = [];
    this.element.replaceChildren();
  }

  /** A collection of cave sets has many that play only in part, and a copy brings them a few at a time. */
  #sumUpSets(sets: Problem[]): void {
    if (sets.length === 0) return;
    const topics = [...this.#shown().map(({ dataset }) => dataset), ...this.#waiting].map(({ topic }) => topic);
    if (!topics.some((topic) => topic === 'sets' || this.#sets.has(topic ?? ''))) this.#sets.clear();
    for (const { file } of sets) this.#sets.add(file);
    const [count, where] = [this.#sets.size, t('The reasons are under Your files, Problems.')];
    if (count <= MOST_PROBLEMS) {
      for (const { file, cause } of sets) this.#warn(file, `${say(cause)} ${where}`, file);
      return;
    }
    for (const file of this.#sets) this.withdraw(file);
    const title = t('{count, plural, one {# set has} other {# sets have}} caves that cannot be played', { count });
    this.#warn(title, where, 'sets');
  }

  #warn(title: string, detail: string, topic = title + detail): void {
    this.withdraw(topic);
    this.#waiting = [...this.#waiting, { topic, title, detail }].slice(-MOST_WAITING);
    this.#showWaiting();
  }

  #showWaiting(): void {
    const problems = this.#shown('.problem');
    const isFull = problems.length >= MOST_PROBLEMS;
    if (this.#waiting.length === 0 || (isFull && !this.#read.has(problems[0]))) return;
    if (isFull) problems[0].remove();
    const [{ topic, title, detail }] = this.#waiting.splice(0, 1);
    const notice = this.#add('notice problem', topic, title, detail);
    const end = (): void => {
      notice.remove();
      this.#showWaiting();
    };
    const cross = h('span', { class: 'dismiss', title: t('Close') });
    // A menu keeps its focus, and a cave its keys.
    cross.addEventListener('mousedown', (event) => event.preventDefault());
    cross.addEventListener('click', end);
    notice.append(cross);
    setTimeout(end, PROBLEM_MS);
    setTimeout(() => this.#read.add(notice) && this.#showWaiting(), READING_MS);
    this.#showWaiting();
  }

  #add(style: string, topic: string, title: string, detail?: string): HTMLElement {
    const words = [h('strong', {}, title), detail && h('span', {}, detail)];
    return this.element.appendChild(h('div', { class: style, 'data-topic': topic }, ...words));
  }

  #shown(kind = ''): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(`.notice${kind}`)];
  }
}
