// Reads one [cave] section into a cave or a Refusal.

import { message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import {
  type Box,
  type CaveDefinition,
  type CaveObject,
  type CaveSettings,
  DEFAULT_SETTINGS,
  type Mix,
} from '../../cave-definition.ts';
import { ordered, stepsToDraw } from '../../drawing.ts';
import { AMOEBA, elementOf } from '../../elements.ts';
import { readObject } from './objects.ts';
import { caveProperties, type Misspelt, type Properties, type Size } from './properties.ts';
import { checkScope, Refusal, requireElement, type UsedElements } from './scope.ts';
import type { Assignment, Written, WrittenCave, WrittenObject } from './sections.ts';
import { element, withoutFreshSpelling } from './values.ts';

const LEAST_SIDE = 3;
const MOST_SIDE = 128;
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
  const { settings, follows } = properties;
  const hasMap = written.rows.length > 0;
  const isOldIntermission = isOld && settings.intermission && !hasMap;
  const size = checkedSize(isOldIntermission ? OLD_INTERMISSION : properties.size);
  const { width, height } = size;

  const usedElements: UsedElements = new Set();
  const ground = hasMap ? readMap(written.rows, size, mapCodes, usedElements) : readMix(properties, usedElements);
  const isCovered = Array.isArray(ground) && ground.join('').length === width * height;
  const border = isCovered ? ' ' : requireElement(usedElements, properties.border);
  const objects = readObjects(written.objects, width * height, usedElements);
  if (isOldIntermission) {
    for (const box of OLD_INTERMISSION_COVERS) objects.push({ type: 'box', box, outline: border, inside: border });
  }
  if (usedElements.has(elementOf(AMOEBA).char)) {
    const { oversizedAmoeba, enclosedAmoeba } = properties;
    if (oversizedAmoeba) settings.oversizedAmoebaBecomes = readAmoebaEffect(oversizedAmoeba, usedElements);
    if (enclosedAmoeba) settings.enclosedAmoebaBecomes = readAmoebaEffect(enclosedAmoeba, usedElements);
  }
  checkScope(properties.scope, usedElements, settings.scheduling);
  return { width, height, border, ground, objects, settings: unusual(settings), visible: visibleArea(size), follows };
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

function readMap(
  rows: readonly Written[],
  size: Size,
  mapCodes: SetContext['mapCodes'],
  usedElements: UsedElements,
): string[] {
  const known = new Map<string, string>();
  const learn = (code: string, line: number): string => {
    const text = mapCodes.get(code);
    if (text === undefined) throw new Refusal(line, message('caveMapCharacter', { character: showCharacter(code) }));
    const char = requireElement(usedElements, { line, text });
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

function readMix({ fill, randomFill }: Properties, usedElements: UsedElements): Mix {
  const pairs = randomFill.filter(([, limit]) => limit > 0);
  return {
    base: requireElement(usedElements, fill),
    limits: pairs.map(([written, limit]) => [requireElement(usedElements, written), limit]),
  };
}

function readObjects(lines: readonly WrittenObject[], boardCells: number, usedElements: UsedElements): CaveObject[] {
  const surplus = lines.at(MOST_OBJECTS);
  if (surplus) throw new Refusal(surplus.line, message('caveTooManyObjects', { limit: MOST_OBJECTS }));
  let steps = 0;
  return lines.map((written) => {
    const object = readObject(written, usedElements);
    steps += stepsToDraw(object, boardCells);
    if (steps <= MOST_DRAWING_STEPS) return object;
    throw new Refusal(written.line, message('caveTooMuchDrawing', { object: written.name, limit: MOST_DRAWING_STEPS }));
  });
}

function readAmoebaEffect({ line, name, text }: Assignment, usedElements: UsedElements): string {
  const char = element(withoutFreshSpelling(text));
  if (char === undefined)
    throw new Refusal(line, message('caveAmoebaEffect', { effect: name, element: excerpt(text) }));
  usedElements.add(char);
  return char;
}

function unusual(settings: CaveSettings): Partial<CaveSettings> {
  const names = Object.keys(settings) as (keyof CaveSettings)[];
  const differs = (name: keyof CaveSettings): boolean =>
    settings[name] !== DEFAULT_SETTINGS[name] && `${settings[name]}` !== `${DEFAULT_SETTINGS[name]}`;
  return Object.fromEntries(names.filter(differs).map((name) => [name, settings[name]]));
}
