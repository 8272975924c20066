// Finds the properties that ask for rules which we do not implement. Any property not named here is harmless.

import { type Message, message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import type { Scheduling } from '../../cave-definition.ts';
import { cellOfChar, elementOf, type Kind } from '../../elements.ts';
import { type Assignment, byKey, type Written } from './sections.ts';
import { element, flag, integer, partsOf, type Reader, withoutFreshSpelling } from './values.ts';

/** Thrown to stop reading one cave. It is not an Error, because ten thousand stack traces would take seconds. */
export class Refusal {
  constructor(
    readonly line: number,
    readonly reason: Message,
  ) {}
}

/** The characters of the elements that a cave may put on the board. */
export type UsedElements = Set<string>;

/** Adds an element to `usedElements` and returns its character, or refuses the cave if the element is unsupported. */
export function requireElement(usedElements: UsedElements, { line, text }: Written): string {
  const char = element(text);
  if (char === undefined) throw new Refusal(line, message('caveElement', { element: excerpt(text) }));
  usedElements.add(char);
  return char;
}

interface Fixed {
  /** The only supported value, which is also the default. */
  played: string;
  /** Normalises a part, so that it can be compared with `played`. */
  read?: (word: string, index: number) => string | undefined;
  /** The property matters only in a cave that has this kind of element, or this scheduling. */
  with?: Kind | Scheduling;
}

const readFlag: Reader<string> = (word) => flag(word)?.toString();

const FIXED = {
  property: byKey<Fixed>({
    DiagonalMovement: { played: 'false', read: readFlag },
    Gravitation: { played: 'down' },
    SnapEffect: { played: 'SPACE' },
    'EnemyDirectionProperties.startbackwards': { played: 'false', read: readFlag },
    'EnemyDirectionProperties.time': { played: '0', read: (word) => integer(word)?.toString() },
    'PneumaticHammer.wallsreappear': { played: 'false', read: readFlag, with: 'crdr7' },
    MagicWallProperties: { played: 'BOULDERf DIAMONDf', with: 'magicWall' },
    SlimeProperties: { played: 'DIAMOND DIAMONDf BOULDER BOULDERf NUT NUTf', read: readSlimePart, with: 'slime' },
    FireflyExplodeTo: { played: 'EXPLOSION1', with: 'firefly' },
    ButterflyExplodeTo: { played: 'DIAMONDBIRTH1', with: 'butterfly' },
  }),
  effect: byKey<Fixed>({
    EXPLOSIONEffect: { played: 'SPACE' },
    EXPLOSION3S: { played: 'EXPLOSION4' },
    DIAMONDBIRTHEffect: { played: 'DIAMOND' },
    BOULDERfallingeffect: { played: 'BOULDERf' },
    BOULDERbouncingeffect: { played: 'BOULDER' },
    DIAMONDfallingeffect: { played: 'DIAMONDf' },
    DIAMONDbouncingeffect: { played: 'DIAMOND' },
  }),
};

/** Each of these changes several rules at once. */
const UNPLAYED_PROPERTIES = ['engine', 'snapexplosions', 'bd1scheduling', 'amoebaproperties'];
/** They concern elements that are refused anyway, or only disguise one. */
const HARMLESS_EFFECTS =
  /^(?:acid|(?:bomb|nitro)explosion|amoeba2(?:boulder|diamond|explosion|lookslike)|(?:dirt|expandingwall)lookslike)effect$/;

export interface ScopeNotes {
  /** Set if the cave is refused whatever elements it has. */
  refusal?: Refusal;
  /** The fixed properties and effects that the file sets, by key. */
  values: Record<string, { fixed: Fixed; parts: string[]; written: Assignment }>;
}

export function noteScope(notes: ScopeNotes, written: Assignment, type: keyof typeof FIXED): void {
  const { key, line, name } = written;
  const fixed = FIXED[type].get(key);
  if (fixed) {
    const parts = [...(notes.values[key]?.parts ?? partsOf(fixed.played))];
    for (const [index, word] of partsOf(written.text).slice(0, parts.length).entries()) {
      const part = (fixed.read ?? withoutFreshSpelling)(word, index);
      parts[index] = part ?? parts[index];
    }
    notes.values[key] = { fixed, parts, written };
  } else if (type === 'effect' && !HARMLESS_EFFECTS.test(key)) {
    notes.refusal ??= new Refusal(line, message('caveEffect', { effect: excerpt(name) }));
  } else if (type === 'property' && UNPLAYED_PROPERTIES.includes(key)) {
    notes.refusal ??= new Refusal(line, message('caveProperty', { property: name }));
  }
}

export function checkScope(notes: ScopeNotes, usedElements: UsedElements, scheduling: Scheduling): void {
  if (notes.refusal) throw notes.refusal;
  const present = [scheduling, ...[...usedElements].map((char) => elementOf(cellOfChar(char)).kind)];
  for (const { fixed, parts, written } of Object.values(notes.values)) {
    const value = parts.map(excerpt).join(' ');
    if (value.toUpperCase() === fixed.played.toUpperCase() || (fixed.with && !present.includes(fixed.with))) continue;
    throw new Refusal(written.line, message('caveValue', { property: written.name, value, played: fixed.played }));
  }
}

/** Slime's parts are pairs of what goes in and what comes out. Only what comes out may be spelt as fresh. */
function readSlimePart(word: string, index: number): string {
  return index % 2 === 1 ? withoutFreshSpelling(word) : word;
}
