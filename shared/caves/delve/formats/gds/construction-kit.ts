// The Construction Kit's records: PLC, PCA on the Atari, and the packed DLB.
import { message } from '../../../../words/message.ts';
import { type Codes, kitCodes, pictureCodes } from './codes.ts';
import {
  atariColours,
  BrokenRecord,
  type ConvertedCave,
  c64Colours,
  type Properties,
  type RecordBytes,
  shareOfBoard,
  WIDTH,
} from './record.ts';

const SLIME_MASKS = [0, 16, 24, 56, 60, 124, 126, 254];
const STEEL_ROW: string[] = Array(WIDTH).fill('STEELWALL');
/** Of all the rows but the first and the last. */
export const INNER_MAP_BYTES = 400;

function cellsOf(bytes: Iterable<number>): string[] {
  const cells: string[] = [];
  for (const byte of bytes) cells.push(kitCodes(byte >> 4), kitCodes(byte % 16));
  return cells;
}

export function betweenSteelRows(bytes: Iterable<number>): string[] {
  return [...STEEL_ROW, ...cellsOf(bytes), ...STEEL_ROW];
}

function kitProperties([delay, time, diamonds, value, extraValue, slime, amoeba, magicWall]: Uint8Array): Properties {
  return {
    CaveDelay: delay,
    CaveTime: time,
    DiamondsRequired: diamonds || 1000,
    DiamondValue: [value, extraValue],
    SlimePermeabilityC64: SLIME_MASKS[slime] ?? 255,
    AmoebaTime: amoeba || 999,
    MagicWallTime: magicWall,
  };
}

export function readKit(record: RecordBytes, codes: Codes, isAtari = false): ConvertedCave {
  const bytes = record.take(512);
  const everyOther = (from: number, count: number): Uint8Array =>
    Uint8Array.from({ length: count }, (_, index) => bytes[from + 2 * index]);
  const holds = (at: number, ...marks: number[]): boolean => marks.every((mark, index) => bytes[at + index] === mark);
  const hasEffects = holds(0x1e5, 0x20, 0x90, 0x46) || holds(0x1e5, 0xa9, 0x1c, 0x85);
  const hasName = holds(0x1f0, 0x19, 0x1a) || holds(0x1f0, 0x0e, 0x0f);
  const letters = bytes.subarray(0x1f2, 0x1fe).filter((byte) => byte >= 32 && byte <= 127);
  const colours = everyOther(0x1db, 5);
  const [dirt, steel, brick, amoeba, background] = colours;
  return {
    name: hasName ? String.fromCharCode(...letters) : undefined,
    isIntermission: bytes[0x1da] !== 0,
    map: [...cellsOf(bytes.subarray(0x14, 0x1b8)), ...STEEL_ROW],
    properties: {
      ...kitProperties(everyOther(0x1b8, 8)),
      CaveTime: bytes[0x1ba] || 999,
      Colors: isAtari
        ? atariColours(0, background, dirt, steel, brick, amoeba, amoeba)
        : c64Colours(colours, ['brick', 'brick']),
      ...(hasEffects && {
        'Effect=BOULDERbouncingeffect': codes(bytes[0x1ea]),
        'Effect=DIAMONDfallingeffect': codes(bytes[0x1eb]),
        'Effect=EXPLOSION3S': codes(bytes[0x1ec]),
        'Effect=DIRTLOOKSLIKEeffect': pictureCodes(bytes[0x1ed]),
        'Effect=EXPANDINGWALLLOOKSLIKEeffect': pictureCodes(bytes[0x1ee]),
        AmoebaThreshold: shareOfBoard(bytes[0x1ef]),
      }),
    },
  };
}

export function readDelight(record: RecordBytes): ConvertedCave {
  const properties = { ...kitProperties(record.take(8)), Colors: c64Colours(record.take(5), ['brick', 'brick']) };
  const runMark = record.next();
  const map: number[] = [];
  while (map.length < INNER_MAP_BYTES) {
    const byte = record.next();
    if (byte !== runMark) {
      map.push(byte);
      continue;
    }
    const value = record.next();
    let count: number;
    do {
      count = record.next();
      map.push(...Array(Math.min(count, 254)).fill(value));
    } while (count === 255 && map.length < INNER_MAP_BYTES);
  }
  if (map.length > INNER_MAP_BYTES) throw new BrokenRecord(message('gdsRecordPacking'));
  return { properties, map: betweenSteelRows(map) };
}
