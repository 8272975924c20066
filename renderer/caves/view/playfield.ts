import { Container } from 'pixi.js';
import { type Board, type Cell, cellAt, indexOfCell, type Layer, type Look } from '../../../shared/caves/looks.ts';
import type { Settings } from '../../../shared/saves/settings.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { SpritePool } from '../../graphics/sprite-pool.ts';
import type { Scene, Stage } from '../../graphics/stage.ts';
import type { Observable } from '../../state/observable.ts';
import { type Figure, figureOf, type Instant, lifeOf, looping } from './figures.ts';
import { Ground } from './ground.ts';
import { deedOf, heroFigure } from './hero.ts';
import { type Land, landOf } from './land.ts';
import { type Mover, moversOf } from './movers.ts';
import type { Snapshot } from './snapshot.ts';
import { Sparks } from './sparks.ts';
import { Terrain } from './terrain.ts';
import { Tiles } from './tiles.ts';

/** How long a blast shakes the board, and how far, in cells. */
const SHAKE_MS = 260;
const SHAKE = 0.06;
/** How long the hero is glad that the exit has opened, if he has nothing else to do. */
const GLAD_MS = 750;

/** A snapshot, with what is worked out from it only once. */
interface Shown {
  snapshot: Snapshot;
  movers: Mover[];
  landBefore: Land;
  land: Land;
}

export interface PlayfieldNeeds {
  pictures: Observable<Pictures>;
  settings: Observable<Settings>;
  reducedMotion: Observable<boolean>;
  stage: Stage;
}

/** Draws the snapshot that it was last given. */
export class Playfield implements Scene {
  readonly #needs: PlayfieldNeeds;
  readonly #sprites = new SpritePool();
  readonly #sparks = new Sparks();
  /** All that a blast shakes. */
  readonly #world = new Container({ children: [this.#sprites.root, this.#sparks.root] });
  readonly root = new Container({ children: [this.#world] });
  readonly opaque = true;
  #columns = 1;
  #rows = 1;
  #tiles: Tiles;
  #ground: Ground;
  #shown?: Shown;
  #progress = 1;
  #openedAt = -Infinity;
  #shakenAt = -Infinity;

  constructor(needs: PlayfieldNeeds, lifetime: AbortSignal) {
    this.#needs = needs;
    this.#tiles = new Tiles(needs.pictures.value, 1);
    this.#ground = new Ground(new Terrain(needs.pictures.value, 1));
    needs.pictures.onChange(() => this.#rebake(this.#tiles.size), lifetime);
    lifetime.addEventListener('abort', () => {
      this.#ground.destroy();
      this.root.destroy({ children: true });
      this.#tiles.destroy();
    });
  }

  /** Call before showing a board of another size. */
  setSize({ columns, rows }: Board): void {
    if (columns === this.#columns && rows === this.#rows) return;
    [this.#columns, this.#rows] = [columns, rows];
    this.#rebake(1);
    this.#needs.stage.layOut();
  }

  /** `progress` runs from 0 to 1 through the snapshot's tick. */
  show(snapshot: Snapshot, progress: number): void {
    this.#progress = progress;
    if (snapshot === this.#shown?.snapshot) return;
    const { before, board, events, tick } = snapshot;
    // What flew about belongs to a game that has been rewound or left.
    if (tick < (this.#shown?.snapshot.tick ?? 0)) this.#sparks.clear();
    this.#shown = {
      snapshot,
      movers: moversOf(snapshot),
      landBefore: landOf(before, events),
      land: landOf(board, events),
    };
  }

  /** Call for each tick that is played forwards. */
  decorate(snapshot: Snapshot, time: number): void {
    if (this.#needs.reducedMotion.value) return;
    this.#sparks.scatter(snapshot, this.#tiles, time);
    if (snapshot.events.some(({ type }) => type === 'opened')) this.#openedAt = time;
    if (snapshot.events.some(({ type }) => type === 'exploded' || type === 'crushed')) this.#shakenAt = time;
  }

  fit(width: number, height: number): { width: number; height: number } {
    // Tiles of a whole number of pixels leave no seams. The spare pixel forgives rounding in the layout.
    const size = Math.max(1, Math.floor(Math.min((width + 1) / this.#columns, (height + 1) / this.#rows)));
    if (size !== this.#tiles.size) this.#rebake(size);
    return { width: size * this.#columns, height: size * this.#rows };
  }

  update(time: number): boolean {
    if (!this.#shown) return false;
    const { snapshot, movers, landBefore, land } = this.#shown;
    const { pictures, size } = this.#tiles;
    const progress = this.#progress;
    const instant = { pictures, time, progress, calm: this.#needs.reducedMotion.value, openedAt: this.#openedAt };
    const glide = this.#needs.settings.value.glide ? progress : 1;
    // What is dug or blown away stays until the hero or the blast has covered it.
    const isEarly = glide < 0.45;
    this.#ground.show(isEarly ? landBefore : land, time);
    const draw = (look: Look, cell: Cell): void => this.#put(figureOf(look, cell, instant), cell);
    this.#sprites.begin();
    eachIn(isEarly ? snapshot.before : snapshot.board, 'exit', draw);
    for (const mover of movers) this.#drawMover(snapshot, mover, glide, instant);
    eachIn(snapshot.board, 'cover', draw);
    eachIn(snapshot.board, 'blast', (look, cell) => {
      const figure = figureOf(look, cell, instant);
      // Smoke never fades away altogether: while it is there, it blocks the way.
      const opacity = figure.name === 'Boom' ? Math.min(1, 1.9 - 1.7 * lifeOf(look, instant)) : 1;
      this.#put(
        { ...figure, mirrored: figure.name === 'BoomBlast' && (cell.column + cell.row) % 2 === 1 },
        cell,
        opacity,
      );
    });
    this.#sprites.end();
    this.#sparks.draw(this.#tiles, time);
    const shake = Math.max(0, 1 - (time - this.#shakenAt) / SHAKE_MS) * SHAKE * size;
    this.#world.position.set(Math.round(shake * Math.sin(time / 13)), Math.round(shake * Math.cos(time / 17)));
    return this.#sparks.alive || shake > 0;
  }

  #rebake(size: number): void {
    const pictures = this.#needs.pictures.value;
    this.#tiles.destroy();
    this.#tiles = new Tiles(pictures, size);
    this.#ground.destroy();
    this.#ground = new Ground(new Terrain(pictures, size));
    this.#world.addChildAt(this.#ground.root, 0);
    this.#needs.stage.requestFrame();
  }

  #drawMover(snapshot: Snapshot, mover: Mover, glide: number, instant: Instant): void {
    const { look, from, to, vanishing } = mover;
    if (vanishing && glide > 0.6) return;
    const [across, down] = [to.column - from.column, to.row - from.row];
    const at = { column: to.column - across * (1 - glide), row: to.row - down * (1 - glide) };
    if (look.inside) {
      const { texture, together } = look.inside;
      const isTogether = (glide === 1 || (across === 0 && down === 0)) && instant.pictures[together];
      this.#put(
        isTogether
          ? looping(together, { ...instant, time: instant.calm ? 0 : instant.time })
          : looping(texture, instant),
        to,
      );
      if (isTogether) return;
    }
    if (look.manner === 'walks') this.#drawHero(snapshot, mover, at, instant);
    else
      this.#put(
        figureOf(look, at, instant, snapshot.turns[indexOfCell(snapshot.board, to)] - across * (1 - glide)),
        at,
      );
  }

  #drawHero(snapshot: Snapshot, { from, to }: Mover, { column, row }: Cell, instant: Instant): void {
    // Once the tick is over he stands, whatever he did in it.
    const deed =
      instant.progress < 1 ? deedOf(snapshot, { from, to }) : deedOf({ ...snapshot, events: [] }, { from: to, to });
    const isGlad = deed === 'idle' && instant.time - this.#openedAt < GLAD_MS;
    const figure = heroFigure(isGlad ? 'cheer' : deed, snapshot, instant);
    this.#put(figure, { column, row: row - figure.hop });
  }

  #put(figure: Figure, { column, row }: Cell, opacity = 1): void {
    const tiles = this.#tiles;
    this.#sprites.put(tiles.posed(figure), (column + 0.5) * tiles.size, (row + 0.5) * tiles.size, opacity);
  }
}

function eachIn(board: Board, layer: Layer, draw: (look: Look, cell: Cell) => void): void {
  board.looks.forEach((look, index) => {
    if (look.layer === layer) draw(look, cellAt(board, index));
  });
}
