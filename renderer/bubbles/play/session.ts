import type { Cell } from '../../../shared/bubbles/board.ts';
import { type BubbleGame, pop } from '../../../shared/bubbles/game.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import { History } from '../../../shared/history.ts';
import { type BubbleChange, GAMES_KEPT, type SavedGame, type SavedHistory } from '../../../shared/saves/bubbles.ts';
import { type Attempt, fromSaved, type Played, toSaved } from './attempt.ts';

export interface Position {
  readonly attempt: Attempt;
  readonly game: BubbleGame;
  /** How many moves of this attempt lead here, and the last of them. */
  readonly made: number;
  readonly move?: Cell;
}

/** Starting a game is a step like any pop, which is what lets it be undone. */
type Step = Cell | Attempt;
type PlayChange = Extract<BubbleChange, { type: 'play' }>;

export function opening(attempt: Attempt): Position {
  return { attempt, game: numberedGame(attempt), made: 0 };
}

export function advance(position: Position, step: Step): Position {
  if ('started' in step) return opening(step);
  return { attempt: position.attempt, game: pop(position.game, step), made: position.made + 1, move: step };
}

/** The player's games, one after another, in one history. Every change is handed to `save`. */
export class Session {
  /** The stored games that no longer replay. */
  readonly unplayable: SavedGame[] = [];
  readonly #history: History<Position, Step>;
  readonly #save: (change: BubbleChange) => void;

  /** `fresh` is played unless the stored history is in the middle of a game. */
  constructor(saved: SavedHistory | undefined, fresh: Attempt, save: (change: BubbleChange) => void) {
    this.#save = save;
    const steps: Step[] = [];
    let present: number | undefined;
    for (const [index, game] of saved?.games.entries() ?? []) {
      const played = fromSaved(game);
      if (!played) {
        this.unplayable.push(game);
        continue;
      }
      if (index === saved?.game) present = steps.length + Math.max(0, Math.min(saved.move, played.moves.length));
      steps.push(played.attempt, ...played.moves);
    }
    const [first = fresh, ...rest] = steps;
    this.#history = new History(opening(first as Attempt), advance, rest);
    this.#history.seek(present ?? rest.length);
    if (steps.length > 0 && (present === undefined || this.position.game.over)) {
      // After the last stored game, so that none of those that were undone is dropped.
      this.#history.seek(rest.length);
      this.#history.play(fresh);
    }
    this.#store({ unplayable: this.unplayable });
  }

  get position(): Position {
    return this.#history.state;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  start(attempt: Attempt): void {
    this.#history.play(attempt);
    this.#store();
  }

  /** `cell` must be in a group. */
  pop(cell: Cell): void {
    this.#history.play(cell);
    this.#store({ finished: this.#finish() });
  }

  undo(): void {
    if (this.position.move) this.position.attempt.rewound = true;
    this.#history.undo();
    this.#store();
  }

  redo(): void {
    this.#history.redo();
    this.#store();
  }

  noteHint(): void {
    this.position.attempt.hinted = true;
    this.#store();
  }

  /** However often a game is undone and finished again, it counts once, at its best. */
  #finish(): PlayChange['finished'] {
    const { attempt, game } = this.position;
    const replaces = attempt.score;
    if (!game.over || (replaces !== undefined && game.score <= replaces)) return undefined;
    attempt.score = game.score;
    const moves = this.#history.moves.slice(-this.position.made) as Cell[];
    return { result: { ...toSaved({ attempt, moves }), score: game.score }, replaces };
  }

  #store(extras: Pick<PlayChange, 'finished' | 'unplayable'> = {}): void {
    const all: Played[] = [{ attempt: this.#history.stateAt(0).attempt, moves: [] }];
    for (const step of this.#history.moves) {
      if ('started' in step) all.push({ attempt: step, moves: [] });
      else all[all.length - 1].moves.push(step);
    }
    const present = all.findIndex(({ attempt }) => attempt === this.position.attempt);
    const first = Math.max(0, present - GAMES_KEPT);
    const games = all.slice(first, present + GAMES_KEPT + 1).map(toSaved);
    this.#save({ type: 'play', history: { games, game: present - first, move: this.position.made }, ...extras });
  }
}
