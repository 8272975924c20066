import * as v from 'valibot';
import { DIFFICULTIES } from '../caves/delve/cave-definition.ts';
import { type SavedDocument, tableOf } from './document.ts';
import { knownSetSchema } from './known-set.ts';
import { keySchema } from './progress.ts';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const counted = v.pipe(whole, v.minValue(1));

const gameSchema = v.looseObject({
  ...knownSetSchema.entries,
  /** ISO 8601. It also tells this game from the player's others. */
  started: v.string(),
  /** The one that the game began at, whose table its score goes into. */
  difficulty: v.picklist(DIFFICULTIES),
  standing: v.looseObject({
    cave: counted,
    round: counted,
    difficulty: v.pipe(counted, v.maxValue(DIFFICULTIES.length)),
    lives: counted,
    score: whole,
    cavesWon: whole,
  }),
  /** The try that is under way. Its points are not in `standing` yet. */
  attempt: v.optional(v.looseObject({ moves: v.string(), rulesVersion: whole, seed: whole })),
});

const schema = v.looseObject({ games: v.optional(tableOf(keySchema, gameSchema), () => ({})) });

/** With no game, the set's game is over. */
const changeSchema = v.object({ key: keySchema, game: v.optional(gameSchema) });

export type SavedSetGame = v.InferOutput<typeof gameSchema>;
export type SetGames = v.InferOutput<typeof schema>;

/** A player's unfinished games with lives, one for each set, by `keyOfSet`. */
export const setGamesDocument: SavedDocument<SetGames, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: ['games.*', 'games.*.attempt'],
  changeSchema,
  apply(stored, { key, game }): SetGames {
    const { [key]: _, ...others } = stored.games;
    return { ...stored, games: game ? { ...others, [key]: game } : others };
  },
};
