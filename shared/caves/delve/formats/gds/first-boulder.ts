// The records of First Boulder (1ST), Crazy Light (CRL) and Crazy Dream 7 (CD7), which share a block of settings.
import { message } from '../../../../words/message.ts';
import { type Codes, crazyDreamCodes, crazyLightCodes, firstBoulderCodes } from './codes.ts';
import {
  acidChance,
  BrokenRecord,
  box,
  type ConvertedCave,
  c64Colours,
  HEIGHT,
  line,
  type RecordBytes,
  randomFill,
  shareOfBoard,
  WIDTH,
} from './record.ts';

const MAP_BYTES = WIDTH * HEIGHT;
const NAME_BYTES = 14;
/** By their codes. */
const LETTERS = `${' '.repeat(0x0c)},!./0123456789:*<=>  ABCDEFGHIJKLMNOPQRSTUVWXYZ( ) _${' '.repeat(0x36)}?`;

function nameOf(bytes: Uint8Array): string {
  const name = Array.from(bytes.subarray(0, NAME_BYTES), (code) => LETTERS[code] ?? ' ').join('');
  return name[0] + name.slice(1).toLowerCase();
}

function growthChance(mask: number): string {
  const ones = (mask >> 2).toString(2).replaceAll('0', '').length;
  return (1 / 2 ** ones).toFixed(6);
}

function readSettings(block: Uint8Array, codes: Codes, amoebaColour: 'brick' | 'dirt' = 'dirt'): ConvertedCave {
  const digits = (at: number): number => 100 * block[at] + 10 * block[at + 1] + block[at + 2];
  const word = (at: number): number => 256 * block[at] + block[at + 1];
  const passesSlime = (code: number): string[] => [codes(code), codes((code + 3) % 256)];
  return {
    isIntermission: block[0x19] !== 0,
    scrolls: block[0x1c] !== 0,
    properties: {
      CaveTime: digits(0) || 1000,
      DiamondsRequired: digits(3) || 1000,
      DiamondValue: [digits(9), digits(6)],
      AmoebaTime: word(0x0c) || 999,
      MagicWallTime: word(0x0e),
      'EnemyDirectionProperties.time': block[0x10] && block[0x11],
      AmoebaGrowthProb: [growthChance(block[0x12]), growthChance(block[0x13])],
      Colors: c64Colours(block.subarray(0x14), [amoebaColour, 'dirt']),
      CaveDelay: block[0x1a],
      SlimePermeabilityC64: block[0x1b],
      'ExpandingWallDirection.changed': block[0x1e] === 0x2f,
      'EnemyDirectionProperties.startbackwards': block[0x1f] === 0x2d,
      AmoebaThreshold: shareOfBoard(word(0x20)),
      BonusTime: block[0x22],
      PenaltyTime: block[0x23],
      BiterProperties: [block[0x24], codes(block[0x2d])],
      'MagicWallProperties.convertamoeba': block[0x25] === 0,
      'Effect=BOMBEXPLOSIONeffect': codes(block[0x26]),
      'Effect=EXPLOSIONEffect': codes(block[0x27]),
      'Effect=BOULDERbouncingeffect': codes(block[0x28]),
      'Effect=DIAMONDBIRTHEffect': codes(block[0x29]),
      MagicWallProperties: [codes(block[0x2a]), 'DIAMONDf'],
      BladderProperties: codes(block[0x2b]),
      'Effect=DIAMONDfallingeffect': codes(block[0x2c]),
      SlimeProperties: [...passesSlime(block[0x2e]), ...passesSlime(block[0x2f]), 'NUT', 'NUTf'],
    },
  };
}

export function readFirstBoulder(record: RecordBytes): ConvertedCave {
  const bytes = record.take(1024);
  const block = bytes.subarray(MAP_BYTES);
  const cave = readSettings(block, firstBoulderCodes);
  cave.properties.DiagonalMovement = block[0x10] === 0 && block[0x11] !== 0;
  return {
    ...cave,
    name: nameOf(bytes.subarray(0x3a0)),
    map: [...bytes.subarray(0, MAP_BYTES)].map(firstBoulderCodes),
  };
}

export function readCrazyLight(record: RecordBytes): ConvertedCave {
  const codes = crazyLightCodes;
  const isSingleCaveFile = [0x00, 0xc4, 0x44, 0x4c, 0x50].every((byte, at) => record.rest[at] === byte);
  if (isSingleCaveFile) throw new BrokenRecord(message('gdsRecordVersion'));
  const name = nameOf(record.take(1 + NAME_BYTES).subarray(1));
  const bytes = unpack(record, 944);
  if (String.fromCharCode(...bytes.subarray(0x3a0, 0x3a4)) !== 'V3.0')
    throw new BrokenRecord(message('gdsRecordVersion'));
  const cave = readSettings(bytes.subarray(MAP_BYTES), codes, 'brick');
  const wallsGrowUp = cave.properties['ExpandingWallDirection.changed'];
  Object.assign(cave.properties, {
    'ExpandingWallDirection.changed': false,
    // GDash takes these from the file while it is still packed. That is a slip, but its games depend on it.
    AmoebaGrowthProb: [0x382, 0x383].map((at) => growthChance(record.rest[at] ?? bytes[at])),
    DiagonalMovement: bytes[0x3a4] !== 0,
    'Effect=AMOEBABOULDEReffect': codes(bytes[0x3a6]),
    'Effect=AMOEBADIAMONDeffect': codes(bytes[0x3a7]),
    AcidProperties: [codes(bytes[0x3a9]), acidChance(bytes[0x3a8])],
    'Effect=EXPANDINGWALLLOOKSLIKEeffect': codes(bytes[0x3ab]),
    'Effect=DIRTLOOKSLIKEeffect': codes(bytes[0x3ac]),
  });
  const inMap: Codes = (code) => (wallsGrowUp && code === 0x2a ? 'VEXPANDINGWALL' : codes(code));
  return { ...cave, name, map: [...bytes.subarray(0, MAP_BYTES)].map(inMap) };
}

function unpack(record: RecordBytes, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length; ) {
    const byte = record.next();
    const [value, count] = byte === 0xbf ? record.take(2) : [byte, 1];
    bytes.fill(value, filled, filled + count);
    filled += count;
  }
  return bytes;
}

export function readCrazyDream(record: RecordBytes): ConvertedCave {
  const codes = crazyDreamCodes;
  const bytes = record.take(0x58);
  const cave = readSettings(bytes.subarray(0x0f), codes);
  Object.assign(cave.properties, {
    DiagonalMovement: bytes[0x43] % 2 === 1,
    GravitationChangeDelay: bytes[0x44],
    'PneumaticHammer.frames': bytes[0x45],
    'PneumaticHammer.wallsreappearframes': bytes[0x46],
    AcidProperties: [codes(bytes[0x48]), acidChance(bytes[0x47])],
    Gravitation: ['up', 'down', 'left', 'right'][bytes[0x49] % 4],
    SnapEffect: bytes[0x49] & 4 ? 'EXPLOSION1' : 'SPACE',
    'PneumaticHammer.wallsreappear': bytes[0x4e] !== 0,
    RandSeed: bytes[0x4f],
    RandomFill: randomFill(codes, bytes.subarray(0x50, 0x54), bytes.subarray(0x54)),
  });
  const objects: string[] = [];
  let source = '0 0 0 0';
  for (let kind = record.next(); kind !== 0xff; kind = record.next()) {
    if (kind === 6) source = box(record.next(), record.next(), record.next(), record.next());
    else if (kind === 7) objects.push(`CopyPaste=${source} ${record.take(2).join(' ')} nomirror noflip`);
    else if ([1, 2, 3, 4, 0x0b].includes(kind)) objects.push(...crazyDreamObjects(kind, record));
  }
  return { ...cave, name: nameOf(bytes), objects };
}

function crazyDreamObjects(kind: number, record: RecordBytes): string[] {
  const [element, x, y] = [crazyDreamCodes(record.next()), record.next(), record.next()];
  if (kind === 1) return [`Point=${x} ${y} ${element}`];
  if (kind === 2) return [`Rectangle=${box(x, y, record.next(), record.next())} ${element}`];
  if (kind === 3) return [`FillRect=${box(x, y, record.next(), record.next())} ${element} ${element}`];
  if (kind === 0x0b) {
    const [dx, dy, columns, rows] = record.take(4);
    return [`Raster=${x} ${y} ${columns} ${rows} ${dx} ${dy} ${element}`];
  }
  const [length, distance] = [record.next(), record.next() - 128];
  const [stepX, stepY] = [distance % WIDTH, Math.trunc(distance / WIDTH)];
  if (Math.abs(stepX) <= 1 && Math.abs(stepY) <= 1) return [`Line=${line(x, y, length, [stepX, stepY])} ${element}`];
  record.expand(length);
  return Array.from({ length }, (_, index) => `Point=${x + index * stepX} ${y + index * stepY} ${element}`);
}
