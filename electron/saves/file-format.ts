import * as v from 'valibot';
import type { SavedDocument } from '../../shared/saves/document.ts';

export type Parsed<Data> = { state: 'good'; data: Data } | { state: 'damaged' } | { state: 'newer' };

const envelope = v.looseObject({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function parseSaved<Data, Change>(document: SavedDocument<Data, Change>, text: string): Parsed<Data> {
  try {
    // Some text editors add a byte order mark.
    const { format, ...fields } = v.parse(envelope, JSON.parse(text.replace(/^\uFEFF/, '')));
    if (format > document.format) return { state: 'newer' };
    return { state: 'good', data: v.parse(document.schema, fields) };
  } catch {
    return { state: 'damaged' };
  }
}

export function formatSaved<Data, Change>({ format }: SavedDocument<Data, Change>, data: Data): string {
  return `${JSON.stringify({ format, ...data }, null, 2)}\n`;
}
