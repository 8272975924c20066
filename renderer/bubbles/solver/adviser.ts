import type { Cell } from '../../../shared/bubbles/board.ts';
import type { BubbleGame } from '../../../shared/bubbles/game.ts';
import type { Position } from '../play/session.ts';
import { askSolver } from './ask-solver.ts';

export type Hint = Cell | 'impossible' | 'unknown' | 'brokeDown';

/** Searches beside the game: for a hint when asked, and after each move of a puzzle for whether it can still be cleared. */
export class Adviser {
  /** Boards, as text, that are proved to have no clear. */
  readonly #hopeless = new Set<string>();
  readonly #onProof: () => void;
  #position: Position | undefined;
  #check = new AbortController();
  #hint: AbortController | undefined;

  constructor(lifetime: AbortSignal, onProof: () => void) {
    this.#onProof = onProof;
    lifetime.addEventListener('abort', () => this.#check.abort());
  }

  get isThinking(): boolean {
    return this.#hint !== undefined;
  }

  get isOutOfReach(): boolean {
    return this.#position !== undefined && this.#hopeless.has(keyOf(this.#position.game));
  }

  follow(position: Position): void {
    const { attempt, game, made } = position;
    const before = this.#position;
    if (attempt !== before?.attempt) this.#hopeless.clear();
    else if (made > before.made && this.isOutOfReach) this.#hopeless.add(keyOf(game));
    this.#position = position;
    this.cancelHint();
    this.#check.abort();
    if (attempt.style !== 'puzzle' || made === 0 || game.over || this.isOutOfReach) return;
    this.#check = new AbortController();
    askSolver('clear', game, this.#check.signal, (clearing) => {
      if (clearing?.status !== 'impossible') return;
      this.#hopeless.add(keyOf(game));
      this.#onProof();
    });
  }

  /** The best move for the score or, in a puzzle, one that keeps a clear in reach. */
  askForHint({ attempt, game }: Position, answer: (hint: Hint) => void): void {
    this.#hint = new AbortController();
    const finish = (hint: Hint | null | undefined): void => {
      this.#hint = undefined;
      answer(hint ?? 'brokeDown');
    };
    if (attempt.style !== 'puzzle') askSolver('move', game, this.#hint.signal, finish);
    else if (this.isOutOfReach) finish('impossible');
    else
      askSolver('clear', game, this.#hint.signal, (found) =>
        finish(found?.status === 'clearable' ? found.moves[0] : found?.status),
      );
  }

  /** Returns whether there was one. */
  cancelHint(): boolean {
    const search = this.#hint;
    this.#hint = undefined;
    search?.abort();
    return search !== undefined;
  }
}

function keyOf({ board }: BubbleGame): string {
  return board.cells.join();
}
