// Every element, gathered from the rows in table/. A cell holds an element's id, and during a tick perhaps the FRESH bit.
// Ids follow the order of the rows and are never stored. Whatever is stored uses the characters.
import { type Phrase, phrase } from '../../words/phrase.ts';
import type { CellAppearance } from '../appearance.ts';
import { DIRECTIONS, type Direction, turned } from './grid.ts';
import { CREATURES } from './table/creatures.ts';
import { FLEETING } from './table/fleeting.ts';
import { GROUND } from './table/ground.ts';
import { ITEMS } from './table/items.ts';
import { MACHINES } from './table/machines.ts';
import { PLAYERS } from './table/players.ts';
import { CAN_BE_FRESH, type Form, ROUND, type Row } from './table/row.ts';
import { WALLS } from './table/walls.ts';
import { WEIGHTS } from './table/weights.ts';

export {
  BAIT,
  BLAST_PROOF,
  BRITTLE,
  CAN_BE_FRESH,
  EARTH,
  FALLING,
  FLYING,
  FRAGILE,
  HERO,
  IN_MAPS,
  OPEN,
} from './table/row.ts';

const ROWS = { ...GROUND, ...WALLS, ...WEIGHTS, ...PLAYERS, ...CREATURES, ...ITEMS, ...MACHINES, ...FLEETING };

export type Kind = keyof typeof ROWS;
export type ElementName = (typeof ROWS)[Kind]['forms'][number]['name'];

export const KINDS: Readonly<Record<Kind, Row<Kind>>> = ROWS;

/** In the order of a palette. */
export const GROUPS: readonly { title: Phrase; kinds: readonly Kind[] }[] = (
  [
    [phrase('Ground // a group of elements'), GROUND],
    [phrase('Walls'), WALLS],
    [phrase('Stones and hearts'), WEIGHTS],
    [phrase('Heroes and exits'), PLAYERS],
    [phrase('Creatures'), CREATURES],
    [phrase('Things to collect'), ITEMS],
    [phrase('Machines'), MACHINES],
    [phrase('Passing things'), FLEETING],
  ] as const
).map(([title, rows]) => ({ title, kinds: Object.keys(rows) as Kind[] }));

/** One form of a kind, with all that its row says. */
export interface Element
  extends Omit<Row<Kind>, 'forms' | 'look'>,
    Omit<Form<ElementName>, 'turn' | 'traits' | 'load' | 'next'> {
  /** Its id. */
  cell: number;
  kind: Kind;
  /** The cells of all the forms of its kind, and its own place among them. For what has four facings, that is its facing. */
  forms: readonly number[];
  phase: number;
  load: number;
  /** Itself, if its form names nothing. */
  next: number;
  look: CellAppearance;
}

/** Marks what was written in this tick. A fresh cell equals no element and has no traits, which makes it inert. */
export const FRESH = 512;
/** One more than any cell. */
export const CELL_VALUES = 2 * FRESH;
/** In a cave's definition, an element that starts fresh is written as its character moved up by this much. */
const FRESH_CHARS = 0xe000;

const CHARS = Object.values(KINDS).flatMap(({ forms }) => forms.map(({ char }) => char));

/** By id. */
export const ELEMENTS: readonly Element[] = (Object.keys(KINDS) as Kind[]).flatMap((kind) => {
  const { forms, look, ...row } = KINDS[kind];
  const cells = forms.map(({ char }) => CHARS.indexOf(char));
  return forms.map(
    (form, phase): Element => ({
      title: row.title,
      help: row.help,
      kind,
      cell: cells[phase],
      char: form.char,
      name: form.name as ElementName,
      forms: cells,
      phase,
      turn: form.turn ?? row.turn,
      traits: row.traits | (form.traits ?? 0),
      load: form.load ?? row.load ?? 0,
      next: CHARS.indexOf(form.next ?? form.char),
      look: typeof look === 'function' ? look(phase, forms.length) : look,
      // Every element has every field, in one order, since the rules read them in their inner loops.
      note: form.note,
      facing: form.facing,
      stage: form.stage,
      becomes: form.becomes,
      makes: row.makes,
      traitsWhenFresh: row.traitsWhenFresh,
      explodesTo: row.explodesTo,
      lookNow: row.lookNow,
      isDisguised: row.isDisguised,
    }),
  );
});

const TRAITS = new Uint16Array(CELL_VALUES);
const CELL_BY_CODE = new Uint16Array(0x10000);
/** By cell: the code of the character that stands for it in a frame. */
export const CHAR_CODES = new Uint16Array(CELL_VALUES);
for (const { cell, char, traits, traitsWhenFresh = 0 } of ELEMENTS) {
  const code = char.charCodeAt(0);
  TRAITS[cell] = traits;
  TRAITS[cell | FRESH] = traitsWhenFresh;
  CELL_BY_CODE[code] = cell;
  CELL_BY_CODE[code + FRESH_CHARS] = cell | FRESH;
  CHAR_CODES[cell] = CHAR_CODES[cell | FRESH] = code;
}

export function cellOfChar(char: string): number {
  return CELL_BY_CODE[char.charCodeAt(0)];
}

/** How a definition writes an element that starts fresh, if it can be fresh. */
export function freshCharOf({ char, traits }: Element): string | undefined {
  return traits & CAN_BE_FRESH ? String.fromCharCode(char.charCodeAt(0) + FRESH_CHARS) : undefined;
}

/** Whether or not the cell is fresh. */
export function elementOf(cell: number): Element {
  return ELEMENTS[cell & ~FRESH];
}

export function elementOfChar(char: string): Element {
  return elementOf(cellOfChar(char));
}

/** With several traits: whether it has any of them. */
export function has(cell: number, trait: number): boolean {
  return (TRAITS[cell] & trait) !== 0;
}

export function slopesOn(cell: number, side: Direction): boolean {
  return has(cell, 1 << side);
}

export function cellsOfKind(kind: Kind): readonly number[] {
  return elementOfChar(KINDS[kind].forms[0].char).forms;
}

export function cellNamed(name: ElementName): number {
  const cell = ELEMENTS.findIndex((element) => element.name === name);
  if (cell < 0) throw new Error(`No element is named ${name}.`);
  return cell;
}

/** The element as a mirror shows it: with left and right swapped, or with `upsideDown`, top and bottom. */
export function mirrorImageOf(element: Element, upsideDown = false): Element {
  const reflect = (side: Direction): Direction => (side % 2 === Number(upsideDown) ? turned(side, 2) : side);
  const { facing, traits, cell, forms } = element;
  const isSloped = (traits & ROUND) !== 0 && (traits & ROUND) !== ROUND;
  const image = forms.map(elementOf).find((other) => {
    if (isSloped) return DIRECTIONS.every((side) => slopesOn(cell, side) === slopesOn(other.cell, reflect(side)));
    return facing !== undefined && other.facing === reflect(facing);
  });
  return image ?? element;
}

export const SPACE = cellNamed('SPACE');
export const BLANK = cellNamed('NONE');
export const DIRT = cellNamed('DIRT');
export const LAVA = cellNamed('LAVA');
export const BRICK = cellNamed('WALL');
export const MAGIC_WALL = cellNamed('MAGICWALL');
export const BOULDER = cellNamed('BOULDER');
export const FALLING_BOULDER = cellNamed('BOULDERf');
export const DIAMOND = cellNamed('DIAMOND');
export const AMOEBA = cellNamed('AMOEBA');
export const DOLL = cellNamed('DUMMY');
export const GRAVESTONE = cellNamed('GRAVESTONE');
/** A new gravestone whose time penalty is still due. */
export const PENALTY_MARK = cellNamed('TIMEPENALTY');
export const INBOX = cellNamed('INBOX');
export const PLAYER = cellNamed('GUY');
export const EXPLOSION = cellNamed('EXPLOSION1');
export const DIAMOND_BIRTH = cellNamed('DIAMONDBIRTH1');
export const STEEL_BIRTH = cellNamed('STEELWALLBIRTH1');

/** The characters of what a ghost's explosion may leave, each as likely as the next. */
export const GHOST_LEAVINGS = '  ..ttX!!@gËdyzÞ';
