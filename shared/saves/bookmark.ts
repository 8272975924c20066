import * as v from 'valibot';
import { DIFFICULTIES } from '../caves/delve/cave-definition.ts';
import { pathOfPack } from '../library.ts';
import type { SavedDocument } from './document.ts';
import { type Bookmark, bookmarkSchema, type Progress } from './progress.ts';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A try that is under way. Its moves are also its rewind history. */
const attemptSchema = v.looseObject({
  moves: v.string(),
  rulesVersion: whole,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  seed: v.optional(whole),
  rewound: v.boolean(),
  hinted: v.boolean(),
});

const caveSchema = v.looseObject({
  ...bookmarkSchema.entries,
  /** It applies only to the level with this `key`. */
  attempt: v.optional(attemptSchema),
  /** The player was in this set's game with lives, which setgames.json holds. */
  withLives: v.optional(v.boolean()),
  /** A win that has earned an ending, which the player has yet to see. */
  ending: v.optional(v.looseObject({ ...bookmarkSchema.entries, wasFirstWin: v.boolean() })),
});

const schema = v.looseObject({ cave: v.optional(caveSchema) });

type Stored = v.InferOutput<typeof schema>;
export type SavedAttempt = v.InferOutput<typeof attemptSchema>;
export type LeftOff = v.InferOutput<typeof caveSchema>;

/** Where the player left off. It has a file to itself, so that a move does not write every win again. */
export const bookmarkDocument: SavedDocument<Stored, LeftOff> = {
  format: 1,
  schema,
  records: ['cave', 'cave.attempt', 'cave.ending'],
  changeSchema: caveSchema,
  apply: (stored, cave) => ({ ...stored, cave }),
};

export function leftOffAt(stored: Stored, progress: Progress): LeftOff | undefined {
  return stored.cave ?? progress.bookmark;
}

export function pathOfBookmark({ folder, pack }: Bookmark): string {
  return pathOfPack({ folder, fileName: pack });
}
