import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { DIFFICULTIES } from '../caves/delve/cave-definition.ts';
import { isMoveString as isDelveMoveString } from '../caves/delve/moves.ts';
import { isMoveString } from '../caves/heartlight/moves.ts';
import { RULES_NAMES } from '../caves/heartlight/rule-set.ts';
import type { DelveLevel, HeartlightLevel } from '../caves/level.ts';
import { type SavedDocument, tableOf } from './document.ts';

export const keySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

const whole = v.pipe(v.number(), v.integer());

const everyWin = {
  rulesVersion: whole,
  rewound: v.boolean(),
  hinted: v.boolean(),
  /** ISO 8601. */
  date: v.string(),
};

const winSchema = v.variant('rules', [
  v.looseObject({ moves: v.pipe(v.string(), v.check(isMoveString)), rules: v.picklist(RULES_NAMES), ...everyWin }),
  v.looseObject({
    moves: v.pipe(v.string(), v.check(isDelveMoveString)),
    rules: v.literal('boulder'),
    difficulty: v.picklist(DIFFICULTIES),
    seed: v.pipe(whole, v.minValue(0), v.maxValue(2 ** 32 - 1)),
    /** The results of the moves, stored so that a list of levels need not play them. */
    score: v.optional(v.number()),
    ...everyWin,
  }),
]);

export const bookmarkSchema = v.looseObject({
  key: keySchema,
  /** The pack's file name, and its subfolder of `levels`. */
  pack: v.string(),
  folder: v.optional(v.string()),
  number: v.pipe(v.number(), v.integer()),
});

const recordSchema = v.looseObject({
  name: v.string(),
  wins: v.array(winSchema),
  /** The player has had a hint since the last win, so the next win counts as hinted, however much later it comes. */
  hinted: v.optional(v.boolean()),
});

const metSchema = v.pipe(v.string(), v.maxLength(40));

const schema = v.looseObject({
  /** Only read, and only until there is a bookmark.json. */
  bookmark: v.optional(bookmarkSchema),
  /** By `levelKey`. The name is only there for people who read the file. */
  levels: v.optional(tableOf(keySchema, recordSchema), () => ({})),
  /** The things that the player has been introduced to. */
  met: v.optional(v.array(metSchema)),
});

const changeSchema = v.variant('type', [
  v.object({ type: v.literal('win'), key: keySchema, name: v.string(), win: winSchema }),
  v.object({ type: v.literal('meet'), id: metSchema }),
  v.object({ type: v.literal('hint'), key: keySchema, name: v.string() }),
]);

export type Win = v.InferOutput<typeof winSchema>;
/** Where the player left off. */
export type Bookmark = v.InferOutput<typeof bookmarkSchema>;
export type Progress = v.InferOutput<typeof schema>;

export const progressDocument: SavedDocument<Progress, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: ['bookmark', 'levels.*', 'levels.*.wins.*', 'met'],
  changeSchema,
  apply(progress, change): Progress {
    if (change.type === 'meet') return { ...progress, met: [...new Set([...(progress.met ?? []), change.id])] };
    const { hinted: _, wins = [], ...rest } = progress.levels[change.key] ?? {};
    const news = change.type === 'win' ? { wins: [...wins, change.win] } : { wins, hinted: true };
    return { ...progress, levels: { ...progress.levels, [change.key]: { ...rest, name: change.name, ...news } } };
  },
};

/** Progress follows the rules, the board and a cave's properties alone, so it survives renaming and reordering. */
export function levelKey(level: Pick<HeartlightLevel, 'rules' | 'rows'> | Pick<DelveLevel, 'key'>): string {
  if ('key' in level) return level.key;
  return shortHash([level.rules, ...level.rows].join('\n'));
}

/** Of ASCII text. */
export function shortHash(text: string): string {
  return bytesToHex(sha256(Uint8Array.from(text, (char) => char.charCodeAt(0)))).slice(0, 16);
}
