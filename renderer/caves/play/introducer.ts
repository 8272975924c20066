import type { Introduction, Position } from '../../../shared/caves/engine.ts';
import { phrase } from '../../../shared/words/phrase.ts';

/** How long a line stays, counting only the time in which the cave is going. */
const READING_MS = 6500;
const LONGEST_FRAME_MS = 100;

/** Said at each visit to such a cave, since nothing on the board shows it. */
const DIAGONALS: Introduction = {
  id: 'diagonals',
  textures: ['Player'],
  title: phrase('Diagonals'),
  text: phrase('In this cave, two directions together move diagonally.'),
};

export interface Acquaintance {
  hasMet(id: string): boolean;
  meet(id: string): void;
}

/** Chooses the line that introduces something new to the player, one at a time, for one visit to a level. */
export class Introducer {
  readonly #acquaintance: Acquaintance;
  #line?: Introduction;
  #shownFor = 0;
  #lastFrame?: number;
  #searched?: Position;

  constructor(acquaintance: Acquaintance, start: Position) {
    this.#acquaintance = acquaintance;
    if (start.movesDiagonally) this.#line = DIAGONALS;
  }

  /** Call once a frame. */
  lineAt(position: Position, time: number): Introduction | undefined {
    this.#shownFor += Math.min(time - (this.#lastFrame ?? time), LONGEST_FRAME_MS);
    this.#lastFrame = time;
    if (this.#shownFor > READING_MS || position.outcome === 'won') this.#line = undefined;
    if (this.#line || position === this.#searched || position.outcome !== 'playing') return this.#line;
    this.#searched = position;
    this.#line = position.introductions?.().find(({ id }) => !this.#acquaintance.hasMet(id));
    this.#shownFor = 0;
    if (this.#line) this.#acquaintance.meet(this.#line.id);
    return this.#line;
  }
}
