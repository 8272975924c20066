/** Returns the next state and leaves the old one as it was. */
type NextState<State, Move> = (state: State, move: Move) => State;

/** A checkpoint is kept while its distance from the latest one is within this many times its own spacing. */
const REACH = 8;

/**
 * Undo, redo, rewind and scrubbing for any deterministic game. It keeps every move but only an
 * occasional state, and plays the moves again to reach the states between. The states thin out with
 * distance, so that a game twice as long holds only a few more.
 */
export class History<State, Move> {
  readonly #next: NextState<State, Move>;
  readonly #spacing: number;
  /** By position, in units of the spacing. */
  readonly #checkpoints: Map<number, State>;
  readonly #moves: Move[];
  #position = 0;
  #state: State;

  /** `moves` start out ahead of the present, ready for `redo` or `seek`. */
  constructor(start: State, next: NextState<State, Move>, moves: Iterable<Move> = [], spacing = 32) {
    this.#next = next;
    this.#spacing = spacing;
    this.#checkpoints = new Map([[0, start]]);
    this.#moves = [...moves];
    this.#state = start;
  }

  get state(): State {
    return this.#state;
  }

  /** How many moves lead to the present state. */
  get position(): number {
    return this.#position;
  }

  /** Every move, undone ones included. */
  get moves(): readonly Move[] {
    return this.#moves;
  }

  get played(): Move[] {
    return this.#moves.slice(0, this.#position);
  }

  get canUndo(): boolean {
    return this.#position > 0;
  }

  get canRedo(): boolean {
    return this.#position < this.#moves.length;
  }

  /** Makes a move, dropping any that were undone. */
  play(move: Move): void {
    this.#moves.length = this.#position;
    this.#dropCheckpoints((checkpoint) => checkpoint * this.#spacing > this.#position);
    this.#moves.push(move);
    this.redo();
  }

  undo(): void {
    this.seek(this.#position - 1);
  }

  redo(): void {
    this.seek(this.#position + 1);
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.#moves.length));
    this.#state = this.stateAt(target);
    this.#position = target;
  }

  /** The state after `position` moves, without going there. */
  stateAt(position: number): State {
    const checkpoint = Math.max(...[...this.#checkpoints.keys()].filter((kept) => kept * this.#spacing <= position));
    let at = checkpoint * this.#spacing;
    let state = this.#checkpoints.get(checkpoint) as State;
    if (this.#position >= at && this.#position <= position) {
      at = this.#position;
      state = this.#state;
    }
    while (at < position) {
      state = this.#next(state, this.#moves[at++]);
      if (at % this.#spacing === 0) this.#addCheckpoint(at / this.#spacing, state);
    }
    return state;
  }

  #addCheckpoint(latest: number, state: State): void {
    this.#checkpoints.set(latest, state);
    // `n & -n` is the greatest power of two that divides n.
    this.#dropCheckpoints((kept) => kept > 0 && Math.abs(kept - latest) > REACH * (kept & -kept));
  }

  #dropCheckpoints(isSpare: (checkpoint: number) => boolean): void {
    for (const checkpoint of this.#checkpoints.keys()) if (isSpare(checkpoint)) this.#checkpoints.delete(checkpoint);
  }
}
