/** Returns the next state and leaves the old one as it was. */
type NextState<State, Move> = (state: State, move: Move) => State;

/**
 * Undo, redo, rewind and scrubbing for any deterministic game. It keeps every move but only an
 * occasional state, and plays the moves again to reach the states between.
 */
export class History<State, Move> {
  readonly #next: NextState<State, Move>;
  readonly #spacing: number;
  readonly #checkpoints: State[];
  readonly #moves: Move[];
  #position = 0;
  #state: State;

  /** `moves` start out ahead of the present, ready for `redo` or `seek`. */
  constructor(start: State, next: NextState<State, Move>, moves: Iterable<Move> = [], spacing = 32) {
    this.#next = next;
    this.#spacing = spacing;
    this.#checkpoints = [start];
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
    this.#checkpoints.length = Math.floor(this.#position / this.#spacing) + 1;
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
    const checkpoint = Math.min(Math.floor(position / this.#spacing), this.#checkpoints.length - 1);
    let at = checkpoint * this.#spacing;
    let state = this.#checkpoints[checkpoint];
    if (this.#position >= at && this.#position <= position) {
      at = this.#position;
      state = this.#state;
    }
    while (at < position) {
      state = this.#next(state, this.#moves[at++]);
      if (at === this.#checkpoints.length * this.#spacing) this.#checkpoints.push(state);
    }
    return state;
  }
}
