import { Container } from 'pixi.js';
import type { TextureName } from '../../../shared/asset-names.ts';
import {
  BALLOON,
  BLOCKS,
  blockOf,
  EXIT,
  EXPLOSION,
  HEART,
  HERO,
  isTunnel,
  LEFT_TUNNEL,
  LIT_BOMB,
  STONE,
  stateOf,
} from '../../../shared/caves/blocks.ts';
import type { Cave } from '../../../shared/caves/cave.ts';
import { COLUMNS, columnOf, LEFT, PLACES, ROWS, rowOf, UP } from '../../../shared/caves/grid.ts';
import type { App } from '../../app.ts';
import { FRAME_MS } from '../../graphics/pictures.ts';
import { SpritePool } from '../../graphics/sprite-pool.ts';
import type { Scene } from '../../graphics/stage.ts';
import type { Moment } from '../play/timeline.ts';
import { textureOfCell } from './block-textures.ts';
import { type Actor, castOf } from './cast.ts';
import { Ground } from './ground.ts';
import { balloonPose, explosionPose, heartPose, litBombPose, openExitPose, stonePose, walkingPose } from './poses.ts';
import { Sparks } from './sparks.ts';
import { type Pose, SHADE_ABOVE, SHADE_LEFT, Tiles } from './tiles.ts';

/** What to draw in a frame. `progress` runs from 0 to 1 through the moment's tick. */
export interface Shot {
  moment: Moment;
  progress: number;
  /** Whether more frames are needed. */
  live: boolean;
}

/** Grass, brick, plasma and metal fill their cell: they are drawn as ground, and cast a shadow. */
function isGround(cell: number): boolean {
  return BLOCKS[blockOf(cell)].look.layer === 'ground';
}

/** Draws any moment of a cave, cold. */
export class Playfield implements Scene {
  readonly #app: App;
  readonly #direct: (time: number) => Shot;
  readonly #sprites = new SpritePool();
  readonly #sparks = new Sparks();
  readonly root = new Container({ children: [this.#sprites.root, this.#sparks.root] });
  readonly opaque = true;
  #tiles: Tiles;
  #ground = new Ground(1);
  #cast?: { moment: Moment; actors: Actor[] };
  #painted?: { cells: Uint8Array; frame: number };
  #time = 0;
  #calm = false;

  /** `direct` is asked once a frame what to draw. */
  constructor(app: App, lifetime: AbortSignal, direct: (time: number) => Shot) {
    this.#app = app;
    this.#direct = direct;
    this.#tiles = new Tiles(app.pictures.value, 1);
    app.pictures.onChange(() => this.#rebake(this.#tiles.size), lifetime);
    lifetime.addEventListener('abort', () => {
      this.#ground.destroy();
      this.root.destroy({ children: true });
      this.#tiles.destroy();
    });
  }

  fit(width: number, height: number): { width: number; height: number } {
    // Tiles of a whole number of pixels leave no seams. The spare pixel forgives rounding in the layout.
    const size = Math.max(1, Math.floor(Math.min((width + 1) / COLUMNS, (height + 1) / ROWS)));
    if (size !== this.#tiles.size) this.#rebake(size);
    return { width: size * COLUMNS, height: size * ROWS };
  }

  /** Call for each tick that is played forwards. */
  decorate({ events }: Moment): void {
    if (!this.#app.reducedMotion.value) this.#sparks.scatter(events, this.#time);
  }

  update(time: number): boolean {
    this.#time = time;
    this.#calm = this.#app.reducedMotion.value;
    const { moment, progress, live } = this.#direct(time);
    if (this.root.destroyed) return false;
    if (this.#cast?.moment !== moment) this.#cast = { moment, actors: castOf(moment) };
    const glide = this.#app.settings.value.glide ? progress : 1;
    // What is dug or blown away stays until the hero or the blast has covered it.
    const scenery = glide < 0.45 ? moment.before : moment.cave;
    this.#paintGround(scenery);
    this.#sprites.begin();
    this.#drawExits(moment, scenery, glide);
    for (const actor of this.#cast.actors) this.#drawActor(moment, actor, glide);
    this.#drawForeground(moment, progress);
    this.#sprites.end();
    this.#sparks.draw(this.#tiles, time);
    return live || this.#sparks.alive;
  }

  #rebake(size: number): void {
    this.#tiles.destroy();
    this.#tiles = new Tiles(this.#app.pictures.value, size);
    this.#ground.destroy();
    this.#ground = new Ground(size);
    this.#painted = undefined;
    this.root.addChildAt(this.#ground.root, 0);
    this.#app.stage.requestFrame();
  }

  /** Most frames leave the ground as it is. */
  #paintGround({ cells }: Cave): void {
    const frame = Math.floor(this.#time / FRAME_MS);
    if (cells === this.#painted?.cells && (frame === this.#painted.frame || !this.#tiles.animated)) return;
    this.#painted = { cells, frame };
    for (const place of PLACES) {
      const solid = isGround(cells[place]);
      const shade = (isGround(cells[place + UP]) ? SHADE_ABOVE : 0) | (isGround(cells[place + LEFT]) ? SHADE_LEFT : 0);
      const tile = this.#tiles.ground(solid ? textureOfCell(cells[place]) : 'Empty', this.#time, solid ? 0 : shade);
      this.#ground.set(columnOf(place), rowOf(place), tile);
    }
    this.#ground.finish();
  }

  #drawExits({ cave, rules }: Moment, { cells }: Cave, glide: number): void {
    for (const place of PLACES) {
      const won = cave.outcome === 'won' && place === cave.hero;
      if (!won && blockOf(cells[place]) !== EXIT) continue;
      const [column, row] = [columnOf(place), rowOf(place)];
      if (won) this.#put(glide < 1 ? 'ExitOpen' : this.#tiles.prefer('ExitWithPlayer', 'ExitOpen'), column, row);
      else if (rules.isExitOpen(cave, place))
        this.#put('ExitOpen', column, row, this.#calm ? {} : openExitPose(this.#time));
      else this.#put('Exit', column, row);
    }
  }

  #drawActor(moment: Moment, { block, from, to, vanishing }: Actor, glide: number): void {
    if (vanishing && glide > 0.6) return;
    const across = columnOf(to) - columnOf(from);
    const column = columnOf(to) - across * (1 - glide);
    const row = rowOf(to) - (rowOf(to) - rowOf(from)) * (1 - glide);
    if (block === HERO) {
      this.#drawHero(moment, column, row, from === to ? 1 : glide);
      return;
    }
    let pose: Pose | undefined;
    if (block === LIT_BOMB) pose = litBombPose(this.#calm ? 1 : this.#time);
    else if (this.#calm) pose = undefined;
    else if (block === STONE) pose = stonePose(moment.turns[to] - across * (1 - glide));
    else if (block === HEART) pose = heartPose(this.#time, column);
    else if (block === BALLOON) pose = balloonPose(this.#time, column);
    this.#put(textureOfCell(block), column, row, pose);
  }

  #drawHero({ cave, events, facesLeft }: Moment, column: number, row: number, stride: number): void {
    if (cave.outcome === 'won' && stride === 1 && this.#tiles.prefer('ExitWithPlayer', 'ExitOpen') !== 'ExitOpen')
      return;
    const walking = stride < 1 && !this.#calm;
    const pose = walking
      ? walkingPose(
          cave.tick,
          stride,
          events.some(({ type }) => type === 'pushed'),
        )
      : {};
    const hop = walking ? Math.sin(stride * Math.PI) * 0.05 : 0;
    this.#put('Player', column, row - hop, { ...pose, mirrored: facesLeft });
  }

  #drawForeground({ cave, rules }: Moment, progress: number): void {
    const tiles = this.#tiles;
    for (const place of PLACES) {
      const cell = cave.cells[place];
      if (!isTunnel(cell)) continue;
      const occupied = tiles.prefer(blockOf(cell) === LEFT_TUNNEL ? 'PLTunnel' : 'PRTunnel', 'PTunnel');
      this.#put(place === cave.hero ? occupied : textureOfCell(cell), columnOf(place), rowOf(place));
    }
    for (const place of PLACES) {
      const cell = cave.cells[place];
      if (blockOf(cell) !== EXPLOSION) continue;
      const life = (stateOf(cell) + progress * 0.999) / rules.explosionTicks;
      const texture = tiles.posed(
        'Boom',
        Math.floor(life * tiles.frameCount('Boom')),
        this.#calm ? {} : explosionPose(life),
      );
      // It never fades away altogether: while it is there, it blocks the way.
      this.#sprites.put(
        texture,
        (columnOf(place) + 0.5) * tiles.size,
        (rowOf(place) + 0.5) * tiles.size,
        Math.min(1, 1.9 - 1.7 * life),
      );
    }
  }

  #put(name: TextureName, column: number, row: number, pose?: Pose): void {
    const tiles = this.#tiles;
    this.#sprites.put(
      tiles.posed(name, tiles.frameAt(name, this.#time), pose),
      (column + 0.5) * tiles.size,
      (row + 0.5) * tiles.size,
    );
  }
}
