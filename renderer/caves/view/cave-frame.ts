import { createCave, formatCave } from '../../../shared/caves/cave.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import { type Child, h, setChildren, setText } from '../../ui/dom.ts';
import { picture } from '../../ui/picture.ts';
import type { Moment } from '../play/timeline.ts';
import { formatTime } from '../records.ts';

export interface Banner {
  kind: 'paused' | 'lost' | 'won' | 'warning' | 'note';
  title: string;
  detail?: string;
}

/** The page around a playfield: the status bar above, a banner across it, and a footer for the screen to fill. */
export class CaveFrame {
  readonly #name = h('h1');
  readonly #caption = h('span', { class: 'caption' });
  readonly #hearts = h('span', { class: 'hearts' });
  readonly #time = h('span', { class: 'time' });
  readonly #banner = h('div', { class: 'banner', role: 'status' });
  readonly #footer = h('footer');
  /** Holds the stage. Its data attributes give the position as text. */
  readonly board = h('div', { class: 'board' }, h('div', { class: 'over-stage' }, this.#banner));
  readonly element: HTMLElement;
  #totalHearts = 0;
  #moment?: Moment;
  #bannerText = '';

  constructor(app: App, lifetime: AbortSignal) {
    const header = h(
      'header',
      { class: 'status-bar' },
      this.#name,
      this.#caption,
      this.#time,
      picture(app, 'Heart', lifetime),
      this.#hearts,
    );
    this.element = h('div', { class: 'frame cave' }, header, this.board, this.#footer);
  }

  setLevel(level: Level, caption: string): void {
    this.#totalHearts = createCave(level.rows).heartsLeft;
    this.#name.textContent = level.name;
    this.#caption.textContent = [caption, level.author && `by ${level.author}`].filter(Boolean).join(' · ');
    document.title = `Heartbreaker: ${level.name}`;
  }

  setFooter(...children: Child[]): void {
    setChildren(this.#footer, ...children);
  }

  setMoment(moment: Moment, seconds: number): void {
    if (moment === this.#moment) return;
    this.#moment = moment;
    const { cave } = moment;
    setText(this.#hearts, `${this.#totalHearts - cave.heartsLeft} of ${this.#totalHearts}`);
    this.#hearts.classList.toggle('all', cave.heartsLeft === 0);
    setText(this.#time, formatTime(Math.floor(seconds), 0));
    Object.assign(this.board.dataset, { board: formatCave(cave), tick: cave.tick, outcome: cave.outcome });
  }

  /** `atTop` lets the caller keep it clear of the hero. */
  setBanner(banner: Banner | undefined, atTop: boolean): void {
    const text = JSON.stringify(banner) ?? '';
    if (text === this.#bannerText) return;
    this.#bannerText = text;
    this.#banner.className = `banner ${banner?.kind ?? ''} ${atTop ? 'top' : ''}`;
    setChildren(this.#banner, banner && h('strong', {}, banner.title), banner?.detail && h('span', {}, banner.detail));
  }
}
