import type { BoardEvent } from '../../../shared/caves/looks.ts';
import { SpritePool } from '../../graphics/sprite-pool.ts';
import type { Tiles } from './tiles.ts';

interface Kind {
  colours: string[];
  count: number;
  /** In tiles a second, and tiles a second squared. */
  speed: number;
  gravity: number;
  seconds: number;
  /** Of a tile. */
  size: number;
  /** Tiles below the cell's centre. */
  drop?: number;
}

const KINDS: Partial<Record<BoardEvent['type'], Kind>> = {
  collected: {
    colours: ['#ff4d6d', '#ffc2cd', '#fff4d6'],
    count: 10,
    speed: 3.2,
    gravity: -1,
    seconds: 0.45,
    size: 0.1,
  },
  dug: { colours: ['#6f9a48', '#4d6b36', '#6b4a32'], count: 4, speed: 1.8, gravity: 9, seconds: 0.3, size: 0.075 },
  landed: { colours: ['#b9aec9'], count: 3, speed: 1.6, gravity: 2, seconds: 0.22, size: 0.075, drop: 0.45 },
  exploded: { colours: ['#ffc857', '#ff8a3d', '#fff4d6'], count: 8, speed: 6, gravity: 10, seconds: 0.5, size: 0.1 },
  crushed: { colours: ['#ffc857', '#fff4d6'], count: 12, speed: 5, gravity: 10, seconds: 0.5, size: 0.1 },
  won: {
    colours: ['#ffc857', '#ff4d6d', '#7be0c3', '#fff4d6'],
    count: 44,
    speed: 7,
    gravity: 7,
    seconds: 1.1,
    size: 0.125,
  },
};

const MOST_SPARKS = 60;

interface Spark {
  kind: Kind;
  colour: string;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  bornAt: number;
}

/** Crumbs, dust and glitter. Decoration only. */
export class Sparks {
  readonly #pool = new SpritePool();
  readonly root = this.#pool.root;
  #sparks: Spark[] = [];

  get alive(): boolean {
    return this.#sparks.length > 0;
  }

  scatter(events: readonly BoardEvent[], bornAt: number): void {
    for (const event of events) {
      const kind = KINDS[event.type];
      if (!kind || event.type === 'moved') continue;
      for (let index = 0; index < kind.count && this.#sparks.length < MOST_SPARKS; index++) {
        const angle = ((index + Math.random()) / kind.count) * 2 * Math.PI;
        const speed = kind.speed * (0.4 + 0.6 * Math.random());
        const [x, y] = [event.at.column + 0.5, event.at.row + 0.5 + (kind.drop ?? 0)];
        this.#sparks.push({
          kind,
          colour: kind.colours[index % kind.colours.length],
          x,
          y,
          speedX: Math.cos(angle) * speed,
          speedY: Math.sin(angle) * speed,
          bornAt,
        });
      }
    }
  }

  draw(tiles: Tiles, time: number): void {
    this.#sparks = this.#sparks.filter(({ kind, bornAt }) => time - bornAt < kind.seconds * 1000);
    this.#pool.begin();
    for (const { kind, colour, x, y, speedX, speedY, bornAt } of this.#sparks) {
      const age = Math.max(0, time - bornAt) / 1000;
      const fall = (kind.gravity * age * age) / 2;
      this.#pool.put(
        tiles.speck(colour, kind.size),
        (x + speedX * age) * tiles.size,
        (y + speedY * age + fall) * tiles.size,
        1 - (age / kind.seconds) ** 2,
      );
    }
    this.#pool.end();
  }
}
