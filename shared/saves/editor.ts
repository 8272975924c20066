import * as v from 'valibot';
import { applyEdit, EMPTY_PACK } from '../caves/editing/edit.ts';
import { shapeProblems } from '../caves/formats/board.ts';
import { COLUMNS, ROWS } from '../caves/grid.ts';
import { isMoveString } from '../caves/moves.ts';
import { RULES_NAMES } from '../caves/rule-set.ts';
import type { SavedDocument } from './document.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-f-]{1,40}$/));
const words = { name: v.string(), author: v.string(), hint: v.optional(v.string()) };

const levelSchema = v.union([
  v.object({
    ...words,
    rules: v.string(),
    solution: v.optional(v.string()),
    rows: v.array(v.string()),
    source: v.optional(v.string()),
    format: v.optional(v.picklist(['xml', 'hl'])),
    problems: v.array(v.string()),
  }),
  v.object({
    ...words,
    rules: v.picklist(RULES_NAMES),
    solution: v.optional(v.pipe(v.string(), v.check(isMoveString))),
    rows: v.pipe(
      v.array(v.pipe(v.string(), v.length(COLUMNS))),
      v.length(ROWS),
      v.check((rows) => shapeProblems(rows).length === 0),
    ),
  }),
]);

const fileSchema = v.object({
  name: v.string(),
  /** As it was when last read or written. */
  revision: v.string(),
  /** It has text, such as comments, that a save would leave out. */
  extras: v.boolean(),
});

const standing = { file: v.optional(fileSchema), unsaved: v.boolean() };
const draftSchema = v.looseObject({
  ...standing,
  pack: v.object({ name: v.string(), theme: v.optional(v.string()), levels: v.array(levelSchema) }),
});
const placeSchema = v.object({ id: idSchema, fileName: v.optional(v.string()), selected: count });

const schema = v.looseObject({
  /** What was open last: the draft of this id if there is one, or else the file. */
  place: v.optional(placeSchema),
  /** Packs with unsaved work. They go by id, so that new work never lands on older work. */
  drafts: v.optional(v.record(idSchema, draftSchema), () => ({})),
});

const changeSchema = v.variant('type', [
  v.object({ type: v.literal('place'), place: placeSchema }),
  v.object({
    type: v.literal('edit'),
    id: idSchema,
    ...standing,
    edit: v.object({
      name: v.string(),
      theme: v.optional(v.string()),
      at: count,
      remove: count,
      insert: v.array(levelSchema),
    }),
  }),
  v.object({ type: v.literal('drop'), id: idSchema }),
]);

/** The file in the player's levels folder that a pack is saved to. */
export type PackFile = v.InferOutput<typeof fileSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;
type EditorData = v.InferOutput<typeof schema>;

export const editorDocument: SavedDocument<EditorData, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  changeSchema,
  apply(data, change): EditorData {
    if (change.type === 'place') return { ...data, place: change.place };
    const { [change.id]: draft, ...others } = data.drafts;
    if (change.type === 'drop') return { ...data, drafts: others };
    const pack = applyEdit(draft?.pack ?? EMPTY_PACK, change.edit);
    const { file, unsaved } = change;
    return { ...data, drafts: { ...others, [change.id]: { ...draft, file, unsaved, pack } } };
  },
};
