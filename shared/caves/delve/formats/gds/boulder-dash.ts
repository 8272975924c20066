// The records of Boulder Dash 1 (BD1, B1A) and 2 (BD2, B2A), which draw a cave with objects.
import { message } from '../../../../words/message.ts';
import type { Codes } from './codes.ts';
import { betweenSteelRows, INNER_MAP_BYTES } from './construction-kit.ts';
import {
  acidChance,
  atariColours,
  BrokenRecord,
  box,
  type ConvertedCave,
  c64Colours,
  line,
  type Properties,
  type RecordBytes,
  randomFill,
  WIDTH,
} from './record.ts';

const END = 0xff;
/** Where the Commodore 64 kept the cave's first cell. */
const BOARD_ADDRESS = 2128;
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -2],
];

function stepOf(direction: number): number[] {
  return STEPS[direction] ?? STEPS[0];
}

function timeAndValues([time, value, extraValue]: Uint8Array): Properties {
  return { MagicWallTime: time, AmoebaTime: time || 999, DiamondValue: [value, extraValue] };
}

export function readFirstGame(record: RecordBytes, codes: Codes, isAtari = false): ConvertedCave {
  const bytes = record.take(0x20);
  const [dirt, steel, brick, amoeba, background] = bytes.subarray(0x13);
  const objects: string[] = [];
  for (let first = record.next(); first !== END; first = record.next()) {
    if (record.offset > 0xff) throw new BrokenRecord(message('gdsRecordObjects'));
    objects.push(...firstGameObjects(first, record, codes));
  }
  const properties = {
    ...timeAndValues(bytes.subarray(1)),
    RandSeed: [...bytes.subarray(4, 9)],
    DiamondsRequired: Array.from(bytes.subarray(9, 0x0e), (count) => count % 100 || 100),
    CaveTime: Array.from(bytes.subarray(0x0e, 0x13), (seconds) => seconds || 999),
    Colors: isAtari
      ? atariColours(background, background, dirt, steel, brick, amoeba, amoeba)
      : c64Colours([0, 0, dirt, steel, brick], ['brick', 'brick']),
    AcidProperties: [codes(bytes[0x1c]).replace('UNKNOWN', 'DIRT'), acidChance(bytes[0x16])],
    'Effect=ACIDEffect': bytes[0x17] & 4 ? 'EXPLOSION3' : 'ACID',
    RandomFill: randomFill(codes, bytes.subarray(0x18, 0x1c), bytes.subarray(0x1c)),
  };
  return { properties, objects };
}

function firstGameObjects(first: number, record: RecordBytes, codes: Codes): string[] {
  const isRaster = first === 0x0f;
  const element = codes(isRaster ? record.next() : first % 64);
  // Rows are counted from the top of the screen, which has two above the cave.
  const [x, y] = [record.next(), record.next() - 2];
  if (isRaster) {
    const [columns, rows, dx, gap] = record.take(4);
    return columns && rows ? [`Raster=${x} ${y} ${columns} ${rows} ${dx} ${gap + 1} ${element}`] : [];
  }
  if (first < 0x40) return [`Point=${x} ${y} ${element}`];
  if (first < 0x80) {
    const [length, direction] = record.take(2);
    return length > 0 && length < 128 ? [`Line=${line(x, y, length, stepOf(direction))} ${element}`] : [];
  }
  const corners = box(x, y, record.next(), record.next());
  return [first < 0xc0 ? `FillRect=${corners} ${element} ${codes(record.next())}` : `Rectangle=${corners} ${element}`];
}

export function readSecondGame(record: RecordBytes, codes: Codes, isAtari = false): ConvertedCave {
  const properties: Properties = {
    ...timeAndValues(record.take(3)),
    CaveTime: [...record.take(5)],
    DiamondsRequired: Array.from(record.take(5), (count) => count || 1000),
    RandSeed: [...record.take(5)],
  };
  const limits = record.take(4);
  properties.RandomFill = randomFill(codes, record.take(4), limits);
  const objects: string[] = [];
  let map: string[] | undefined;
  for (let kind = record.next(); kind !== END; kind = record.next()) {
    if (kind <= 4) objects.push(secondGameShape(kind, record, codes));
    else if (kind === 5) objects.push(...bitmapPoints(record, codes));
    else if (kind === 6) {
      const [source, element, distance] = record.take(3);
      objects.push(`Add=${distance % WIDTH} ${Math.floor(distance / WIDTH)} ${codes(source)} ${codes(element)}`);
    } else if (kind === 7) properties.SlimePermeabilityC64 = record.next();
    else if (kind === 9) map = betweenSteelRows(record.take(2 + INNER_MAP_BYTES).subarray(2));
  }
  const [, dirt, steel, brick, amoeba, background] = record.take(isAtari ? 6 : 4);
  properties.Colors = isAtari
    ? atariColours(background, background, dirt, steel, brick, amoeba, amoeba)
    : c64Colours([0, 0, dirt, steel, brick], ['dirt', 'dirt']);
  return { properties, map, objects };
}

function secondGameShape(kind: number, record: RecordBytes, codes: Codes): string {
  const [element, y, x] = [codes(record.next()), record.next(), record.next()];
  if (kind === 3) return `Point=${x} ${y} ${element}`;
  if (kind === 0) {
    const [direction, length] = record.take(2);
    return `Line=${line(x, y, length, stepOf(direction >> 1))} ${element}`;
  }
  const [height, width] = record.take(2);
  if (kind === 1) return `Rectangle=${box(x, y, width, height)} ${element}`;
  if (kind === 2) return `FillRect=${box(x, y, width, height)} ${element} ${codes(record.next())}`;
  const [dy, dx] = record.take(2);
  return `Raster=${x} ${y} ${width} ${height} ${dx} ${dy} ${element}`;
}

function bitmapPoints(record: RecordBytes, codes: Codes): string[] {
  const [element, count, low, high] = record.take(4);
  const bytes = record.take(count);
  record.expand(8 * count);
  const points: string[] = [];
  for (let bit = 0; bit < 8 * count; bit++) {
    const cell = low + 256 * high - BOARD_ADDRESS + bit;
    const y = Math.floor(cell / WIDTH);
    if ((bytes[bit >> 3] >> (bit % 8)) & 1) points.push(`Point=${cell - y * WIDTH} ${y} ${codes(element)}`);
  }
  return points;
}
