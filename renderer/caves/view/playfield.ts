import type { ReadonlySignal } from '@preact/signals';
import {
  type Board,
  type BoardEvent,
  type Cell,
  type CellAppearance,
  indexOfCell,
  isSameCell,
} from '../../../shared/caves/appearance.ts';
import { type CaveColours, isSameColours } from '../../../shared/caves/colours.ts';
import type { Settings } from '../../../shared/saves/settings.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import type { Scene, Stage } from '../../graphics/stage.ts';
import type { PutSprite } from '../../graphics/texture.ts';
import { onChange } from '../../state/follow.ts';
import { Camera, cellPixels, isInSight, type Sight, type Size } from './camera.ts';
import { type DrawList, drawListOf, type Placed } from './draw-list.ts';
import { type Figure, figureOf, type Instant, lifeOf, looping } from './figures.ts';
import { FittedPictures } from './fitted-pictures.ts';
import { Ground } from './ground.ts';
import { type HeroAction, heroFigure } from './hero.ts';
import { along, type Mover } from './movers.ts';
import { pointer, signpostFor } from './signpost.ts';
import type { Snapshot } from './snapshot.ts';
import { Sparks } from './sparks.ts';
import { Terrain } from './terrain.ts';
import { Tiles } from './tiles.ts';

/** How long a blast shakes the board, and how far, in cells. */
const SHAKE_MS = 260;
const SHAKE = 0.06;
/** Blasts closer together than this are one chain. Only its first shakes, since the player may be racing it. */
const CHAIN_MS = 900;
/** How long the hero is glad that the exit has opened, if he has nothing else to do. */
const GLAD_MS = 750;
/** The rules stop at a win, so a blast that is under way has to clear by itself. */
const CLEARING_MS = 350;

type Place = (figure: Figure, cell: Cell, opacity?: number) => void;

export interface PlayfieldNeeds {
  pictures: ReadonlySignal<Pictures>;
  settings: ReadonlySignal<Settings>;
  reducedMotion: ReadonlySignal<boolean>;
  stage: Stage;
}

/** Draws the snapshot that it was last given. */
export class Playfield implements Scene {
  readonly #needs: PlayfieldNeeds;
  readonly #sparks = new Sparks();
  readonly #camera = new Camera();
  readonly #onSight: (board: Size, sight: Sight) => void;
  #size: Size = { columns: 1, rows: 1 };
  #showsWhole = false;
  #fitted: FittedPictures;
  #tiles: Tiles;
  #ground: Ground;
  #shown?: DrawList;
  #progress = 1;
  #openedAt = -Infinity;
  #shakenAt = -Infinity;
  #blastAt = -Infinity;
  #wonAt = -Infinity;

  /** `onSight` is told in each frame what that frame shows. */
  constructor(needs: PlayfieldNeeds, lifetime: AbortSignal, onSight: (board: Size, sight: Sight) => void) {
    this.#onSight = onSight;
    this.#needs = needs;
    this.#fitted = new FittedPictures(needs.pictures.value, 1);
    this.#tiles = new Tiles(this.#fitted);
    this.#ground = new Ground(new Terrain(this.#fitted));
    onChange(needs.pictures, () => this.#rebake(this.#tiles.size), lifetime);
    lifetime.addEventListener('abort', () => {
      this.#ground.destroy();
      this.#tiles.destroy();
    });
  }

  /** On whole pixels, so that nothing is resampled. */
  get sight(): Sight {
    const { size } = this.#tiles;
    const { left, top, columns, rows } = this.#camera.sight;
    return { left: Math.round(left * size) / size, top: Math.round(top * size) / size, columns, rows };
  }

  /** Call before showing a board of another size. */
  setSize({ columns, rows }: Board): void {
    if (columns === this.#size.columns && rows === this.#size.rows) return;
    this.#size = { columns, rows };
    this.#rebake(1);
    this.#needs.stage.layOut();
  }

  setColours(colours: CaveColours | undefined): void {
    if (!isSameColours(colours, this.#fitted.colours)) this.#drawWith(this.#fitted.inColours(colours));
  }

  toggleWhole(): void {
    this.#showsWhole = !this.#showsWhole;
    this.#needs.stage.layOut();
  }

  /** `progress` runs from 0 to 1 through the snapshot's tick. */
  show(snapshot: Snapshot, progress: number): void {
    this.#progress = progress;
    const last = this.#shown?.snapshot;
    const { tick, hero } = snapshot;
    if (!this.#shown || snapshot !== last) {
      // The sparks belong to a game that has been rewound or left.
      if (tick < (last?.tick ?? 0)) this.#sparks.clear();
      this.#shown = drawListOf(snapshot);
    }
    if (!hero) return;
    const walker = this.#shown.movers.findLast(({ look, to }) => look.manner === 'walks' && isSameCell(to, hero));
    const isNewGame = snapshot !== last && tick <= 1 && Math.abs(tick - (last?.tick ?? 0)) !== 1;
    if (!last || isNewGame) this.#camera.cutTo(hero);
    else this.#camera.follow(walker ? along(walker, progress) : hero, this.#needs.reducedMotion.value);
  }

  /** Call for each tick that is played forwards. */
  decorate(snapshot: Snapshot, time: number): void {
    if (this.#needs.reducedMotion.value) return;
    this.#sparks.scatter(snapshot, this.#tiles, this.sight, time);
    if (snapshot.events.some(({ type }) => type === 'opened')) this.#openedAt = time;
    if (snapshot.outcome === 'won') this.#wonAt = time;
    const isFelt = (event: BoardEvent): boolean =>
      (event.type === 'exploded' || event.type === 'crushed') && isInSight(this.sight, event.at, 1);
    if (!snapshot.events.some(isFelt)) return;
    if (time - this.#blastAt > CHAIN_MS || snapshot.justLost) this.#shakenAt = time;
    this.#blastAt = time;
  }

  fit(width: number, height: number): { width: number; height: number } {
    const board = this.#size;
    const size = cellPixels(board, width, height, this.#showsWhole);
    if (size !== this.#tiles.size) this.#rebake(size);
    const box = { width: Math.min(width + 1, size * board.columns), height: Math.min(height + 1, size * board.rows) };
    this.#camera.frame(board, { columns: box.width / size, rows: box.height / size });
    return box;
  }

  draw(putOnStage: PutSprite, time: number): boolean {
    if (!this.#shown) return false;
    const shown = this.#shown;
    const isPanning = this.#camera.advance(time);
    const { sight } = this;
    this.#onSight(this.#size, sight);
    const { pictures, size } = this.#tiles;
    const progress = this.#progress;
    const instant = {
      pictures,
      time,
      progress,
      reducedMotion: this.#needs.reducedMotion.value,
      openedAt: this.#openedAt,
    };
    const glide = this.#needs.settings.value.glide ? progress : 1;
    const shake = Math.max(0, 1 - (time - this.#shakenAt) / SHAKE_MS) * SHAKE * size;
    const putShifted = (across: number, down: number): PutSprite => {
      const [left, top] = [Math.round(across - sight.left * size), Math.round(down - sight.top * size)];
      return (texture, x, y, alpha) => putOnStage(texture, x + left, y + top, alpha);
    };
    const put = putShifted(shake * Math.sin(time / 13), shake * Math.cos(time / 17));
    const place: Place = (figure, { column, row }, opacity) =>
      put(this.#tiles.posed(figure), (column + 0.5) * size, (row + 0.5) * size, opacity);
    // What is dug or blown away stays until the hero or the blast has covered it.
    const isEarly = glide < 0.45;
    const land = isEarly ? shown.landBefore : shown.land;
    const view = {
      left: Math.floor(sight.left),
      top: Math.floor(sight.top),
      right: Math.ceil(sight.left + sight.columns),
      bottom: Math.ceil(sight.top + sight.rows),
    };
    // A shake uncovers the edges of the canvas, so the ground is first drawn where it rests.
    if (shake > 0) this.#ground.draw(putShifted(0, 0), land, time, view);
    this.#ground.draw(put, land, time, view);
    const draw = (look: CellAppearance, cell: Cell): void => place(figureOf(look, cell, instant), cell);
    this.#sparks.draw(put, this.#tiles, time, 'behind');
    eachInSight(isEarly ? shown.exitsBefore : shown.exits, sight, draw);
    for (const mover of shown.movers)
      if (isInSight(sight, mover.to, 1)) this.#drawMover(place, shown, mover, glide, instant);
    eachInSight(shown.covers, sight, draw);
    const cleared = shown.snapshot.outcome === 'won' ? Math.min(1, (time - this.#wonAt) / CLEARING_MS) : 0;
    eachInSight(shown.blasts, sight, (look, cell) => drawBlast(place, look, cell, instant, cleared));
    const signpost = signpostFor(shown.openExits, sight);
    if (signpost) {
      const { at, degrees } = signpost;
      put(pointer(this.#tiles, degrees), (at.column + 0.5) * size, (at.row + 0.5) * size);
      place({ name: 'ExitOpen', frame: 0, scale: 0.62 }, at);
    }
    this.#sparks.draw(put, this.#tiles, time, 'in front');
    return isPanning || this.#sparks.alive || shake > 0 || time - this.#wonAt < CLEARING_MS;
  }

  #rebake(size: number): void {
    this.#drawWith(new FittedPictures(this.#needs.pictures.value, size, this.#fitted.colours));
  }

  #drawWith(fitted: FittedPictures): void {
    this.#fitted = fitted;
    this.#tiles.destroy();
    this.#tiles = new Tiles(fitted);
    this.#ground.destroy();
    this.#ground = new Ground(new Terrain(fitted));
    this.#needs.stage.requestFrame();
  }

  #drawMover(place: Place, { snapshot, actions }: DrawList, mover: Mover, glide: number, instant: Instant): void {
    const { look, from, to, vanishing } = mover;
    if (vanishing && glide > 0.6) return;
    const across = to.column - from.column;
    const at = along(mover, glide);
    if (look.inside) {
      const { texture, together } = look.inside;
      const isTogether = (glide === 1 || isSameCell(from, to)) && instant.pictures[together];
      place(
        isTogether
          ? looping(together, { ...instant, time: instant.reducedMotion ? 0 : instant.time })
          : looping(texture, instant),
        to,
      );
      if (isTogether) return;
    }
    const action = actions.get(mover)?.[instant.progress < 1 ? 'during' : 'after'];
    if (action) this.#drawHero(place, snapshot, look, action, at, instant);
    else
      place(
        figureOf(look, at, instant, (snapshot.turns[indexOfCell(snapshot.board, to)] ?? 0) - across * (1 - glide)),
        at,
      );
  }

  #drawHero(
    place: Place,
    snapshot: Snapshot,
    { holds }: CellAppearance,
    action: HeroAction,
    { column, row }: Cell,
    instant: Instant,
  ): void {
    const isGlad = action === 'idle' && instant.time - this.#openedAt < GLAD_MS;
    const figure = heroFigure(isGlad ? 'cheer' : action, snapshot, instant);
    place(figure, { column, row: row - figure.hop });
    if (!holds) return;
    const { mirrored } = figure;
    place(
      { name: holds, frame: 0, scale: 0.66, mirrored, flash: 0.12 },
      { column: column + (mirrored ? -0.3 : 0.3), row: row + 0.14 },
    );
  }
}

/** `cleared` runs from 0 to 1 after a win. */
function drawBlast(place: Place, look: CellAppearance, cell: Cell, instant: Instant, cleared: number): void {
  const life = lifeOf(look, instant);
  if (look.leaves && (life > 0.5 || cleared > 0)) place(figureOf(look.leaves, cell, instant), cell);
  const figure = figureOf(look, cell, instant);
  // In play, smoke never fades away altogether: while it is there, it blocks the way.
  const opacity = figure.name === 'Boom' ? Math.min(1, 1.9 - 1.7 * life) : 1;
  figure.mirrored = figure.name === 'BoomBlast' && (cell.column + cell.row) % 2 === 1;
  place(figure, cell, opacity * (1 - cleared));
}

function eachInSight(things: Placed[], sight: Sight, draw: (look: CellAppearance, cell: Cell) => void): void {
  for (const { look, cell } of things) if (isInSight(sight, cell, 1)) draw(look, cell);
}
