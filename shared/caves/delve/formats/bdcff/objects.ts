// The lines of [objects].

import { message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import { type Box, type CaveObject, DIFFICULTIES, type Mix, NOTHING, type Shape } from '../../cave-definition.ts';
import { Refusal, requireElement, type UsedElements } from './scope.ts';
import { byKey, type WrittenObject } from './sections.ts';
import { element, integer, partsOf } from './values.ts';

/** Stands for an unsupported element that an object searches for. No cell ever holds it. */
const NO_MATCH = '?';
const MOST_PAIRS = 4;

/** An object's parts, taken from left to right. One that is missing or unreadable refuses the cave. */
class Parts {
  private readonly words: string[];

  constructor(
    private readonly written: WrittenObject,
    private readonly usedElements: UsedElements,
  ) {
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
    return isNone(text) ? NOTHING : requireElement(this.usedElements, { line: this.written.line, text });
  }

  refuse(code: 'caveObject' | 'caveObjectUnreadable' | 'caveObjectSeed'): never {
    throw new Refusal(this.written.line, message(code, { object: excerpt(this.written.name) }));
  }
}

const SHAPES = byKey<(parts: Parts) => Shape>({
  Point: readPoint,
  Line: (parts) => ({ type: 'line', ends: parts.box(), element: parts.element() }),
  Rectangle: (parts) => ({ type: 'box', box: parts.box(), outline: parts.element(), inside: NOTHING }),
  FillRect: readFillRect,
  Raster: readRaster,
  Add: (parts) => readAdd(parts, false),
  AddBackward: (parts) => readAdd(parts, true),
  RandomFill: (parts) => readRandom(parts, false),
  RandomFillC64: (parts) => readRandom(parts, true),
});

/** Also adds the elements that it draws to `usedElements`. */
export function readObject(written: WrittenObject, usedElements: UsedElements): CaveObject {
  const parts = new Parts(written, usedElements);
  const shape = SHAPES.get(written.key)?.(parts) ?? parts.refuse('caveObject');
  return written.difficulties ? { ...shape, difficulties: written.difficulties } : shape;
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
  return { type: 'add', backward, offset, source: element(parts.word()) ?? NO_MATCH, element: parts.element() };
}

function readRandom(parts: Parts, c64: boolean): Shape {
  const box = parts.box();
  const seeds = DIFFICULTIES.map(() => parts.number());
  if (c64 && seeds.some((seed) => seed < 0)) parts.refuse('caveObjectSeed');
  const mix: Mix = { base: parts.element(), limits: [] };
  for (let pair = 0; pair < MOST_PAIRS && parts.left >= 2; pair++) {
    const [word, limit] = [parts.word(), parts.number()];
    if (limit > 0) mix.limits.push([parts.element(word), limit]);
  }
  const only = parts.left > 0 ? parts.word() : 'NONE';
  return { type: 'random', c64, box, seeds, mix, ...(!isNone(only) && { only: element(only) ?? NO_MATCH }) };
}

function isNone(word: string): boolean {
  return word.toUpperCase() === 'NONE';
}
