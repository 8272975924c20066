// How a cave's objects are drawn on its ground.
import { type Box, type Maze, type Mix, NOTHING, type Settings, type Shape } from './cave-definition.ts';
import { BLANK, cellOfChar } from './elements.ts';
import { draw, nextByte, nextWord, seedC64Signed, seedTwister, type Twister } from './generators.ts';
import { DIRECTIONS, type Layout, modulo, placeAt, STEPS } from './grid.ts';
import { mazePlan } from './maze.ts';

export interface Canvas extends Layout, Pick<Settings, 'objectsWrap'> {
  cells: Uint16Array;
  twister: Twister;
  difficulty: number;
}

type ShapeOf<Type> = Extract<Shape, { type: Type }>;
type Visit = (x: number, y: number) => void;

/** Seeding a Mersenne Twister is about as much work as plotting this many cells. */
const SEEDING_STEPS = 200;
const MAZE_STEPS_A_CELL = 4;

export function drawShape(canvas: Canvas, shape: Shape): void {
  if (shape.type === 'line') walkLine(shape.ends, (x, y) => plot(canvas, x, y, shape.element));
  else if (shape.type === 'raster') walkBox(shape.box, (x, y) => plot(canvas, x, y, shape.element), shape.steps);
  else if (shape.type === 'box') drawBox(canvas, shape);
  else if (shape.type === 'add') drawAdded(canvas, shape);
  else if (shape.type === 'fill') drawFill(canvas, shape);
  else if (shape.type === 'copy') drawCopy(canvas, shape);
  else if (shape.type === 'maze') drawMaze(canvas, shape);
  else drawRandom(canvas, shape);
}

/** The work that `drawShape` would do for this shape, in cells visited. Those off the board count too. */
export function stepsToDraw(shape: Shape, boardCells: number): number {
  if (shape.type === 'add' || shape.type === 'fill') return boardCells;
  const [left, top, right, bottom] = ordered(shape.type === 'line' ? shape.ends : shape.box);
  if (shape.type === 'line') return Math.max(right - left, bottom - top) + 1;
  const [stepX, stepY] = shape.type === 'raster' ? shape.steps : [1, 1];
  const cells = Math.floor((right - left) / stepX + 1) * Math.floor((bottom - top) / stepY + 1);
  if (shape.type === 'maze') return MAZE_STEPS_A_CELL * cells + SEEDING_STEPS;
  return shape.type === 'random' ? cells + SEEDING_STEPS : cells;
}

export function pick({ base, limits }: Mix, byte: number): string {
  return limits.findLast(([, limit]) => limit > byte)?.[0] ?? base;
}

/** With the top left corner first. */
export function ordered([x1, y1, x2, y2]: Box): Box {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

export function walkBox(box: Box, visit: Visit, [stepX, stepY] = [1, 1]): void {
  const [left, top, right, bottom] = ordered(box);
  for (let y = top; y <= bottom; y += stepY) for (let x = left; x <= right; x += stepX) visit(x, y);
}

function walkLine([x1, y1, x2, y2]: Box, visit: Visit): void {
  if (Math.abs(y2 - y1) > Math.abs(x2 - x1)) walkLine([y1, x1, y2, x2], (y, x) => visit(x, y));
  else if (x1 > x2) walkLine([x2, y2, x1, y1], visit);
  else if (x1 === x2) visit(x1, y1);
  else {
    const run = x2 - x1;
    for (let along = 0; along <= run; along++) {
      const rise = Math.floor((2 * along * Math.abs(y2 - y1) + run) / (2 * run));
      visit(x1 + along, y1 + Math.sign(y2 - y1) * rise);
    }
  }
}

export function drawBox(canvas: Canvas, { box, outline, inside }: Omit<ShapeOf<'box'>, 'type'>): void {
  const [left, top, right, bottom] = ordered(box);
  walkBox(box, (x, y) => plot(canvas, x, y, x === left || x === right || y === top || y === bottom ? outline : inside));
}

function drawAdded(canvas: Canvas, { backward, offset: [dx, dy], source, element }: ShapeOf<'add'>): void {
  const { cells, width } = canvas;
  for (let count = 0; count < cells.length; count++) {
    const place = backward ? cells.length - 1 - count : count;
    if (cells[place] === cellOfChar(source))
      plot(canvas, (place % width) + dx, Math.floor(place / width) + dy, element);
  }
}

function drawRandom(canvas: Canvas, { c64, box, seeds, mix, only }: ShapeOf<'random'>): void {
  const next = byteSource(c64, seeds[canvas.difficulty - 1], canvas.twister);
  walkBox(box, (x, y) => {
    const element = pick(mix, next());
    if (only === undefined || canvas.cells[placeAt(canvas, x, y)] === cellOfChar(only)) plot(canvas, x, y, element);
  });
}

function byteSource(c64: boolean, seed: number, main: Twister): () => number {
  if (c64) {
    const generator = seedC64Signed(ownSeed(seed, main));
    return () => nextByte(generator);
  }
  const twister = seedTwister(ownSeed(seed, main));
  return () => draw(twister, 256);
}

function ownSeed(seed: number, main: Twister): number {
  return seed === -1 ? nextWord(main) : seed;
}

/** A fill never wraps. */
function drawFill({ cells, width, height }: Canvas, { at, element, bound, toBoundary }: ShapeOf<'fill'>): void {
  if (element === NOTHING) return;
  const boundCell = cellOfChar(bound);
  const area = new Set<number>();
  const reach: Visit = (x, y) => {
    const isOnBoard = x >= 0 && x < width && y >= 0 && y < height;
    if (isOnBoard && (cells[y * width + x] === boundCell) !== toBoundary) area.add(y * width + x);
  };
  reach(...at);
  for (const place of area) {
    for (const direction of DIRECTIONS) {
      reach((place % width) + STEPS[direction][0], Math.floor(place / width) + STEPS[direction][1]);
    }
  }
  for (const place of area) cells[place] = cellOfChar(element);
}

function drawCopy(canvas: Canvas, { box, to: [toX, toY], mirrored, flipped }: ShapeOf<'copy'>): void {
  const [left, top, right, bottom] = ordered(box);
  const original: number[] = [];
  walkBox(box, (x, y) => original.push(canvas.cells[placeAt(canvas, x, y)]));
  walkBox(box, (x, y) => {
    const cell = original[(flipped ? bottom - y : y - top) * (right - left + 1) + (mirrored ? right - x : x - left)];
    if (cell !== BLANK) plotCell(canvas, toX + x - left, toY + y - top, cell);
  });
}

function drawMaze(canvas: Canvas, maze: Maze): void {
  const { box, seeds, wall, path, wallWidth, pathWidth } = maze;
  const [left, top, right, bottom] = ordered(box);
  const twister = seedTwister(ownSeed(seeds[canvas.difficulty - 1], canvas.twister));
  const plan = mazePlan(maze, right - left + 1, bottom - top + 1, twister);
  const period = pathWidth + wallWidth;
  const inPlan = (offset: number): number => 2 * Math.floor(offset / period) + Number(offset % period >= pathWidth);
  walkBox(box, (x, y) => plot(canvas, x, y, plan[inPlan(y - top)]?.[inPlan(x - left)] ? path : wall));
}

export function plot(canvas: Canvas, x: number, y: number, element: string): void {
  if (element !== NOTHING) plotCell(canvas, x, y, cellOfChar(element));
}

function plotCell({ cells, width, height, objectsWrap, lineShift }: Canvas, x: number, y: number, cell: number): void {
  const column = objectsWrap ? modulo(x, width) : x;
  let row = y;
  if (objectsWrap) row = lineShift ? y + Math.floor(x / width) : modulo(y, height);
  if (column >= 0 && column < width && row >= 0 && row < height) cells[row * width + column] = cell;
}
