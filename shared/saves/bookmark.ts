import * as v from 'valibot';
import type { SavedDocument } from './document.ts';
import { type Bookmark, bookmarkSchema, type Progress } from './progress.ts';

const schema = v.looseObject({ cave: v.optional(bookmarkSchema) });
type Stored = v.InferOutput<typeof schema>;

/** Where the player left off. It has a file to itself, so that a change of level does not write every win again. */
export const bookmarkDocument: SavedDocument<Stored, Bookmark> = {
  format: 1,
  schema,
  records: ['cave'],
  changeSchema: bookmarkSchema,
  apply: (stored, cave) => ({ ...stored, cave }),
};

export function leftOffAt(stored: Stored, progress: Progress): Bookmark | undefined {
  return stored.cave ?? progress.bookmark;
}
