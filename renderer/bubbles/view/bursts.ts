import type { Cell, Colour } from '../../../shared/bubbles/board.ts';
import type { Texture } from '../../graphics/texture.ts';
import { distance } from './flights.ts';
import type { Sprites } from './sprites.ts';

const SWELL_MS = 55;
const RING_MS = 230;
const DROPLET_MS = 520;
/** The burst runs outwards from the click, a cell in this long. */
const SPREAD_MS = 20;
const LONGEST_SPREAD_MS = 160;
const MOST_DROPLETS = 130;
/** In cells a second squared. */
const GRAVITY = 26;

interface Burst extends Cell {
  colour: Colour;
  start: number;
  /** In cells a second, and cells. */
  droplets: { speedX: number; speedY: number; width: number }[];
}

export type Put = (texture: Texture, column: number, row: number, alpha?: number) => void;

/** Popped bubbles swell, split into a ring and throw droplets. Decoration only. */
export class Bursts {
  #bursts: Burst[] = [];

  get alive(): boolean {
    return this.#bursts.length > 0;
  }

  clear(): void {
    this.#bursts = [];
  }

  /** Returns the time at which the last of the group is out of the way. */
  add(group: readonly Cell[], from: Cell, colour: Colour, time: number): number {
    const count = Math.min(6, Math.ceil(MOST_DROPLETS / group.length));
    const force = 6 + Math.min(4, group.length / 4);
    const bursts = group.map((cell) => ({
      ...cell,
      colour,
      start: time + Math.min(LONGEST_SPREAD_MS, SPREAD_MS * distance(cell, from)),
      droplets: Array.from({ length: count }, (_, index) => {
        const angle = (2 * Math.PI * (index + Math.random())) / count;
        const speed = force * (0.45 + 0.55 * Math.random());
        const width = 0.16 + 0.18 * Math.random();
        return { speedX: Math.cos(angle) * speed, speedY: Math.sin(angle) * speed - 3, width };
      }),
    }));
    this.#bursts.push(...bursts);
    return Math.max(...bursts.map(({ start }) => start)) + SWELL_MS;
  }

  draw(sprites: Sprites, put: Put, time: number): void {
    this.#bursts = this.#bursts.filter(({ start }) => time < start + SWELL_MS + DROPLET_MS);
    for (const { column, row, colour, start, droplets } of this.#bursts) {
      const age = time - start - SWELL_MS;
      if (age < 0) {
        put(sprites.bubble(colour, true, 0, 1 + 0.25 * Math.max(0, 1 + age / SWELL_MS)), column, row);
        continue;
      }
      if (age < RING_MS) put(sprites.ring(colour, age / RING_MS), column, row, 1 - (age / RING_MS) ** 2);
      const seconds = age / 1000;
      const drop = (GRAVITY * seconds * seconds) / 2;
      for (const { speedX, speedY, width } of droplets) {
        const texture = sprites.droplet(colour, width * (1 - (age / DROPLET_MS) ** 2));
        put(texture, column + speedX * seconds, row + speedY * seconds + drop);
      }
    }
  }
}
