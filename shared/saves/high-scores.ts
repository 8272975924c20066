import * as v from 'valibot';
import { DIFFICULTIES } from '../caves/delve/cave-definition.ts';
import { type SavedDocument, tableOf } from './document.ts';
import { knownSetSchema } from './known-set.ts';
import { type Players, presentPlayers } from './players.ts';
import { keySchema } from './progress.ts';

export const SCORES_IN_TABLE = 10;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const scoreSchema = v.looseObject({
  /** The player's `games` id, so that a score follows a new name, and a reset hides it until that is undone. */
  games: v.string(),
  /** Both are ISO 8601. */
  started: v.string(),
  ended: v.string(),
  /** The one that the game began at. */
  difficulty: v.picklist(DIFFICULTIES),
  score: whole,
  cavesWon: whole,
});

const setSchema = v.looseObject({ ...knownSetSchema.entries, scores: v.array(scoreSchema) });
const schema = v.looseObject({ sets: v.optional(tableOf(keySchema, setSchema), () => ({})) });
const changeSchema = v.object({ key: keySchema, set: knownSetSchema, score: scoreSchema });

export type HighScore = v.InferOutput<typeof scoreSchema>;
export type HighScores = v.InferOutput<typeof schema>;

/** All the players' best games with lives, by `keyOfSet`. */
export const highScoresDocument: SavedDocument<HighScores, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: ['sets.*', 'sets.*.scores.*'],
  changeSchema,
  apply(stored, { key, set, score }): HighScores {
    // A game that was killed as it ended can end again, and counts once.
    const others = (stored.sets[key]?.scores ?? []).filter((other) => !isSameGame(other, score));
    const all = [...others, score].sort((a, b) => b.score - a.score);
    // Each player keeps a whole table, so that removing one leaves no gaps.
    const own = all.filter(({ games, difficulty }) => games === score.games && difficulty === score.difficulty);
    const scores = all.filter((each) => own.indexOf(each) < SCORES_IN_TABLE);
    return { ...stored, sets: { ...stored.sets, [key]: { ...stored.sets[key], ...set, scores } } };
  },
};

export function isSameGame(a: HighScore, b: HighScore): boolean {
  return a.games === b.games && a.started === b.started;
}

/** The best of today's players, highest and then earliest first. With no difficulty, of all five. */
export function tableOfScores(scores: readonly HighScore[], players: Players, difficulty?: number): HighScore[] {
  const present = presentPlayers(players).map(({ games }) => games);
  return scores
    .filter((each) => present.includes(each.games) && each.difficulty === (difficulty ?? each.difficulty))
    .slice(0, SCORES_IN_TABLE);
}
