import * as v from 'valibot';
import type { Deal } from '../bubbles/numbered.ts';
import { type SavedDocument, tableOf } from './document.ts';

/** How many games the history holds on each side of the present one. */
export const GAMES_KEPT = 20;
const BEST_KEPT = 5;
const UNPLAYABLE_KEPT = 100;

const whole = v.pipe(v.number(), v.safeInteger());

/** Loose on purpose: a game that these rules cannot play is set aside by itself, and does not spoil the file. */
const gameSchema = v.looseObject({
  number: v.number(),
  style: v.string(),
  size: v.string(),
  /** ISO 8601. It also tells two games on one board apart. */
  started: v.string(),
  rulesVersion: whole,
  moves: v.string(),
  hinted: v.optional(v.boolean(), false),
  rewound: v.optional(v.boolean(), false),
  /** What the records count for this game, once it has been finished. */
  score: v.optional(whole),
});

const resultSchema = v.looseObject({ ...gameSchema.entries, score: whole });

const historySchema = v.looseObject({
  /** Oldest first, with the moves and games that are undone. */
  games: v.array(gameSchema),
  /** The present: an index into `games`, and how many of that game's moves are made. */
  game: whole,
  move: whole,
});

const recordsSchema = v.looseObject({ played: whole, total: whole, best: v.array(resultSchema) });

const schema = v.looseObject({
  /** Whether the player was in Bubble Breaker more recently than in the caves. */
  playedLast: v.optional(v.boolean(), false),
  /** By style and size, as in "standard 10x16". */
  records: v.optional(tableOf(v.string(), recordsSchema), () => ({})),
  history: v.optional(historySchema),
  unplayable: v.optional(v.array(gameSchema), () => []),
});

const changeSchema = v.variant('type', [
  v.object({ type: v.literal('leave') }),
  // One change, so that a crash cannot come between a score and the mark that it has been counted.
  v.object({
    type: v.literal('play'),
    history: v.pipe(
      historySchema,
      v.check(({ games }) => games.length <= 2 * GAMES_KEPT + 1),
    ),
    finished: v.optional(v.object({ result: resultSchema, replaces: v.optional(whole) })),
    unplayable: v.optional(v.array(gameSchema)),
  }),
]);

export type SavedGame = v.InferOutput<typeof gameSchema>;
export type SavedHistory = v.InferOutput<typeof historySchema>;
export type Records = v.InferOutput<typeof recordsSchema>;
export type BubbleSaves = v.InferOutput<typeof schema>;
export type BubbleChange = v.InferOutput<typeof changeSchema>;

export const bubblesDocument: SavedDocument<BubbleSaves, BubbleChange> = {
  format: 1,
  schema,
  records: ['playedLast', 'history', 'unplayable.*', 'records.*', 'records.*.best.*'],
  changeSchema,
  apply(saves, change): BubbleSaves {
    if (change.type === 'leave') return { ...saves, playedLast: false };
    const { history, finished, unplayable = [] } = change;
    const records = { ...saves.records };
    if (finished) {
      const { result, replaces } = finished;
      const old = recordsOf(saves, result);
      const others = old.best.filter(({ started }) => started !== result.started);
      records[recordsKey(result)] = {
        ...old,
        played: old.played + (replaces === undefined ? 1 : 0),
        total: old.total + result.score - (replaces ?? 0),
        best: [...others, result].sort((a, b) => b.score - a.score).slice(0, BEST_KEPT),
      };
    }
    const setAside = [...saves.unplayable, ...unplayable].slice(-UNPLAYABLE_KEPT);
    return {
      ...saves,
      playedLast: true,
      records,
      history: merged(saves.history, history, unplayable),
      unplayable: setAside,
    };
  },
};

/**
 * `sent` may come from a page that never saw `stored`: the file was locked, or another tab wrote it. A page gives up
 * only games that are undone, unplayable or too old, so any other that it leaves out is kept, behind its present game.
 */
function merged(stored: SavedHistory | undefined, sent: SavedHistory, unplayable: SavedGame[]): SavedHistory {
  if (!stored) return sent;
  const named = new Set([...sent.games, ...unplayable].map(({ started }) => started));
  const inStep = named.has(stored.games[stored.game]?.started);
  const unseen = stored.games.filter(({ started }, index) => !named.has(started) && !(inStep && index > stored.game));
  if (unseen.length === 0) return sent;
  // A board that has only been dealt is no reason to leave a game that is under way.
  if (!inStep && sent.games.length === 1 && sent.games[0].moves === '' && unplayable.length === 0) return stored;
  const earlier = [...unseen, ...sent.games.slice(0, sent.game)]
    .sort((a, b) => Number(a.started > b.started) - Number(a.started < b.started))
    .slice(-GAMES_KEPT);
  return { ...sent, games: [...earlier, ...sent.games.slice(sent.game)], game: earlier.length };
}

type Variant = Record<Exclude<keyof Deal, 'number'>, string>;

export function recordsOf(saves: BubbleSaves, variant: Variant): Records {
  return saves.records[recordsKey(variant)] ?? { played: 0, total: 0, best: [] };
}

function recordsKey({ style, size }: Variant): string {
  return `${style} ${size}`;
}
