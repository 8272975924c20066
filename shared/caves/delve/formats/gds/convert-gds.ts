// Converts a binary .gds file into the sections of a BDCFF set. docs/boulder-format.md describes the format.
import { baseName, stemOf } from '../../../../file-names.ts';
import { LIMITS } from '../../../../limits.ts';
import { type Message, message } from '../../../../words/message.ts';
import { MapCodes } from '../bdcff/map-codes.ts';
import { type Assignment, assignmentOf, NO_LINE, type WrittenCave, type WrittenSet } from '../bdcff/sections.ts';
import { boulderDashCodes, type Codes } from './codes.ts';
import { fixUpFor } from './fix-ups.ts';
import { BrokenRecord, type ConvertedCave, HEIGHT, type Properties, RecordBytes, WIDTH } from './record.ts';
import { SUBTYPES, type Subtype } from './subtypes.ts';

const HEADER_BYTES = 12;
const MOST_BYTES = 2 * 2 ** 20;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function hasGdsHeader(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 5)) === 'GDash';
}

/** The set, or why the whole file is refused. */
export function convertGds(fileName: string, bytes: Uint8Array): WrittenSet | Message {
  if (!hasGdsHeader(bytes)) return message('gdsNoHeader');
  if (bytes.length < HEADER_BYTES) return message('gdsHeaderTruncated');
  const tag = String.fromCharCode(...bytes.subarray(5, 8));
  const subtype = SUBTYPES[tag];
  if (!subtype) return message('gdsSubtype', { subtype: tag.replace(/[^ -~]/g, '?') });
  const body = bytes.subarray(HEADER_BYTES);
  const lengths = { stated: new DataView(bytes.buffer, bytes.byteOffset).getUint32(8, true), actual: body.length };
  if (lengths.actual < lengths.stated) return message('gdsTruncated', lengths);
  if (lengths.actual > lengths.stated) return message('gdsLength', lengths);
  if (bytes.length > MOST_BYTES) return message('levelFileTooLarge', { mebibytes: MOST_BYTES / 2 ** 20 });
  if (body.length === 0) return message('gdsEmpty');

  const fixUp = fixUpFor(tag, body);
  const { records, broken } = readRecords(subtype, body, (code) => fixUp.codes?.[code] ?? boulderDashCodes(code));
  if (broken && records.length === 0) return broken;
  const mapCodes = new MapCodes();
  const caves = named(inPlayingOrder(records, subtype), subtype).map((cave, index) => {
    const fixed = { ...fixUp.everyCave, ...fixUp.caves?.[index + 1], ...fixUp.caves?.[`"${cave.name}"`] };
    return writtenCave(cave, { ...subtype.implied, ...cave.properties, ...fixed }, mapCodes);
  });
  const properties = linesOf({ Version: 0.5, Name: stemOf(baseName(fileName)).replaceAll('_', ' ') });
  return { properties, mapCodes: mapCodes.added, caves, broken };
}

function readRecords(subtype: Subtype, body: Uint8Array, codes: Codes): { records: ConvertedCave[]; broken?: Message } {
  const records: ConvertedCave[] = [];
  const most = subtype.order?.length ?? LIMITS.levelsInFile + 1;
  const record = new RecordBytes(body);
  try {
    for (; record.rest.length > 0 && records.length < most; record.startNextRecord())
      records.push(subtype.read(record, codes));
    return { records };
  } catch (thrown) {
    if (!(thrown instanceof BrokenRecord)) throw thrown;
    return {
      records,
      broken: message('gdsRecordBroken', {
        offset: HEADER_BYTES + body.length - record.rest.length,
        reason: thrown.reason,
      }),
    };
  }
}

function inPlayingOrder(records: ConvertedCave[], { order }: Subtype): ConvertedCave[] {
  if (!order) return records;
  return order.flatMap((at, place) => (records[at] ? { ...records[at], isIntermission: place % 5 === 4 } : []));
}

function named(caves: ConvertedCave[], { isNumbered }: Subtype): ConvertedCave[] {
  const counts = { all: 0, caves: 0, intermissions: 0 };
  function nextName({ isIntermission }: ConvertedCave): string {
    if (isNumbered || caves.length > LETTERS.length)
      return `${isIntermission ? 'Intermission' : 'Cave'} ${String(++counts.all).padStart(2, '0')}`;
    return isIntermission ? `Intermission ${++counts.intermissions}` : `Cave ${LETTERS[counts.caves++]}`;
  }
  return caves.map((cave) => ({ ...cave, name: cave.name?.replace(/^ +| +$/g, '') || nextName(cave) }));
}

function writtenCave(cave: ConvertedCave, properties: Properties, mapCodes: MapCodes): WrittenCave {
  const { name = '', isIntermission = false, scrolls, map, objects = [] } = cave;
  const corner = isIntermission && !scrolls ? [19, 11] : [WIDTH - 1, HEIGHT - 1];
  const heading = { Name: name, Intermission: isIntermission, Size: [WIDTH, HEIGHT, 0, 0, ...corner] };
  return {
    line: NO_LINE,
    properties: linesOf({ ...heading, ...properties }),
    rows: map ? mapCodes.rowsOf(map, WIDTH) : [],
    objects: objects.map((text) => assignmentOf({ line: NO_LINE, text })),
    replays: [],
  };
}

function linesOf(properties: Properties): Assignment[] {
  return Object.entries(properties).map(([name, value]) => {
    const parts = Array.isArray(value) ? value.join(' ') : value;
    return assignmentOf({ line: NO_LINE, text: `${name}${name.includes('=') ? ' ' : '='}${parts}` });
  });
}
