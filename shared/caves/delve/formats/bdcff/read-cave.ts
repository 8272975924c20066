// Reads one [cave] section into a cave or a Refusal.

import { message } from '../../../../words/message.ts';
import { drawnChars, withoutIdleSettings } from '../../cast.ts';
import {
  type Box,
  type CaveDefinition,
  type CaveObject,
  type CaveSettings,
  DEFAULT_SETTINGS,
  type Mix,
  type SettingName,
} from '../../cave-definition.ts';
import { ordered, stepsToDraw } from '../../drawing.ts';
import { drawnChar, readObject, withSettledSearches } from './objects.ts';
import { caveProperties, type Misspelt, type Properties, type Size } from './properties.ts';
import { Refusal, requireElement } from './refusal.ts';
import type { Written, WrittenCave, WrittenObject } from './sections.ts';

export const LEAST_SIDE = 3;
export const MOST_SIDE = 128;
/** More than one for each cell of the largest board. */
const MOST_OBJECTS = 20_000;
/** Sixty times the largest board. A cave with this much drawing still starts without a noticeable wait. */
const MOST_DRAWING_STEPS = 1_000_000;

/** What a file's caves have in common. */
export interface SetContext {
  game: Properties;
  /** For each map character, the name of its element. */
  mapCodes: ReadonlyMap<string, string>;
  /** Whether the file uses the format's first version, which could not say how much of an intermission is shown. */
  isOld: boolean;
  /** Each cave appends to this list. */
  misspelt: Misspelt[];
}

const OLD_INTERMISSION: Size = { width: 40, height: 22, visible: [0, 0, 19, 11] };
const OLD_INTERMISSION_COVERS: readonly Box[] = [
  [0, 11, 39, 21],
  [19, 0, 39, 21],
];

export function readCave(written: WrittenCave, context: SetContext): CaveDefinition | Refusal {
  try {
    return buildCave(written, context);
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}

function buildCave(written: WrittenCave, { game, mapCodes, isOld, misspelt }: SetContext): CaveDefinition {
  const properties = caveProperties(game, written.properties, misspelt);
  const { settings, refusal = properties.gravityRefusal } = properties;
  if (refusal) throw refusal;
  const hasMap = written.rows.length > 0;
  const isOldIntermission = isOld && settings.intermission && !hasMap;
  const size = checkedSize(isOldIntermission ? OLD_INTERMISSION : properties.size);
  const { width, height } = size;

  const ground = hasMap ? readMap(written.rows, size, mapCodes) : readMix(properties);
  const isCovered = Array.isArray(ground) && ground.join('').length === width * height;
  const border = isCovered ? ' ' : requireElement(properties.border);
  const drawn = readObjects(written.objects, width * height);
  if (isOldIntermission) {
    const cover = drawnChar(border);
    for (const box of OLD_INTERMISSION_COVERS) drawn.push({ type: 'box', box, outline: cover, inside: cover });
  }
  const objects = withSettledSearches(drawn, () => drawnChars({ border, ground, objects: drawn }));
  return withoutIdleSettings({
    width,
    height,
    border,
    ground,
    objects,
    settings: unusual(settings),
    visible: visibleArea(size),
  });
}

function checkedSize(size: Size): Size {
  const { width, height, written } = size;
  if (!written || [width, height].every((side) => side >= LEAST_SIDE && side <= MOST_SIDE)) return size;
  const values = { property: written.name, width, height, least: LEAST_SIDE, most: MOST_SIDE };
  throw new Refusal(written.line, message('caveSize', values));
}

function visibleArea({ width, height, visible = [0, 0, width, height] }: Size): Box {
  return ordered(visible).map((value, index) => Math.max(0, Math.min(value, (index % 2 ? height : width) - 1))) as Box;
}

function readMap(rows: readonly Written[], size: Size, mapCodes: SetContext['mapCodes']): string[] {
  const known = new Map<string, string>();
  const learn = (code: string, line: number): string => {
    const text = mapCodes.get(code);
    if (text === undefined) throw new Refusal(line, message('caveMapCharacter', { character: showCharacter(code) }));
    const char = requireElement({ line, text });
    known.set(code, char);
    return char;
  };
  return rows.slice(0, size.height).map(({ line, text }) => {
    let row = '';
    for (const code of text) {
      if (row.length === size.width) break;
      row += known.get(code) ?? learn(code, line);
    }
    return row;
  });
}

/** One that cannot be seen, such as a tab, is shown by its number. */
function showCharacter(char: string): string {
  if (!/[\p{C}\p{Z}]/u.test(char)) return `"${char}"`;
  return `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

function readMix({ fill, randomFill }: Properties): Mix {
  const pairs = randomFill.filter(([, limit]) => limit > 0);
  return {
    base: requireElement(fill),
    limits: pairs.map(([written, limit]) => [requireElement(written), limit]),
  };
}

function readObjects(lines: readonly WrittenObject[], boardCells: number): CaveObject[] {
  const surplus = lines.at(MOST_OBJECTS);
  if (surplus) throw new Refusal(surplus.line, message('caveTooManyObjects', { limit: MOST_OBJECTS }));
  let steps = 0;
  return lines.flatMap((written) => {
    const object = readObject(written);
    if (!object) return [];
    steps += stepsToDraw(object, boardCells);
    if (steps <= MOST_DRAWING_STEPS) return object;
    throw new Refusal(written.line, message('caveTooMuchDrawing', { object: written.name, limit: MOST_DRAWING_STEPS }));
  });
}

const DEFAULT_VALUES = Object.entries(DEFAULT_SETTINGS) as [SettingName, unknown][];

function unusual(settings: CaveSettings): Partial<CaveSettings> {
  const names = DEFAULT_VALUES.filter(
    ([name, usual]) => settings[name] !== usual && `${settings[name]}` !== `${usual}`,
  );
  return Object.fromEntries(names.map(([name]) => [name, settings[name]]));
}
