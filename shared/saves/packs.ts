import * as v from 'valibot';
import type { SavedDocument } from './document.ts';

const MOST_RECENT = 30;

/** A pack is known again by its path in `levels` after an edit, and by its file's hash after a move. */
const packSchema = v.looseObject({
  path: v.pipe(v.string(), v.maxLength(4000)),
  revision: v.pipe(v.string(), v.maxLength(64)),
});

const listSchema = v.optional(v.array(packSchema), () => []);
const schema = v.looseObject({ favourites: listSchema, recent: listSchema });
const changeSchema = v.object({ type: v.picklist(['star', 'unstar', 'play']), pack: packSchema });

export type SavedPack = v.InferOutput<typeof packSchema>;
type Stored = v.InferOutput<typeof schema>;

export function isSamePack(a: SavedPack, b: SavedPack): boolean {
  return a.path === b.path || a.revision === b.revision;
}

/** The player's favourite packs, and those played last. The newest come first. */
export const packsDocument: SavedDocument<Stored, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: ['favourites.*', 'recent.*'],
  changeSchema,
  apply(stored, { type, pack }): Stored {
    const others = stored[type === 'play' ? 'recent' : 'favourites'].filter((other) => !isSamePack(other, pack));
    if (type === 'play') return { ...stored, recent: [pack, ...others].slice(0, MOST_RECENT) };
    return { ...stored, favourites: type === 'star' ? [pack, ...others] : others };
  },
};
