import { Container } from 'pixi.js';
import type { TextureName } from '../../../shared/asset-names.ts';
import { type Board, type Cell, cellAt, indexOfCell, type Layer, type Look } from '../../../shared/caves/looks.ts';
import type { Settings } from '../../../shared/saves/settings.ts';
import { FRAME_MS, type Pictures } from '../../graphics/pictures.ts';
import { SpritePool } from '../../graphics/sprite-pool.ts';
import type { Scene, Stage } from '../../graphics/stage.ts';
import type { Observable } from '../../state/observable.ts';
import { Ground } from './ground.ts';
import { type Mover, moversOf } from './movers.ts';
import { balloonPose, explosionPose, heartPose, litBombPose, openExitPose, stonePose, walkingPose } from './poses.ts';
import type { Snapshot } from './snapshot.ts';
import { Sparks } from './sparks.ts';
import { type Pose, SHADE_ABOVE, SHADE_LEFT, Tiles } from './tiles.ts';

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
  readonly root = new Container({ children: [this.#sprites.root, this.#sparks.root] });
  readonly opaque = true;
  #columns = 1;
  #rows = 1;
  #tiles: Tiles;
  #ground = new Ground(1, 1, 1);
  #shown?: { snapshot: Snapshot; movers: Mover[] };
  #progress = 1;
  #painted?: { board: Board; frame: number };
  #time = 0;
  #calm = false;

  constructor(needs: PlayfieldNeeds, lifetime: AbortSignal) {
    this.#needs = needs;
    this.#tiles = new Tiles(needs.pictures.value, 1);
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
    if (snapshot !== this.#shown?.snapshot) this.#shown = { snapshot, movers: moversOf(snapshot) };
    this.#progress = progress;
  }

  /** Call for each tick that is played forwards. */
  decorate({ events }: Snapshot, time: number): void {
    if (!this.#needs.reducedMotion.value) this.#sparks.scatter(events, time);
  }

  fit(width: number, height: number): { width: number; height: number } {
    // Tiles of a whole number of pixels leave no seams. The spare pixel forgives rounding in the layout.
    const size = Math.max(1, Math.floor(Math.min((width + 1) / this.#columns, (height + 1) / this.#rows)));
    if (size !== this.#tiles.size) this.#rebake(size);
    return { width: size * this.#columns, height: size * this.#rows };
  }

  update(time: number): boolean {
    if (!this.#shown) return false;
    const { snapshot, movers } = this.#shown;
    this.#time = time;
    this.#calm = this.#needs.reducedMotion.value;
    const glide = this.#needs.settings.value.glide ? this.#progress : 1;
    // What is dug or blown away stays until the hero or the blast has covered it.
    const scenery = glide < 0.45 ? snapshot.before : snapshot.board;
    this.#paintGround(scenery);
    this.#sprites.begin();
    eachIn(scenery, 'exit', (look, cell) => this.#put(this.#textureOf(look), cell, this.#poseOf(look, cell)));
    for (const mover of movers) this.#drawMover(snapshot, mover, glide);
    eachIn(snapshot.board, 'cover', (look, cell) => this.#put(this.#textureOf(look), cell, this.#poseOf(look, cell)));
    eachIn(snapshot.board, 'blast', (look, cell) => this.#drawBlast(look, cell));
    this.#sprites.end();
    this.#sparks.draw(this.#tiles, time);
    return this.#sparks.alive;
  }

  #rebake(size: number): void {
    this.#tiles.destroy();
    this.#tiles = new Tiles(this.#needs.pictures.value, size);
    this.#ground.destroy();
    this.#ground = new Ground(this.#columns, this.#rows, size);
    this.#painted = undefined;
    this.root.addChildAt(this.#ground.root, 0);
    this.#needs.stage.requestFrame();
  }

  /** Most frames leave the ground as it is. */
  #paintGround(board: Board): void {
    const frame = Math.floor(this.#time / FRAME_MS);
    if (board === this.#painted?.board && (frame === this.#painted.frame || !this.#tiles.animated)) return;
    this.#painted = { board, frame };
    const isGround = (index: number): boolean => board.looks[index].layer === 'ground';
    for (const [index, look] of board.looks.entries()) {
      const { column, row } = cellAt(board, index);
      // The edge of the board casts a shadow too.
      const above = row === 0 || isGround(index - board.columns) ? SHADE_ABOVE : 0;
      const left = column === 0 || isGround(index - 1) ? SHADE_LEFT : 0;
      const tile = isGround(index)
        ? this.#tiles.ground(this.#textureOf(look), this.#time, 0)
        : this.#tiles.ground('Empty', this.#time, above | left);
      this.#ground.set(column, row, tile);
    }
    this.#ground.finish();
  }

  #drawMover(snapshot: Snapshot, { look, from, to, vanishing }: Mover, glide: number): void {
    if (vanishing && glide > 0.6) return;
    const across = to.column - from.column;
    const down = to.row - from.row;
    const at = { column: to.column - across * (1 - glide), row: to.row - down * (1 - glide) };
    const stride = across === 0 && down === 0 ? 1 : glide;
    if (look.inside) {
      const texture =
        stride < 1 ? look.inside.texture : this.#tiles.prefer([look.inside.together], look.inside.texture);
      this.#put(texture, to);
      if (texture === look.inside.together) return;
    }
    if (look.manner === 'walks') {
      this.#drawWalker(snapshot, look, at, stride);
    } else {
      const turns = snapshot.turns[indexOfCell(snapshot.board, to)] - across * (1 - glide);
      this.#put(this.#textureOf(look), at, this.#poseOf(look, at, turns));
    }
  }

  #drawWalker({ tick, events, facesLeft }: Snapshot, look: Look, { column, row }: Cell, stride: number): void {
    const walking = stride < 1 && !this.#calm;
    const pushing = events.some(({ type }) => type === 'pushed');
    const pose = walking ? walkingPose(tick, stride, pushing) : {};
    const hop = walking ? Math.sin(stride * Math.PI) * 0.05 : 0;
    this.#put(this.#textureOf(look), { column, row: row - hop }, { ...pose, mirrored: facesLeft });
  }

  #drawBlast(look: Look, { column, row }: Cell): void {
    const tiles = this.#tiles;
    const name = this.#textureOf(look);
    const life = ((look.age?.ticks ?? 0) + this.#progress * 0.999) / (look.age?.count ?? 1);
    const texture = tiles.posed(name, Math.floor(life * tiles.frameCount(name)), this.#calm ? {} : explosionPose(life));
    // It never fades away altogether: while it is there, it blocks the way.
    this.#sprites.put(texture, (column + 0.5) * tiles.size, (row + 0.5) * tiles.size, Math.min(1, 1.9 - 1.7 * life));
  }

  #poseOf({ manner }: Look, { column }: Cell, quarterTurns = 0): Pose | undefined {
    if (manner === 'flashes') return litBombPose(this.#calm ? 1 : this.#time);
    if (this.#calm) return undefined;
    if (manner === 'rolls') return stonePose(quarterTurns);
    if (manner === 'beats') return heartPose(this.#time, column);
    if (manner === 'sways') return balloonPose(this.#time, column);
    return manner === 'glows' ? openExitPose(this.#time) : undefined;
  }

  #textureOf({ texture, prefers }: Look): TextureName {
    return prefers ? this.#tiles.prefer(prefers, texture) : texture;
  }

  #put(name: TextureName, { column, row }: Cell, pose?: Pose): void {
    const tiles = this.#tiles;
    this.#sprites.put(
      tiles.posed(name, tiles.frameAt(name, this.#time), pose),
      (column + 0.5) * tiles.size,
      (row + 0.5) * tiles.size,
    );
  }
}

function eachIn(board: Board, layer: Layer, draw: (look: Look, cell: Cell) => void): void {
  board.looks.forEach((look, index) => {
    if (look.layer === layer) draw(look, cellAt(board, index));
  });
}
