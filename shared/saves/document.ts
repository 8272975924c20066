import * as v from 'valibot';

/** What a saved file holds beside its `format`, before any schema has seen it. */
export type Fields = Record<string, unknown>;

/**
 * One saved .json file. The page sends small changes, and both sides apply them with the same function, so a page
 * that started while the file was locked cannot erase what it has not seen.
 */
export interface SavedDocument<Data, Change> {
  /** Raise it, and add a migration and a fixture, when old code could misread the file. */
  format: number;
  /** By the format that each reads. It gives the fields of the next format. */
  migrations?: Record<number, (fields: Fields) => Fields>;
  /** Gives a new player's data for `{}`. Its objects are loose, so that unknown fields are kept. */
  schema: v.GenericSchema<unknown, Data>;
  /**
   * The parts that are validated separately, as paths such as `levels.*.wins.*`. One that fails the schema is hidden
   * from the game and stays in the file, so the schema must allow it to be absent. A failure anywhere else is damage.
   */
  records?: string[];
  changeSchema: v.GenericSchema<unknown, Change>;
  apply(data: Data, change: Change): Data;
}

/** Values by key. Valibot's own `record` would take a list too, and turn it into an object. */
export function tableOf<Value>(
  key: v.GenericSchema<string>,
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>((table) => !Array.isArray(table)),
    v.record(key, value),
  );
}
