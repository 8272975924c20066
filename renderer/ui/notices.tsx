import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Problem } from '../../shared/library.ts';
import { problemPlace } from '../state/problems.ts';
import { Button } from './controls.tsx';
import { say, t } from './words.ts';

const MOST_PROBLEMS = 3;
const MOST_NEWS = 2;
const MOST_WAITING = 9;
const NEWS_MS = 3500;
const PROBLEM_MS = 9000;
/** No other notice takes a problem's place sooner than this. */
const READING_MS = 5000;

export interface NoticeAction {
  label: string;
  act(): void;
}

interface Notice {
  action?: NoticeAction;
  topic: string;
  title: string;
  detail?: string;
  isProblem?: boolean;
  isRead?: boolean;
}

/** Brief messages in a corner. They never take the focus, and only their buttons take a click. */
export class Notices {
  /** Gives the button for a problem that the game can help to mend. */
  remedyFor?: (problem: Problem) => NoticeAction | undefined;
  readonly shown = signal<Notice[]>([]);
  /** The files of the cave sets that the notices are about. */
  readonly #sets = new Set<string>();
  #waiting: Notice[] = [];

  /** A notice replaces an earlier one on the same topic. */
  tell(topic: string, title: string, detail?: string, milliseconds = NEWS_MS, action?: NoticeAction): void {
    this.withdraw(topic);
    const news = this.shown.value.filter(({ isProblem }) => !isProblem);
    // A song's name is the first to make room.
    if (news.length >= MOST_NEWS) this.dismiss(news.find((other) => other.topic === 'track') ?? news[0]);
    this.#show({ topic, title, detail, action }, milliseconds);
  }

  withdraw(topic: string): void {
    this.#waiting = this.#waiting.filter((notice) => notice.topic !== topic);
    this.shown.value = this.shown.value.filter((notice) => notice.topic !== topic);
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
    this.#showWaiting();
  }

  warn(all: Problem[]): void {
    this.#sumUpSets(all.filter(({ details }) => details));
    const problems = all.filter(({ details }) => !details);
    const shown = problems.length > MOST_PROBLEMS ? problems.slice(0, MOST_PROBLEMS - 1) : problems;
    for (const problem of shown) {
      const detail = `${say(problem.cause)} ${say(problem.instead)}`;
      this.#warn(problemPlace(problem), detail, undefined, this.remedyFor?.(problem));
    }
    const count = problems.length - shown.length;
    if (count === 0) return;
    const title = t('{count, plural, one {# more problem} other {# more problems}}', { count });
    this.#warn(title, t('They are listed under Make it yours, Your files.'));
  }

  clear(): void {
    this.#waiting = [];
    this.shown.value = [];
  }

  /** A collection has many sets that play only in part, and copying it brings them a few at a time. They share a notice. */
  #sumUpSets(sets: Problem[]): void {
    if (sets.length === 0) return;
    const topics = [...this.shown.value, ...this.#waiting].map(({ topic }) => topic);
    if (!topics.some((topic) => topic === 'sets' || this.#sets.has(topic))) this.#sets.clear();
    for (const { file } of sets) this.#sets.add(file);
    const [count, where] = [this.#sets.size, t('The reasons are under Make it yours, Your files.')];
    if (count <= MOST_PROBLEMS) {
      for (const { file, cause } of sets) this.#warn(file, `${say(cause)} ${where}`, file);
      return;
    }
    for (const file of this.#sets) this.withdraw(file);
    const title = t('{count, plural, one {# set has} other {# sets have}} caves that cannot be played', { count });
    this.#warn(title, where, 'sets');
  }

  #warn(title: string, detail: string, topic = title + detail, action?: NoticeAction): void {
    this.withdraw(topic);
    this.#waiting = [...this.#waiting, { topic, title, detail, action, isProblem: true }].slice(-MOST_WAITING);
    this.#showWaiting();
  }

  #showWaiting(): void {
    if (this.#waiting.length === 0) return;
    const problems = this.shown.value.filter(({ isProblem }) => isProblem);
    if (problems.length >= MOST_PROBLEMS) {
      if (problems[0].isRead) this.dismiss(problems[0]);
      return;
    }
    const [notice] = this.#waiting.splice(0, 1);
    this.#show(notice, PROBLEM_MS);
    setTimeout(() => {
      notice.isRead = true;
      this.#showWaiting();
    }, READING_MS);
    this.#showWaiting();
  }

  #show(notice: Notice, milliseconds: number): void {
    this.shown.value = [...this.shown.value, notice];
    if (Number.isFinite(milliseconds)) setTimeout(() => this.dismiss(notice), milliseconds);
  }
}

export function NoticeList({ notices }: { notices: Notices }): VNode {
  return (
    <div class="notices" role="status">
      {notices.shown.value.map((notice) => (
        <div key={notice} class={notice.isProblem ? 'notice problem' : 'notice'} data-topic={notice.topic}>
          <strong>{notice.title}</strong>
          {notice.detail && <span>{notice.detail}</span>}
          {notice.action && <ActionButton {...notice.action} dismiss={() => notices.dismiss(notice)} />}
          {notice.isProblem && (
            // Refusing the press leaves a menu its focus, and a cave its keys.
            <span
              class="dismiss"
              aria-hidden="true"
              title={t('Close')}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => notices.dismiss(notice)}
            />
          )}
        </div>
      ))}
    </div>
  );
}

/** For a mouse or a finger. Keys and gamepads find the same on the Make it yours page. */
function ActionButton({ label, act, dismiss }: NoticeAction & { dismiss(): void }): VNode {
  const onClick = (): void => {
    dismiss();
    act();
  };
  return <Button label={label} tabIndex={-1} onMouseDown={(event) => event.preventDefault()} onClick={onClick} />;
}
