import type { Board, Cell, Counter } from '../../../shared/caves/appearance.ts';
import type { Effects } from '../../audio/effects.ts';
import { type Child, h, setChildren, setText } from '../../ui/dom.ts';
import { picture } from '../../ui/picture.ts';
import { t } from '../../ui/words.ts';
import { formatTime } from '../progress/records.ts';
import { Banner, type BannerWords } from './banner.ts';
import { playSounds } from './cave-sounds.ts';
import { GhostFigure } from './ghost-figure.ts';
import { Iris } from './iris.ts';
import { Overlays } from './overlays.ts';
import { Playfield, type PlayfieldNeeds } from './playfield.ts';
import type { Snapshot } from './snapshot.ts';
import { type Step, Trail } from './trail.ts';

const MARKED_TICKS = 5;

export interface ViewNeeds extends PlayfieldNeeds {
  effects: Pick<Effects, 'play'>;
}

/** A cave as it is seen and heard: the status bar, the board with its banner, and a footer for the screen to fill. */
export class CaveView {
  readonly #needs: ViewNeeds;
  readonly #lifetime: AbortSignal;
  readonly #playfield: Playfield;
  readonly #ghost: GhostFigure;
  readonly #name = h('h1');
  readonly #caption = h('span', { class: 'caption' });
  readonly #rules = h('span', { class: 'rules' });
  readonly #time = h('span', { class: 'time' });
  readonly #counters = h('span', { class: 'counters' });
  /** By the counter's name. */
  readonly #figures = new Map<string, { element: HTMLElement; figure: HTMLElement }>();
  readonly #banner = new Banner();
  readonly #trail = new Trail();
  readonly #iris = new Iris();
  readonly #overlays = new Overlays();
  readonly #footer = h('footer');
  /** Holds the stage. Its data attributes give the position as text. */
  readonly board = h(
    'div',
    { class: 'board' },
    this.#overlays.element,
    h('div', { class: 'over-stage' }, this.#banner.element),
  );
  readonly element = h(
    'div',
    { class: 'frame cave' },
    h(
      'header',
      { class: 'status-bar' },
      h('div', { class: 'nameplate' }, this.#name, this.#rules, this.#caption),
      this.#time,
      this.#counters,
    ),
    this.board,
    this.#footer,
  );
  #snapshot?: Snapshot;
  #toggledAt?: number;

  constructor(needs: ViewNeeds, lifetime: AbortSignal) {
    this.#needs = needs;
    this.#lifetime = lifetime;
    this.#playfield = new Playfield(needs, lifetime, (board, sight) => this.#overlays.follow(board, sight));
    this.#ghost = new GhostFigure(picture(needs, 'Player', lifetime));
    this.#overlays.sheet.append(this.#ghost.element, this.#trail.element, this.#iris.element);
  }

  /** Whether a camera shows the board a part at a time. */
  get scrolls(): boolean {
    return this.#playfield.scrolls;
  }

  toggleWholeCave(): void {
    const snapshot = this.#snapshot;
    if (!this.scrolls || !snapshot) return;
    this.#playfield.toggleWhole();
    this.#toggledAt = snapshot.tick;
    this.#markHero(snapshot);
  }

  /** The cell under a pointer, wherever the camera is. Undefined off the picture. */
  cellAt(pointer: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell | undefined {
    return this.#overlays.cellAt(pointer);
  }

  markDestination(cell: Cell, isReached: boolean): void {
    if (this.#snapshot) this.#overlays.markDestination(cell, this.#snapshot.board, isReached);
  }

  reword(): void {
    this.#figures.clear();
    if (this.#snapshot) this.#showFigures(this.#snapshot);
  }

  setRules(label: string): void {
    this.#rules.textContent = label;
  }

  /** `advance` runs before each frame is drawn: see `Stage.show`. */
  takeStage(advance: (time: number) => boolean): void {
    this.#showTitle();
    this.#needs.stage.show(this.board, this.#playfield, advance);
  }

  /** `board` is any board of the level, for its size. */
  setLevel({ name, author }: { name: string; author: string }, caption: string, board: Board): void {
    if (name !== this.#name.textContent) this.#iris.expect(board);
    this.#name.textContent = name;
    this.#caption.textContent = author ? t('{caption} · by {author}', { caption, author }) : caption;
    this.#showTitle();
    this.#trail.setSize(board);
    this.#ghost.setSize(board);
    this.#playfield.setSize(board);
  }

  setFooter(...children: Child[]): void {
    setChildren(this.#footer, ...children);
  }

  /** The cells of a hint, from the hero's on, and what it says to go for. */
  showWay(way: readonly Step[], goal?: Cell): void {
    this.#trail.show(way, goal);
  }

  showGhost(stride: { from: Cell; to: Cell } | undefined, progress: number): void {
    this.#ghost.show(stride, progress);
  }

  /** The sounds and sparks of a tick that is played forwards. */
  announce(snapshot: Snapshot, time: number): void {
    playSounds(this.#needs.effects, snapshot, this.#playfield.sight);
    this.#playfield.decorate(snapshot, time);
  }

  /** What the next frame draws. `progress` runs from 0 to 1 through the snapshot's tick. */
  show(snapshot: Snapshot, progress: number, banner?: BannerWords): void {
    this.#playfield.show(snapshot, progress);
    if (snapshot !== this.#snapshot) {
      this.#snapshot = snapshot;
      this.#trail.follow(snapshot);
      this.#showFigures(snapshot);
      this.#markHero(snapshot);
      Object.assign(this.board.dataset, { board: snapshot.text, tick: snapshot.tick, outcome: snapshot.outcome });
    }
    this.#iris.show(snapshot, banner?.kind === 'won');
    this.#banner.show(banner, snapshot, this.#trail.way, this.#playfield.sight);
  }

  /** While he hatches, and when the picture has just changed its scale. */
  #markHero({ hero, board, tick, isNewborn }: Snapshot): void {
    if (Math.abs(tick - (this.#toggledAt ?? tick)) > MARKED_TICKS) this.#toggledAt = undefined;
    this.#overlays.markHero(isNewborn || this.#toggledAt !== undefined ? hero : undefined, board);
  }

  #showTitle(): void {
    document.title = t('Heartbreaker: {level}', { level: this.#name.textContent ?? '' });
  }

  #showFigures({ seconds, counters }: Snapshot): void {
    setText(this.#time, counters.some(({ isClock }) => isClock) ? '' : formatTime(Math.floor(seconds), 0));
    const elements = counters.map((counter) => this.#showCounter(counter));
    const shown = [...this.#counters.children];
    if (shown.length !== elements.length || shown.some((element, index) => element !== elements[index]))
      setChildren(this.#counters, ...elements);
  }

  #showCounter({ name, icon, value, goal, isClock, isShort = false }: Counter): HTMLElement {
    let parts = this.#figures.get(name);
    if (!parts) {
      const figure = h('span');
      const label = icon ? picture(this.#needs, icon, this.#lifetime) : h('small', {}, t(name));
      parts = { figure, element: h('span', { class: 'counter', title: t(name) }, label, figure) };
      this.#figures.set(name, parts);
    }
    if (goal !== undefined) setText(parts.figure, t('{value} of {goal}', { value, goal }));
    else setText(parts.figure, isClock ? formatTime(value, 0) : t('{value, number}', { value }));
    parts.element.classList.toggle('complete', goal !== undefined && value >= goal);
    parts.element.classList.toggle('short', isShort);
    return parts.element;
  }
}
