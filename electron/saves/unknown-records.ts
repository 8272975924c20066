// Records that this version does not understand are taken out when a file is read, and put back when it is written.
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Fields, SavedDocument } from '../../shared/saves/document.ts';

type Path = (string | number)[];

export interface UnknownRecord {
  path: Path;
  value: unknown;
  /** What the game sees in its place, such as a setting's default. */
  standIn: unknown;
}

export interface Contents<Data> {
  data: Data;
  unknown: UnknownRecord[];
}

/** Separates the unknown records from the data. Throws if `fields` are damaged. */
export function extractUnknown<Data, Change>(document: SavedDocument<Data, Change>, fields: Fields): Contents<Data> {
  const { success, output, issues } = v.safeParse(document.schema, fields);
  if (success) return { data: output, unknown: [] };
  const lifted = recordsAtFault(issues, document.records ?? []).map((path) => ({ path, value: valueAt(fields, path) }));
  // In reverse, so that removing an item does not shift the indexes still to come.
  for (const { path } of [...lifted].reverse()) {
    const [holder, key] = placeOf(fields, path);
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder?.[key];
  }
  const data = v.parse(document.schema, fields);
  return { data, unknown: lifted.map((record) => ({ ...record, standIn: valueAt(data, record.path) })) };
}

/** Puts the unknown records back. One whose place the game has since used goes into the list `displaced`. */
export function withUnknown<Data>({ data, unknown }: Contents<Data>): Fields {
  if (unknown.length === 0) return data as Fields;
  const fields = structuredClone(data) as Fields;
  for (const { path, value, standIn } of unknown) {
    const [holder, key] = placeOf(fields, path);
    if (Array.isArray(holder)) holder.splice(Number(key), 0, value);
    else if (holder && isDeepStrictEqual(holder[key], standIn)) holder[key] = value;
    else fields.displaced = [...[fields.displaced ?? []].flat(), { path, value }];
  }
  return fields;
}

/** The smallest record that contains each issue, leaving out records that lie inside another. */
function recordsAtFault(issues: v.BaseIssue<unknown>[], records: string[]): Path[] {
  const patterns = records.map((record) => record.split('.')).sort((a, b) => b.length - a.length);
  const found = new Map<string, Path>();
  for (const issue of issues) {
    const keys = (issue.path ?? []).map(({ key }) => key) as Path;
    const pattern = patterns.find((parts) => parts.every((part, at) => at in keys && ['*', keys[at]].includes(part)));
    const path = keys.slice(0, pattern?.length);
    if (pattern) found.set(JSON.stringify(path), path);
  }
  return [...found.values()].filter((path) => !path.some((_, at) => found.has(JSON.stringify(path.slice(0, at)))));
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Fields | undefined)?.[key], root);
}

function placeOf(root: Fields, path: Path): [holder: Fields | unknown[] | undefined, key: Path[number]] {
  return [valueAt(root, path.slice(0, -1)) as Fields | unknown[] | undefined, path[path.length - 1]];
}
