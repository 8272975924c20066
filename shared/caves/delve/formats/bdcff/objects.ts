// The lines of [objects].

import { message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import { type Box, type CaveObject, DIFFICULTIES, type Mix, NOTHING, type Shape } from '../../cave-definition.ts';
import { BLANK, cellOfChar } from '../../elements.ts';
import { Refusal, requireElement } from './refusal.ts';
import { byKey, type WrittenObject } from './sections.ts';
import { element, integer, partsOf } from './values.ts';

/** While a cave is read: what an object searches for, if the word names no element. */
const UNNAMED = '';
/** In a cave that never draws it, this element stands for whatever an object searches for in vain. */
const NEVER_FOUND = '?';
/** A search for one of these is always written as it is. Keys depend on this list, so it must not change. */
const BASIC_CHARS = ' .wWMrRdDQoOqCbBcasxveFGPSTU@XHYZ1234567890ijklIJKL';
const MAZE_STYLES = ['braid', 'unicursal'] as const;
const MOST_PAIRS = 4;

/** An object's parts, taken from left to right. One that is missing or unreadable refuses the cave. */
class Parts {
  private readonly words: string[];

  constructor(private readonly written: WrittenObject) {
    this.words = partsOf(written.text);
  }

  get left(): number {
    return this.words.length;
  }

  word(): string {
    return this.words.shift() ?? this.refuse('caveObjectUnreadable');
  }

  number(): number {
    return integer(this.word()) ?? this.refuse('caveObjectUnreadable');
  }

  pair(): [number, number] {
    return [this.number(), this.number()];
  }

  box(): Box {
    return [...this.pair(), ...this.pair()];
  }

  /** An element to draw. */
  element(text = this.word()): string {
    return drawnChar(requireElement({ line: this.written.line, text }));
  }

  /** An element to search for. */
  sought(text = this.word()): string {
    return element(text) ?? UNNAMED;
  }

  /** Whether the next part, which may be missing, is this word. */
  is(word: string): boolean {
    return this.words.shift()?.toLowerCase() === word;
  }

  refuse(code: 'caveObject' | 'caveObjectUnreadable'): never {
    throw new Refusal(this.written.line, message(code, { object: excerpt(this.written.name) }));
  }
}

const SHAPES = byKey<(parts: Parts) => Shape | undefined>({
  Point: readPoint,
  Line: (parts) => ({ type: 'line', ends: parts.box(), element: parts.element() }),
  Rectangle: (parts) => ({ type: 'box', box: parts.box(), outline: parts.element(), inside: NOTHING }),
  FillRect: readFillRect,
  Raster: readRaster,
  Add: (parts) => readAdd(parts, false),
  Join: (parts) => readAdd(parts, false),
  AddBackward: (parts) => readAdd(parts, true),
  RandomFill: (parts) => readRandom(parts, false),
  RandomFillC64: (parts) => readRandom(parts, true),
  FloodFill: (parts) => readFill(parts, false),
  BoundaryFill: (parts) => readFill(parts, true),
  CopyPaste: (parts) => ({
    type: 'copy',
    box: parts.box(),
    to: parts.pair(),
    mirrored: parts.is('mirror'),
    flipped: parts.is('flip'),
  }),
  Maze: readMaze,
});

/** Returns nothing for an object that is left out, because it has a word that names no element and is never drawn. */
export function readObject(written: WrittenObject): CaveObject | undefined {
  const parts = new Parts(written);
  const shape = (SHAPES.get(written.key) ?? parts.refuse('caveObject'))(parts);
  return shape && written.difficulties ? { ...shape, difficulties: written.difficulties } : shape;
}

/** An object that plots the blank draws nothing. */
export function drawnChar(char: string): string {
  return cellOfChar(char) === BLANK ? NOTHING : char;
}

/** Gives one spelling to every search that can find nothing. That changes no board, and keeps the keys of stored wins. */
export function withSettledSearches(objects: CaveObject[], findDrawn: () => ReadonlySet<string>): CaveObject[] {
  let drawn: ReadonlySet<string> | undefined;
  return objects.flatMap((object) => {
    const sought = object.type === 'add' ? object.source : object.type === 'random' ? object.only : undefined;
    if (sought === undefined || (sought !== UNNAMED && BASIC_CHARS.includes(sought))) return object;
    drawn ??= findDrawn();
    if (drawn.has(sought)) return object;
    if (drawn.has(NEVER_FOUND)) return sought === UNNAMED ? [] : object;
    return { ...object, [object.type === 'add' ? 'source' : 'only']: NEVER_FOUND };
  });
}

function readPoint(parts: Parts): Shape {
  const at = parts.pair();
  return { type: 'line', ends: [...at, ...at], element: parts.element() };
}

function readFillRect(parts: Parts): Shape {
  const box = parts.box();
  const outline = parts.element();
  return { type: 'box', box, outline, inside: parts.left > 0 ? parts.element() : outline };
}

function readRaster(parts: Parts): Shape {
  const [[x, y], [columns, rows], [dx, dy]] = [parts.pair(), parts.pair(), parts.pair()];
  const box: Box = [x, y, x + (columns - 1) * dx, y + (rows - 1) * dy];
  // Past this a step may be lost in rounding, and the walk would never end.
  if (!box.every((value) => Math.abs(value) < 2 ** 32)) parts.refuse('caveObjectUnreadable');
  return { type: 'raster', box, steps: [Math.max(dx, 1), Math.max(dy, 1)], element: parts.element() };
}

function readAdd(parts: Parts, backward: boolean): Shape {
  const offset = parts.pair();
  return { type: 'add', backward, offset, source: parts.sought(), element: parts.element() };
}

function readRandom(parts: Parts, c64: boolean): Shape | undefined {
  const box = parts.box();
  const seeds = DIFFICULTIES.map(() => parts.number());
  const mix: Mix = { base: parts.element(), limits: [] };
  let isLeftOut = false;
  for (let pair = 0; pair < MOST_PAIRS && parts.left >= 2; pair++) {
    const [word, limit] = [parts.word(), parts.number()];
    if (limit > 0) mix.limits.push([parts.element(word), limit]);
    else isLeftOut ||= parts.sought(word) === UNNAMED;
  }
  const only = parts.sought(parts.left > 0 ? parts.word() : 'NONE');
  // One that searches in vain draws nothing, so leaving it out matters only if it would take a seed.
  if (isLeftOut || (only === UNNAMED && seeds.includes(-1))) return undefined;
  return { type: 'random', c64, box, seeds, mix, ...((only === UNNAMED || drawnChar(only)) && { only }) };
}

function readFill(parts: Parts, toBoundary: boolean): Shape | undefined {
  const [at, element, bound] = [parts.pair(), parts.element(), parts.sought()];
  if (bound !== UNNAMED) return { type: 'fill', at, element, bound, toBoundary };
  return toBoundary ? parts.refuse('caveObjectUnreadable') : undefined;
}

function readMaze(parts: Parts): Shape {
  const box = parts.box();
  const [wallWidth, pathWidth] = parts.pair().map((width) => Math.max(1, width));
  const [across, seeds] = [parts.number(), DIFFICULTIES.map(() => parts.number())];
  const [wall, path, word] = [parts.element(), parts.element(), parts.word().toLowerCase()];
  const style = MAZE_STYLES.find((name) => name === word) ?? 'perfect';
  return { type: 'maze', box, wallWidth, pathWidth, across, seeds, wall, path, style };
}
