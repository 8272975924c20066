import type { Cell } from '../../../shared/bubbles/board.ts';
import { type BubbleGame, pop } from '../../../shared/bubbles/game.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import { numberedPuzzle } from '../../../shared/bubbles/puzzles.ts';
import type { Position } from '../play/session.ts';
import { askSolver } from './ask-solver.ts';

export type Hint = Cell | 'impossible' | 'unknown' | 'brokeDown';

/** Runs the solver during play: for a hint on request, and after each puzzle move to see if it can still be cleared. */
export class Adviser {
  /** By board: the next move of a known clear, or that there is none. */
  readonly #known = new Map<string, Cell | 'impossible'>();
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
    return this.#position !== undefined && this.#known.get(keyOf(this.#position.game)) === 'impossible';
  }

  follow(position: Position): void {
    const { attempt, game, made } = position;
    const before = this.#position;
    if (attempt !== before?.attempt) {
      this.#known.clear();
      if (attempt.style === 'puzzle')
        this.#learn(numberedGame(attempt), numberedPuzzle(attempt.grade, attempt.number).solution);
    } else if (made > before.made && this.isOutOfReach) this.#known.set(keyOf(game), 'impossible');
    this.#position = position;
    this.cancelHint();
    this.#check.abort();
    this.#check = new AbortController();
    if (attempt.style === 'puzzle' && !game.over) this.#findClear(game, this.#check.signal);
  }

  /** The best move for the score or, in a puzzle, one that keeps a clear in reach. */
  askForHint({ attempt, game }: Position, answer: (hint: Hint) => void): void {
    this.#hint = new AbortController();
    const finish = (hint: Hint | null | undefined): void => {
      this.#hint = undefined;
      answer(hint ?? 'brokeDown');
    };
    if (attempt.style === 'puzzle') this.#findClear(game, this.#hint.signal, finish);
    else askSolver('move', game, this.#hint.signal, finish);
  }

  /** Returns whether there was one. */
  cancelHint(): boolean {
    const search = this.#hint;
    this.#hint = undefined;
    search?.abort();
    return search !== undefined;
  }

  #findClear(game: BubbleGame, cancel: AbortSignal, answer?: (hint: Hint | undefined) => void): void {
    const key = keyOf(game);
    if (this.#known.has(key)) answer?.(this.#known.get(key));
    else {
      askSolver('clear', game, cancel, (found) => {
        if (found?.status === 'clearable') this.#learn(game, found.moves);
        else if (found?.status === 'impossible') {
          this.#known.set(key, found.status);
          this.#onProof();
        }
        answer?.(this.#known.get(key) ?? (found && 'unknown'));
      });
    }
  }

  #learn(start: BubbleGame, clear: readonly Cell[]): void {
    let game = start;
    for (const move of clear) {
      this.#known.set(keyOf(game), move);
      game = pop(game, move);
    }
  }
}

function keyOf({ board }: BubbleGame): string {
  return board.cells.join();
}
