import type { Position, Recording } from '../engine.ts';
import { startOf } from '../engines.ts';
import { inspect } from './editors.ts';
import type { EditedLevel, Inspection } from './level-editor.ts';

/** Ticks times cells: a few milliseconds of play. */
const SLICE = 100_000;

/** Plays the wins that a level claims, a slice at a time, because a long one on a large board takes many frames. */
export class Proof {
  /** Those that have won so far, each up to its winning move. */
  readonly wins: Recording[] = [];
  /** The indexes of those that have not. */
  readonly broken: number[] = [];
  readonly #slices: Generator<void>;
  #isDone = false;

  constructor(inspection: Inspection) {
    this.#slices = this.#play(inspection);
    this.advance();
  }

  get isDone(): boolean {
    return this.#isDone;
  }

  advance(): void {
    this.#isDone = this.#slices.next().done === true;
  }

  finish(): this {
    while (!this.#isDone) this.advance();
    return this;
  }

  *#play({ level, faults, recordings, rowsAt }: Inspection): Generator<void> {
    let work = 0;
    for (const [index, recording] of recordings.entries()) {
      const cells = rowsAt?.(1).join('').length ?? 0;
      let position: Position | undefined = level && faults.length === 0 ? startOf(level, recording) : undefined;
      while (position?.outcome === 'playing' && position.tick < recording.moves.length) {
        position = position.after(recording.moves[position.tick]);
        work += cells;
        if (work < SLICE) continue;
        work = 0;
        yield;
      }
      if (position?.outcome === 'won') this.wins.push({ ...recording, moves: recording.moves.slice(0, position.tick) });
      else this.broken.push(index);
    }
  }
}

const proofs = new WeakMap<Inspection, Proof>();

export function proofOf(level: EditedLevel): Proof {
  const inspection = inspect(level);
  const proof = proofs.get(inspection) ?? new Proof(inspection);
  proofs.set(inspection, proof);
  return proof;
}

/** The stored win at this difficulty, or else the first. */
export function winOf(level: EditedLevel, difficulty?: number): Recording | undefined {
  const { wins } = proofOf(level).finish();
  return wins.find((win) => win.difficulty === difficulty) ?? wins[0];
}
