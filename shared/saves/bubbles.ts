import * as v from 'valibot';
import { type SavedDocument, tableOf } from './document.ts';

/** How many games the history holds. */
export const GAMES_KEPT = 100;
const BEST_KEPT = 5;

const whole = v.pipe(v.number(), v.safeInteger());

export const gameSchema = v.looseObject({
  number: v.number(),
  style: v.string(),
  size: v.string(),
  /** Of a puzzle. */
  grade: v.optional(v.string()),
  /** Of a custom game: how many colours, if fewer than five, and whether the board was made to be cleared. */
  colours: v.optional(whole),
  clearable: v.optional(v.boolean()),
  /** ISO 8601. It also tells two games on one board apart. */
  started: v.string(),
  rulesVersion: whole,
  moves: v.string(),
  /** How many of the moves were made when the game was left, if some were undone. */
  made: v.optional(whole),
  hinted: v.optional(v.boolean(), false),
  rewound: v.optional(v.boolean(), false),
  /** What the records count for this game, once it has been finished. */
  score: v.optional(whole),
});

const resultSchema = v.looseObject({ ...gameSchema.entries, score: whole });

const historySchema = v.looseObject({
  /** Oldest first. Each is checked only as it is opened, so one that this version cannot play keeps its place. */
  games: v.array(v.unknown()),
  /** The present: an index into `games`, and how many of that game's moves are made. */
  game: whole,
  move: whole,
});

const recordsSchema = v.looseObject({ played: whole, total: whole, best: v.array(resultSchema) });

const schema = v.looseObject({
  /** Whether the player was in Bubble Breaker more recently than in the caves. */
  playedLast: v.optional(v.boolean(), false),
  /** By style and size, as in "standard 10x16" or "standard 12x20 4 colours clearable". */
  records: v.optional(tableOf(v.string(), recordsSchema), () => ({})),
  /** By grade, the numbers of the puzzles that have been cleared. */
  cleared: v.optional(tableOf(v.string(), v.array(whole))),
  /** By its number, the best score in each game of the day that was begun on its day. */
  days: v.optional(tableOf(v.string(), whole)),
  /** The same for those that were begun on a later day. They do not count as days in a row. */
  lateDays: v.optional(tableOf(v.string(), whole)),
  history: v.optional(historySchema),
});

// A change touches only one game. It includes the score, so that a crash cannot leave a score counted in the records
// but not marked as counted.
const playSchema = v.object({
  type: v.literal('play'),
  game: gameSchema,
  move: whole,
  finished: v.optional(
    v.object({
      result: resultSchema,
      replaces: v.optional(whole),
      calendar: v.optional(v.picklist(['days', 'lateDays'])),
    }),
  ),
  cleared: v.optional(v.object({ grade: v.string(), number: whole })),
});

const changeSchema = v.variant('type', [v.object({ type: v.literal('leave') }), playSchema]);

export type SavedGame = v.InferOutput<typeof gameSchema>;
export type SavedHistory = v.InferOutput<typeof historySchema>;
export type Records = v.InferOutput<typeof recordsSchema>;
export type BubbleSaves = v.InferOutput<typeof schema>;
export type PlayChange = v.InferOutput<typeof playSchema>;
type Variant = Pick<SavedGame, 'style' | 'size' | 'colours' | 'clearable'>;

export const bubblesDocument: SavedDocument<BubbleSaves, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: [
    'playedLast',
    'history',
    'records.*',
    'records.*.best.*',
    'cleared',
    'cleared.*',
    'days',
    'days.*',
    'lateDays',
    'lateDays.*',
  ],
  changeSchema,
  apply(saves, change): BubbleSaves {
    if (change.type === 'leave') return { ...saves, playedLast: false };
    const counted = withCleared(withResult(saves, change), change);
    return { ...counted, playedLast: true, history: withGame(saves.history, change) };
  },
};

/** A new game goes last, straight after the one that was in play, so that one undo leads back there. */
function withGame(history: SavedHistory | undefined, { game, move }: PlayChange): SavedHistory {
  const games = [...(history?.games ?? [])];
  const index = indexOfGame(games, game);
  if (index >= 0) {
    games[index] = game;
    return { ...history, games, game: index, move };
  }
  const left = games.splice(history?.game ?? 0, 1);
  const kept = [...games, ...left, game].slice(-GAMES_KEPT);
  return { ...history, games: kept, game: kept.length - 1, move };
}

function withResult(saves: BubbleSaves, { finished }: PlayChange): BubbleSaves {
  if (!finished) return saves;
  const { result, replaces, calendar } = finished;
  const old = recordsOf(saves, result);
  const others = old.best.filter(({ started }) => started !== result.started);
  const records = {
    ...old,
    played: old.played + (replaces === undefined ? 1 : 0),
    total: old.total + result.score - (replaces ?? 0),
    best: [...others, result].sort((a, b) => b.score - a.score).slice(0, BEST_KEPT),
  };
  const counted = { ...saves, records: { ...saves.records, [recordsKey(result)]: records } };
  if (!calendar) return counted;
  const best = Math.max(result.score, saves[calendar]?.[result.number] ?? result.score);
  return { ...counted, [calendar]: { ...saves[calendar], [result.number]: best } };
}

function withCleared(saves: BubbleSaves, { cleared }: PlayChange): BubbleSaves {
  if (!cleared) return saves;
  const numbers = new Set(saves.cleared?.[cleared.grade]).add(cleared.number);
  return { ...saves, cleared: { ...saves.cleared, [cleared.grade]: [...numbers] } };
}

export function indexOfGame(games: unknown[], { number, started }: Pick<SavedGame, 'number' | 'started'>): number {
  return (games as (Partial<SavedGame> | null)[]).findIndex(
    (game) => game?.started === started && game.number === number,
  );
}

export function recordsOf(saves: BubbleSaves, variant: Variant): Records {
  return saves.records[recordsKey(variant)] ?? { played: 0, total: 0, best: [] };
}

function recordsKey({ style, size, colours = 5, clearable }: Variant): string {
  return [style, size, colours < 5 && `${colours} colours`, clearable && 'clearable'].filter(Boolean).join(' ');
}
