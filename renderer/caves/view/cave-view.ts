import { type Signal, signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Board, Cell } from '../../../shared/caves/appearance.ts';
import { coloursOf, type Level } from '../../../shared/caves/level.ts';
import type { Effects } from '../../audio/effects.ts';
import { onChange } from '../../state/follow.ts';
import type { BannerWords } from './banner.tsx';
import { cellIn, isInSight, type Sight, type Size, scrolls } from './camera.ts';
import { playSounds } from './cave-sounds.ts';
import type { ShownIntroduction } from './introduction-line.tsx';
import type { GhostStep, IrisMove } from './overlays.tsx';
import { Playfield, type PlayfieldNeeds } from './playfield.ts';
import type { Snapshot } from './snapshot.ts';
import { Trail } from './trail.tsx';

const MARKED_TICKS = 5;

export interface ViewNeeds extends PlayfieldNeeds {
  effects: Pick<Effects, 'play'>;
}

/** What is seen and heard of a cave. A game's loop writes to it, and `CaveFrame` shows its signals. */
export class CaveView {
  /** Holds the stage. */
  readonly holder = createRef<HTMLDivElement>();
  readonly size = signal<Size>({ columns: 1, rows: 1 });
  /** The part of the board that the camera shows. */
  readonly sight = signal<Sight>({ left: 0, top: 0, columns: 1, rows: 1 });
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  readonly banner = signal<BannerWords | undefined>(undefined);
  readonly ghost = signal<GhostStep | undefined>(undefined);
  readonly iris = signal<IrisMove | undefined>(undefined);
  /** The hero's cell while he hatches, and just after the picture has changed its scale. */
  readonly beacon = signal<Cell | undefined>(undefined);
  /** The cell that was last clicked. */
  readonly destination = signal<{ cell: Cell; isReached: boolean } | undefined>(undefined);
  readonly introduction = signal<ShownIntroduction | undefined>(undefined);
  /** Where the time left was last changed, and by how much. */
  readonly timeChange = signal<{ cell: Cell; seconds: number } | undefined>(undefined);
  readonly trail = new Trail();
  readonly #needs: ViewNeeds;
  readonly #playfield: Playfield;
  #level?: Level;
  #isIrisDue = false;
  #toggledAt?: number;
  #isRevealing = false;

  constructor(needs: ViewNeeds, lifetime: AbortSignal) {
    this.#needs = needs;
    this.#playfield = new Playfield(needs, lifetime, (_, sight) => update(this.sight, sight));
    onChange(needs.settings, () => this.#showColours(), lifetime);
  }

  /** Whether a camera shows the board a part at a time. */
  get scrolls(): boolean {
    return scrolls(this.size.value);
  }

  toggleWholeCave(): void {
    const snapshot = this.snapshot.value;
    if (!this.scrolls || !snapshot) return;
    this.#playfield.toggleWhole();
    this.#toggledAt = snapshot.tick;
    this.#markHero(snapshot);
  }

  /** Shows the whole cave if any of these cells is out of sight, until it is called with none. */
  reveal(cells: readonly Cell[]): void {
    const isWanted = this.#isRevealing
      ? cells.length > 0
      : cells.some((cell) => !isInSight(this.sight.value, cell, -0.5));
    if (isWanted !== this.#isRevealing) this.#playfield.toggleWhole();
    this.#isRevealing = isWanted;
  }

  /** The cell under a pointer, wherever the camera is. Undefined off the picture. */
  cellAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell | undefined {
    const box = this.holder.current?.querySelector('.stage')?.getBoundingClientRect();
    return box && cellIn(this.sight.value, (clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }

  /** `advance` runs before each frame is drawn: see `Stage.show`. */
  takeStage(advance: (time: number) => boolean): void {
    if (this.holder.current) this.#needs.stage.show(this.holder.current, this.#playfield, advance);
  }

  /** `board` is any board of the level, for its size. */
  setLevel(level: Level, board: Board): void {
    // There is no opening effect for the level that the game is launched into.
    if (level.name !== this.#level?.name)
      this.#isIrisDue = performance.getEntriesByName('first-contentful-paint').length > 0;
    this.#level = level;
    update(this.size, { columns: board.columns, rows: board.rows });
    this.#showColours();
    this.#playfield.setSize(board);
  }

  /** The sounds and sparks of a tick that is played forwards. */
  announce(snapshot: Snapshot, time: number): void {
    playSounds(this.#needs.effects, snapshot, this.#playfield.sight);
    this.#playfield.decorate(snapshot, time);
    for (const event of snapshot.events) {
      if (event.type !== 'moved' && event.seconds) this.timeChange.value = { cell: event.at, seconds: event.seconds };
    }
  }

  introduce(line: ShownIntroduction | undefined): void {
    update(this.introduction, line);
  }

  /** What the next frame draws. `progress` runs from 0 to 1 through the snapshot's tick. */
  show(snapshot: Snapshot, progress: number, banner?: BannerWords): void {
    this.#playfield.show(snapshot, progress);
    if (snapshot !== this.snapshot.value) {
      this.snapshot.value = snapshot;
      this.trail.follow(snapshot);
      this.#markHero(snapshot);
    }
    this.#moveIris(snapshot, banner?.kind === 'won');
    update(this.banner, banner);
  }

  #showColours(): void {
    this.#playfield.setColours(this.#level && coloursOf(this.#level, this.#needs.settings.peek()));
  }

  /** Once it has closed, it stays closed for as long as the game stays won. */
  #moveIris({ hero, outcome }: Snapshot, isCelebrating: boolean): void {
    const isClosed = this.iris.value?.kind === 'closing';
    if (this.#isIrisDue) this.iris.value = hero && { kind: 'opening', hero };
    else if (isCelebrating && !isClosed) this.iris.value = hero && { kind: 'closing', hero };
    else if (isClosed && outcome !== 'won') this.iris.value = undefined;
    this.#isIrisDue = false;
  }

  #markHero({ hero, tick, isNewborn }: Snapshot): void {
    if (Math.abs(tick - (this.#toggledAt ?? tick)) > MARKED_TICKS) this.#toggledAt = undefined;
    this.beacon.value = isNewborn || this.#toggledAt !== undefined ? hero : undefined;
  }
}

/** The loop makes these values anew in every frame, and an equal one should not touch the page. */
function update<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}
