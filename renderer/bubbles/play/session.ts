import { type Cell, countBubbles } from '../../../shared/bubbles/board.ts';
import { type BubbleGame, groupAt, pop } from '../../../shared/bubbles/game.ts';
import { type Deal, numberedGame, readDeal } from '../../../shared/bubbles/numbered.ts';
import { History } from '../../../shared/history.ts';
import { indexOfGame, type PlayChange, type SavedHistory } from '../../../shared/saves/bubbles.ts';
import { type Attempt, fromSaved, type Played, presentGame, toSaved } from './attempt.ts';
import { calendarFor, isSameDeal } from './deals.ts';

export interface Position {
  readonly attempt: Attempt;
  readonly game: BubbleGame;
  /** How many moves of this attempt lead here, and the last of them. */
  readonly made: number;
  readonly move?: Cell;
  /** The most bubbles that one of those moves popped. */
  readonly biggestPop: number;
}

type Outcome = Pick<PlayChange, 'finished' | 'cleared'>;

export interface GameStore {
  history(): SavedHistory | undefined;
  save(change: PlayChange): void;
}

/** Stands at the start, with `moves` ahead. */
export function historyOf(attempt: Attempt, moves: readonly Cell[] = []): History<Position, Cell> {
  const step = ({ game, made, biggestPop }: Position, move: Cell): Position => ({
    attempt,
    game: pop(game, move),
    made: made + 1,
    move,
    biggestPop: Math.max(biggestPop, groupAt(game.board, move).length),
  });
  return new History({ attempt, game: numberedGame(attempt), made: 0, biggestPop: 0 }, step, moves);
}

/**
 * The game in play. Undo at its start and redo at its end move into the saved games before and after it. Each game
 * keeps its own moves, so playing one never erases another's.
 */
export class Session {
  /** The game that was in play last time does not replay under today's rules. */
  readonly foundUnplayable: boolean;
  readonly #store: GameStore;
  /** By saved game. The buttons ask for a neighbour whenever the pointer moves, and a large game is slow to replay. */
  readonly #replayed = new Map<unknown, Played | undefined>();
  #history: History<Position, Cell>;

  /** `fresh` is played unless the player left off in the middle of a game. */
  constructor(store: GameStore, fresh: Attempt) {
    const saved = store.history();
    const present = presentGame(saved);
    const resumed = present && !present.game.over ? present : undefined;
    this.foundUnplayable = !present && saved?.games[saved.game] !== undefined;
    this.#store = store;
    this.#history = historyOf(resumed?.attempt ?? fresh, resumed?.moves);
    this.#history.seek(resumed?.made ?? 0);
    this.#save();
  }

  get position(): Position {
    return this.#history.state;
  }

  /** Whether the step stays in this game, crosses into another, or cannot be taken. */
  reach(step: 'undo' | 'redo'): 'move' | 'game' | undefined {
    if (step === 'undo' ? this.#history.canUndo : this.#history.canRedo) return 'move';
    return this.#neighbour(step) && 'game';
  }

  enter({ attempt, moves, made }: Played): void {
    this.#replayed.clear();
    this.#history = historyOf(attempt, moves);
    this.#history.seek(made);
    this.#save();
  }

  start(attempt: Attempt): void {
    this.enter({ attempt, moves: [], made: 0 });
  }

  /** The latest game on this board, unless it is over. */
  unfinished(deal: Deal): Played | undefined {
    const latest = this.#store.history()?.games.findLast((saved) => {
      const other = readDeal(saved);
      return other && isSameDeal(other, deal);
    });
    const played = fromSaved(latest);
    return played?.game.over ? undefined : played;
  }

  /** `cell` must be in a group. */
  pop(cell: Cell): void {
    this.#history.play(cell);
    this.#save(this.#finish());
  }

  undo(): void {
    if (this.#history.canUndo) {
      this.position.attempt.rewound = true;
      this.#history.undo();
      this.#save();
    } else {
      const earlier = this.#neighbour('undo');
      if (earlier) this.enter(earlier);
    }
  }

  redo(): void {
    if (this.#history.canRedo) {
      this.#history.redo();
      this.#save();
    } else {
      const later = this.#neighbour('redo');
      if (later) this.enter({ ...later, made: 0 });
    }
  }

  noteHint(): void {
    this.position.attempt.hinted = true;
    this.#save();
  }

  #neighbour(step: 'undo' | 'redo'): Played | undefined {
    const games = this.#store.history()?.games ?? [];
    const present = indexOfGame(games, this.position.attempt);
    for (const saved of step === 'redo' ? games.slice(present + 1) : games.slice(0, present).reverse()) {
      if (!this.#replayed.has(saved)) this.#replayed.set(saved, fromSaved(saved));
      const played = this.#replayed.get(saved);
      if (played) return played;
    }
    return undefined;
  }

  /** However often a game is undone and finished again, it counts once, at its best. */
  #finish(): Outcome {
    const { attempt, game } = this.position;
    if (attempt.style === 'puzzle') {
      return countBubbles(game.board) === 0 ? { cleared: { grade: attempt.grade, number: attempt.number } } : {};
    }
    const replaces = attempt.score;
    if (!game.over || (replaces !== undefined && game.score <= replaces)) return {};
    attempt.score = game.score;
    const calendar = calendarFor(attempt, new Date(attempt.started));
    return { finished: { result: { ...this.#saved, score: game.score }, replaces, calendar } };
  }

  get #saved(): PlayChange['game'] {
    const { attempt, made } = this.position;
    return toSaved({ attempt, moves: [...this.#history.moves], made });
  }

  #save(outcome: Outcome = {}): void {
    this.#store.save({ type: 'play', game: this.#saved, move: this.position.made, ...outcome });
  }
}
