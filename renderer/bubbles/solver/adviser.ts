import type { Cell } from '../../../shared/bubbles/board.ts';
import { type BubbleGame, pop } from '../../../shared/bubbles/game.ts';
import { numberedGame, promisedClear } from '../../../shared/bubbles/numbered.ts';
import type { Position } from '../play/session.ts';
import { askSolver } from './ask-solver.ts';

export type Hint = Cell | 'impossible' | 'unknown' | 'brokeDown';

/** Runs the solver during play: for a hint on request, and after each move to see if a promised clear is still in reach. */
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
    const [before, clear] = [this.#position, promisedClear(attempt)];
    if (attempt !== before?.attempt) {
      this.#known.clear();
      if (clear) this.#learn(numberedGame(attempt), clear);
    } else if (made > before.made && this.isOutOfReach) this.#known.set(keyOf(game), 'impossible');
    this.#position = position;
    this.cancelHint();
    this.#check.abort();
    this.#check = new AbortController();
    if (clear && !game.over) this.#findClear(game, this.#check.signal);
  }

  /** A move that keeps a promised clear in reach. Failing that, unless in a puzzle, the best move for the score. */
  askForHint({ attempt, game }: Position, answer: (hint: Hint) => void): void {
    this.#hint = new AbortController();
    const finish = (hint: Hint | null | undefined): void => {
      this.#hint = undefined;
      answer(hint ?? 'brokeDown');
    };
    const knowsClear = typeof this.#known.get(keyOf(game)) === 'object';
    if (attempt.style === 'puzzle' || knowsClear) this.#findClear(game, this.#hint.signal, finish);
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
