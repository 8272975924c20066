import type { GenericSchema } from 'valibot';

/**
 * One saved .json file. The renderer sends small changes, and both sides apply them with the same
 * function, so a writer with a stale copy cannot erase what it has not seen.
 */
export interface SavedDocument<Data, Change> {
  /** Stored as the file's `format`. Raise it, and add a migration and a fixture, when old code could misread the file. */
  format: number;
  /** Reads the file's other fields, and gives a new player's data for `{}`. */
  schema: GenericSchema<unknown, Data>;
  changeSchema: GenericSchema<unknown, Change>;
  apply(data: Data, change: Change): Data;
}
