import * as v from 'valibot';
import { applyEdit, EMPTY_PACK } from '../caves/editing/edit.ts';
import type { EditedLevel, EditedPack } from '../caves/editing/level-editor.ts';
import { shapeProblems } from '../caves/heartlight/formats/board.ts';
import { COLUMNS, ROWS } from '../caves/heartlight/grid.ts';
import { isMoveString } from '../caves/heartlight/moves.ts';
import { RULES_NAMES } from '../caves/heartlight/rule-set.ts';
import { type SavedDocument, tableOf } from './document.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Milliseconds since 1970, as far as a `Date` goes. */
const time = v.pipe(count, v.maxValue(8.64e15));
const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-f-]{1,40}$/));
const words = { name: v.string(), author: v.string(), hint: v.optional(v.string()) };
const frame = v.optional(v.looseObject({ before: v.string(), after: v.string() }));
const heading = { name: v.string(), theme: v.optional(v.string()), frame };

const levelSchema: v.GenericSchema<unknown, EditedLevel> = v.union([
  v.looseObject({
    ...words,
    rules: v.string(),
    solution: v.optional(v.string()),
    rows: v.array(v.string()),
    source: v.optional(v.string()),
    format: v.optional(v.picklist(['xml', 'hl'])),
    problems: v.array(v.string()),
  }),
  v.looseObject({
    ...words,
    rules: v.picklist(RULES_NAMES),
    solution: v.optional(v.pipe(v.string(), v.check(isMoveString))),
    rows: v.pipe(
      v.array(v.pipe(v.string(), v.length(COLUMNS))),
      v.length(ROWS),
      v.check((rows) => shapeProblems(rows).length === 0),
    ),
    problems: v.optional(v.never()),
  }),
  v.looseObject({
    ...words,
    rules: v.literal('boulder'),
    text: v.pipe(v.string(), v.regex(/^\s*\[\s*cave\s*(\]|$)/im)),
    inherited: v.string(),
    codes: tableOf(v.string(), v.string()),
  }),
]);

const fileSchema = v.looseObject({
  name: v.string(),
  /** As it was when last read or written. */
  revision: v.string(),
  /** It has text, such as comments, that a save would leave out. */
  extras: v.boolean(),
});

const originSchema = v.looseObject({
  fileName: v.string(),
  /** Once the game has listed the file. */
  packId: v.optional(v.string()),
  /** The first line that did not fit the file's encoding. */
  doubtfulLine: v.optional(count),
});

/** The file in the player's levels folder that a pack is saved to. */
export type PackFile = v.InferOutput<typeof fileSchema>;
/** The file that a pack was last read from or written to. For a copy, that is the original's file. */
export type Origin = v.InferOutput<typeof originSchema>;

export interface Draft {
  pack: EditedPack;
  file?: PackFile;
  origin?: Origin;
  unsaved: boolean;
  discardedAt?: number;
  /** The level that was selected then. */
  selected?: number;
}

const filing = { file: v.optional(fileSchema), origin: v.optional(originSchema), unsaved: v.boolean() };
const draftSchema: v.GenericSchema<unknown, Draft> = v.looseObject({
  ...filing,
  discardedAt: v.optional(time),
  selected: v.optional(count),
  pack: v.looseObject({ ...heading, levels: v.array(levelSchema) }),
});
const placeSchema = v.looseObject({
  id: idSchema,
  fileName: v.optional(v.string()),
  packId: v.optional(v.string()),
  selected: count,
});

const schema = v.looseObject({
  /** What was open last: the draft of this id if there is one, or else the file. */
  place: v.optional(placeSchema),
  /** Packs with unsaved work, by id, so that a new draft never overwrites an older one. */
  drafts: v.optional(tableOf(idSchema, draftSchema), () => ({})),
});

const changeSchema = v.variant('type', [
  v.object({ type: v.literal('place'), place: placeSchema }),
  v.object({
    type: v.literal('edit'),
    id: idSchema,
    ...filing,
    edit: v.object({ ...heading, at: count, remove: count, insert: v.array(levelSchema) }),
  }),
  v.object({ type: v.literal('discard'), id: idSchema, at: time, selected: count }),
  v.object({ type: v.literal('drop'), id: idSchema }),
]);

export type EditorData = v.InferOutput<typeof schema>;

export const editorDocument: SavedDocument<EditorData, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: ['place', 'drafts.*'],
  changeSchema,
  apply(data, change): EditorData {
    if (change.type === 'place') {
      return { ...data, place: { ...data.place, fileName: undefined, packId: undefined, ...change.place } };
    }
    const { [change.id]: draft, ...others } = data.drafts;
    const withDraft = (changed: Draft): EditorData => ({ ...data, drafts: { ...others, [change.id]: changed } });
    if (change.type === 'drop') return { ...data, drafts: others };
    if (change.type === 'discard')
      return draft ? withDraft({ ...draft, discardedAt: change.at, selected: change.selected }) : data;
    const { file, origin, unsaved, edit } = change;
    const pack = applyEdit(draft?.pack ?? EMPTY_PACK, edit);
    return withDraft({ ...draft, file, origin, unsaved, discardedAt: undefined, pack });
  },
};
