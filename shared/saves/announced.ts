import * as v from 'valibot';
import type { SavedDocument } from './document.ts';

const MOST_KEPT = 10_000;

const keysSchema = v.array(v.pipe(v.string(), v.maxLength(40)));
const schema = v.looseObject({ problems: v.optional(keysSchema, () => []) });
const changeSchema = v.object({ add: keysSchema, remove: keysSchema });

type Announced = v.InferOutput<typeof schema>;

/** Hashes of the file problems that have already been shown in a notice, oldest first. */
export const announcedDocument: SavedDocument<Announced, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  changeSchema,
  apply(stored, { add, remove }): Announced {
    const problems = new Set([...stored.problems, ...add]);
    for (const key of remove) problems.delete(key);
    return { ...stored, problems: [...problems].slice(-MOST_KEPT) };
  },
};
