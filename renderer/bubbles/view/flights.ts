import type { Board, Cell } from '../../../shared/bubbles/board.ts';
import type { Travel } from './travel.ts';

/** In cells a millisecond squared. */
const GRAVITY = 135e-6;
const BOUNCE_MS = 170;
/** Each bubble of a column lets go this much later than the one below it. */
const RIPPLE_MS = 7;
const RETURN_MS = 170;

/** How a bubble is drawn, relative to resting in its cell. Lengths are in cells. */
interface Pose {
  x: number;
  y: number;
  /** Positive when flattened by a landing, negative when stretched by speed. */
  squash: number;
  scale: number;
}

interface Flight {
  start: number;
  duration: number;
  /** Adds its part to a pose, `age` milliseconds in. */
  bend(pose: Pose, age: number): void;
}

/**
 * The bubbles that are still catching up with the rules. Flights add up, so a move made before the last has
 * settled causes no jump. Every method takes the time at which its movement may begin.
 */
export class Flights {
  #byCell = new Map<number, Flight[]>();
  #until = 0;

  /** When everything will be at rest. */
  get until(): number {
    return this.#until;
  }

  clear(): void {
    this.#byCell.clear();
    this.#until = 0;
  }

  poseAt(cell: Cell, time: number): Pose {
    const pose = { x: 0, y: 0, squash: 0, scale: 1 };
    for (const { start, duration, bend } of this.#byCell.get(keyOf(cell)) ?? []) {
      if (time < start + duration) bend(pose, Math.max(0, time - start));
    }
    return pose;
  }

  /** A new board rains in. */
  deal({ columns, rows }: Board, time: number): void {
    this.clear();
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) {
        this.#add({ column, row }, fall(rows + 0.5, time - 120 + column * 12 + (rows - row) * RIPPLE_MS));
      }
    }
  }

  /** Bubbles fall, and then slide. `now` is earlier than `time` by the length of the burst. */
  collapse(travels: Travel[], now: number, time: number): void {
    this.#carry(travels, now);
    const fallen = new Map<number, number>();
    let landing = time;
    for (const { from, to } of travels.toSorted((a, b) => b.from.row - a.from.row)) {
      if (to.row === from.row) continue;
      const below = fallen.get(from.column) ?? 0;
      fallen.set(from.column, below + 1);
      const flight = fall(to.row - from.row, time + below * RIPPLE_MS);
      landing = Math.max(landing, flight.start + flight.duration - BOUNCE_MS);
      this.#add(to, flight);
    }
    const furthest = Math.max(0, ...travels.map(({ from, to }) => to.column - from.column));
    for (const { from, to } of travels) {
      if (to.column === from.column) continue;
      this.#add(to, glide(from.column - to.column, 0, landing, 140 + 50 * Math.sqrt(furthest)));
    }
  }

  /** A move is taken back: its bubbles return, and the popped ones swell again. */
  restore(travels: Travel[], popped: readonly Cell[], time: number): void {
    const back = travels.filter(({ from }) => from.column >= 0).map(({ from, to }) => ({ from: to, to: from }));
    this.#carry(back, time);
    for (const { from, to } of back) {
      this.#add(to, glide(from.column - to.column, from.row - to.row, time, RETURN_MS));
    }
    for (const cell of popped) this.#add(cell, swell(time + RETURN_MS / 3));
  }

  /** A shiver runs through a group from the bubble that was touched. */
  nudge(group: readonly Cell[], from: Cell, time: number): void {
    for (const cell of group) this.#add(cell, shiver(time + Math.min(150, 18 * distance(cell, from))));
  }

  #carry(travels: Travel[], time: number): void {
    const unfinished = (cell: Cell): Flight[] =>
      this.#byCell.get(keyOf(cell))?.filter(({ start, duration }) => time < start + duration) ?? [];
    this.#byCell = new Map(travels.map(({ from, to }) => [keyOf(to), unfinished(from)]));
  }

  #add(cell: Cell, flight: Flight): void {
    this.#byCell.set(keyOf(cell), [...(this.#byCell.get(keyOf(cell)) ?? []), flight]);
    this.#until = Math.max(this.#until, flight.start + flight.duration);
  }
}

export function distance(a: Cell, b: Cell): number {
  return Math.hypot(a.column - b.column, a.row - b.row);
}

function keyOf({ column, row }: Cell): number {
  return column * 100 + row;
}

function fall(height: number, start: number): Flight {
  const airborne = Math.sqrt((2 * height) / GRAVITY);
  const force = Math.min(1, 0.45 + height / 8);
  return {
    start,
    duration: airborne + BOUNCE_MS,
    bend(pose, age): void {
      if (age < airborne) {
        pose.y -= height - (GRAVITY * age * age) / 2;
        pose.squash -= Math.min(0.08, age / 2500);
        return;
      }
      // Flat on the ground for the first third, then one hop.
      const phase = (3 * (age - airborne)) / BOUNCE_MS;
      if (phase < 1) pose.squash += 0.2 * force * Math.sin(Math.PI * phase);
      else pose.y -= 0.14 * force * Math.sin((Math.PI * (phase - 1)) / 2);
    },
  };
}

function glide(x: number, y: number, start: number, duration: number): Flight {
  return {
    start,
    duration,
    bend(pose, age): void {
      const left = (1 + Math.cos((Math.PI * age) / duration)) / 2;
      pose.x += x * left;
      pose.y += y * left;
    },
  };
}

function swell(start: number): Flight {
  return {
    start,
    duration: RETURN_MS,
    bend(pose, age): void {
      pose.scale *= Math.sin((Math.PI * age) / RETURN_MS / 2);
    },
  };
}

function shiver(start: number): Flight {
  return {
    start,
    duration: BOUNCE_MS,
    bend(pose, age): void {
      pose.scale *= 1 + 0.14 * Math.sin((Math.PI * age) / BOUNCE_MS);
    },
  };
}
