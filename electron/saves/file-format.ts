import * as v from 'valibot';
import type { Fields, SavedDocument } from '../../shared/saves/document.ts';
import { type Contents, extractUnknown, withUnknown } from './unknown-records.ts';

export type Parsed<Data> = ({ state: 'good' } & Contents<Data>) | { state: 'damaged' } | { state: 'newer' };

const envelope = v.looseObject({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function parseSaved<Data, Change>(document: SavedDocument<Data, Change>, text: string): Parsed<Data> {
  try {
    // Some text editors add a byte order mark.
    const { format, ...stored } = v.parse(envelope, JSON.parse(text.replace(/^\uFEFF/, '')));
    if (format > document.format) return { state: 'newer' };
    let fields: Fields = stored;
    for (let from = format; from < document.format; from++) fields = document.migrations?.[from]?.(fields) ?? fields;
    return { state: 'good', ...extractUnknown(document, fields) };
  } catch {
    return { state: 'damaged' };
  }
}

export function formatSaved<Data, Change>({ format }: SavedDocument<Data, Change>, contents: Contents<Data>): string {
  return `${JSON.stringify({ format, ...withUnknown(contents) }, null, 2)}\n`;
}
