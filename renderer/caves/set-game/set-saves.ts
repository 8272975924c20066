import { engineOf, startOf } from '../../../shared/caves/engines.ts';
import {
  caveAt,
  firstStanding,
  type GameSet,
  gameSetOf,
  type Standing,
  withPoints,
} from '../../../shared/caves/set-game.ts';
import type { LibraryPack } from '../../../shared/library.ts';
import type { HighScore } from '../../../shared/saves/high-scores.ts';
import { type KnownSet, keyOfSet, knownSetOf } from '../../../shared/saves/known-set.ts';
import { currentPlayer } from '../../../shared/saves/players.ts';
import type { SavedSetGame } from '../../../shared/saves/set-games.ts';
import type { Saves } from '../../state/saves.ts';

/** Nothing for a pack that cannot be played as a game. */
export function setSavesOf(saves: Saves, pack: LibraryPack): SetSaves | undefined {
  const set = gameSetOf(pack);
  return set && new SetSaves(saves, pack, set);
}

/** What is saved of one set: the player's unfinished game, and everybody's scores. */
export class SetSaves {
  readonly #saves: Saves;
  readonly #known: KnownSet;

  constructor(
    saves: Saves,
    readonly pack: LibraryPack,
    readonly set: GameSet,
  ) {
    this.#saves = saves;
    this.#known = knownSetOf(pack);
  }

  get game(): SavedSetGame | undefined {
    return this.#saves.get('setgames').value.games[this.#gameKey];
  }

  get scores(): HighScore[] {
    return this.#saves.get('highscores').value.sets[this.#scoresKey]?.scores ?? [];
  }

  /** It takes the place of an unfinished game, whose score is entered first. */
  begin(difficulty: SavedSetGame['difficulty']): SavedSetGame {
    if (this.game) this.end(this.game, this.standingIn(this.game));
    const standing = firstStanding(this.set, difficulty);
    return { ...this.#known, started: new Date().toISOString(), difficulty, standing: { ...standing } };
  }

  keep(game: SavedSetGame): void {
    this.#saves.change('setgames', { key: this.#gameKey, game: { ...game, ...this.#known } });
  }

  /** A game without a point gets no place in the table. */
  end({ started, difficulty }: SavedSetGame, { score, cavesWon }: Standing): HighScore {
    const { games } = currentPlayer(this.#saves.get('players').value);
    const result = { games, started, ended: new Date().toISOString(), difficulty, score, cavesWon };
    if (score > 0) this.#saves.change('highscores', { key: this.#scoresKey, set: this.#known, score: result });
    this.#saves.change('setgames', { key: this.#gameKey });
    return result;
  }

  /** The try that was under way, if today's rules can play it. */
  attemptIn({ standing, attempt }: SavedSetGame): SavedSetGame['attempt'] {
    const { version, moves } = engineOf(caveAt(this.set, standing));
    return attempt?.rulesVersion === version && [...attempt.moves].every((move) => moves.includes(move))
      ? attempt
      : undefined;
  }

  /** With the points of the try that was under way. */
  standingIn(game: SavedSetGame): Standing {
    const { standing } = game;
    const { moves = '', seed = 0 } = this.attemptIn(game) ?? {};
    let position = startOf(caveAt(this.set, standing), { difficulty: standing.difficulty, seed });
    for (const move of moves) position = position.after(move);
    return withPoints(this.set, standing, position.score ?? 0);
  }

  get #gameKey(): string {
    return keyOfSet(this.#saves.get('setgames').value.games, this.#known);
  }

  get #scoresKey(): string {
    return keyOfSet(this.#saves.get('highscores').value.sets, this.#known);
  }
}
