// One cave's bytes in a .gds file, and the BDCFF that they are converted to.
import { type Message, message } from '../../../../words/message.ts';
import type { Codes } from './codes.ts';

export const WIDTH = 40;
export const HEIGHT = 22;
const MOST_OBJECTS = 500_000;

/** By their BDCFF names. An effect is named as `Effect=NAME`, and a list is a property's parts. */
export type Properties = Record<string, string | number | boolean | (string | number)[]>;

export interface ConvertedCave {
  name?: string;
  isIntermission?: boolean;
  /** Whether all of an intermission is visible. */
  scrolls?: boolean;
  properties: Properties;
  /** The elements of all the cells, row by row. */
  map?: string[];
  objects?: string[];
}

/** `codes` are those of Boulder Dash, which a fix-up may have changed. */
export type ReadRecord = (record: RecordBytes, codes: Codes) => ConvertedCave;

/** Thrown to stop reading the file. */
export class BrokenRecord {
  constructor(readonly reason: Message) {}
}

/** The rest of the file from the start of a record. Reading past the file's end breaks the record. */
export class RecordBytes {
  /** Where `next` and `take` read. A reader leaves it at the end of its record. */
  offset = 0;
  private objects = 0;

  constructor(public rest: Uint8Array) {}

  startNextRecord(): void {
    this.rest = this.rest.subarray(this.offset);
    this.offset = 0;
  }

  /** One byte can stand for many objects, so a small file could otherwise fill the memory. */
  expand(objects: number): void {
    this.objects += objects;
    if (this.objects > MOST_OBJECTS) throw new BrokenRecord(message('caveTooManyObjects', { limit: MOST_OBJECTS }));
  }

  next(): number {
    return this.take(1)[0];
  }

  take(count: number): Uint8Array {
    this.offset += count;
    if (this.offset > this.rest.length) throw new BrokenRecord(message('gdsRecordTruncated'));
    return this.rest.subarray(this.offset - count, this.offset);
  }
}

const C64_COLOURS =
  'Black White Red Cyan Purple Green Blue Yellow Orange Brown LightRed Gray1 Gray2 LightGreen LightBlue Gray3'.split(
    ' ',
  );

/** The amoeba and the slime have no colours of their own, but take the brick's or the dirt's. */
export function c64Colours(
  [border, background, dirt, steel, brick]: Iterable<number>,
  amoebaAndSlime: ('brick' | 'dirt')[],
): string[] {
  const shared = { dirt, brick: brick % 8 };
  const colours = [border, background, dirt, steel, shared.brick, ...amoebaAndSlime.map((part) => shared[part])];
  return colours.map((colour) => C64_COLOURS[colour % 16]);
}

export function atariColours(...bytes: number[]): string[] {
  return bytes.map((byte) => `Atari${byte.toString(16).padStart(2, '0')}`);
}

/** Six decimals read back as exactly these cells. */
export function shareOfBoard(cells: number): string {
  return Math.min(1, cells / (WIDTH * HEIGHT)).toFixed(6);
}

export function acidChance(byte: number): string {
  return (Math.floor((byte * 1e6) / 255) / 1e6).toFixed(6);
}

export function randomFill(codes: Codes, elements: Uint8Array, limits: Uint8Array): string[] {
  return Array.from(elements, (code, index) => `${codes(code)} ${limits[index]}`);
}

export function box(x: number, y: number, width: number, height: number): string {
  return `${x} ${y} ${x + width - 1} ${y + height - 1}`;
}

export function line(x: number, y: number, length: number, [stepX, stepY]: number[]): string {
  return `${x} ${y} ${x + (length - 1) * stepX} ${y + (length - 1) * stepY}`;
}
