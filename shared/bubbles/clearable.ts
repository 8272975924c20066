// Boards of any size that can be cleared. Every step here affects which board a number gives, so none of it may ever change.
import { nextBelow, type Random } from '../random.ts';
import { type Board, type Cell, type Colour, type ColourCount, PALETTES } from './board.ts';
import { randomColours } from './game.ts';
import { clearAtRandom, type Puzzle } from './puzzles.ts';

type Sides = Pick<Board, 'columns' | 'rows'>;

/** The columns that hold a bubble, from left to right, each from the bottom up. */
type Stacks = readonly (readonly Colour[])[];

/** The part of a group that is in one column: `length` bubbles from height `low` up. */
interface Run {
  low: number;
  length: number;
  /** It is a column of its own, which pushes others aside. */
  isNew: boolean;
}

interface Step {
  stacks: Stacks;
  /** Pops the group that this step pushed in. */
  move: Cell;
  colour: Colour;
  size: number;
}

const GROUP_SIZES = [2, 2, 2, 3, 3, 4, 5, 6];
/** After this many groups in a row that do not fit, the latest are taken out again: more, the more often that happens. */
const PATIENCE = 200;

/** Random play soon clears a board of three colours, and almost never a large one of more. Building is the other way round. */
export function clearableBoard(sides: Sides, colours: ColourCount, random: Random): Puzzle {
  return colours === 3 ? findByLuck(sides, colours, random) : buildBackwards(sides, colours, random);
}

function findByLuck(sides: Sides, colours: ColourCount, random: Random): Puzzle {
  for (;;) {
    const board = { ...sides, cells: randomColours(random, sides.columns * sides.rows, colours) };
    const [solution] = clearAtRandom(board, 1, random);
    if (solution) return { board, solution };
  }
}

/** Pushes groups into an empty board, each in a colour that it does not touch, so that a pop takes exactly it out again. */
function buildBackwards(sides: Sides, colours: ColourCount, random: Random): Puzzle {
  const { columns, rows } = sides;
  const steps: Step[] = [];
  const used = PALETTES[5].map(() => 0);
  let [room, misfits, setbacks] = [columns * rows, 0, 0];
  const count = ({ colour, size }: Step, sign: number): void => {
    used[colour] += sign * size;
    room -= sign * size;
  };
  while (room > 0) {
    const rarestFirst = PALETTES[colours].toSorted((a, b) => used[a] - used[b]);
    const step = pushGroup(steps.at(-1)?.stacks ?? [], sides, rarestFirst, random);
    misfits = step ? 0 : misfits + 1;
    if (step) {
      steps.push(step);
      count(step, 1);
    } else if (misfits % PATIENCE === 0) {
      for (const taken of steps.splice(-1 - nextBelow(random, ++setbacks))) count(taken, -1);
    }
  }
  const { stacks } = steps[steps.length - 1];
  const cells = Array.from(
    { length: columns * rows },
    (_, at) => stacks[at % columns][rows - 1 - Math.floor(at / columns)],
  );
  return { board: { columns, rows, cells }, solution: steps.map(({ move }) => move).reverse() };
}

/** Tries one group of a random shape and place, in the first of `colours` that it does not touch. */
function pushGroup(before: Stacks, sides: Sides, colours: Colour[], random: Random): Step | undefined {
  const { first, runs } = randomShape(before, sides, random);
  const size = runs.reduce((sum, { length }) => sum + length, 0);
  if (size < 2) return undefined;
  const stacks: (readonly (Colour | null)[])[] = [...before];
  for (const [offset, { low, length, isNew }] of runs.entries()) {
    const old = isNew ? [] : stacks[first + offset];
    stacks.splice(first + offset, isNew ? 0 : 1, old.toSpliced(low, 0, ...Array<null>(length).fill(null)));
  }
  const touched = coloursRound(stacks, first, runs);
  const colour = colours.find((each) => !touched.has(each));
  if (colour === undefined || leavesLoneGap(stacks, sides)) return undefined;
  for (let at = first; at < first + runs.length; at++) stacks[at] = stacks[at].map((cell) => cell ?? colour);
  const move = { column: sides.columns - stacks.length + first, row: sides.rows - 1 - runs[0].low };
  return { stacks: stacks as Stacks, move, colour, size };
}

/** Runs in neighbouring columns from `first` on, each touching the one before. It stops short where there is no room. */
function randomShape(stacks: Stacks, { columns, rows }: Sides, random: Random): { first: number; runs: Run[] } {
  const runs: Run[] = [];
  let unborn = columns - stacks.length;
  const startsNew = unborn > 0 && (stacks.every(({ length }) => length === rows) || nextBelow(random, 3) === 0);
  const first = startsNew ? nextBelow(random, stacks.length + 1) : columnWithRoom(stacks, rows, random);
  let next = first;
  for (let wanted = GROUP_SIZES[nextBelow(random, GROUP_SIZES.length)]; wanted > 0; ) {
    const last = runs.at(-1);
    const isNew = last ? unborn > 0 && last.low === 0 && nextBelow(random, 2) === 0 : startsNew;
    const height = isNew ? 0 : (stacks[next]?.length ?? rows);
    const length = Math.min(1 + nextBelow(random, Math.min(wanted, 3)), rows - height);
    const lowest = last ? Math.max(0, last.low - length + 1) : 0;
    const highest = last ? Math.min(height, last.low + last.length - 1) : height;
    if (length === 0 || lowest > highest) break;
    runs.push({ low: lowest + nextBelow(random, highest - lowest + 1), length, isNew });
    wanted -= length;
    if (isNew) unborn--;
    else next++;
  }
  return { first, runs };
}

/** The emptier of two, so that the columns fill evenly. */
function columnWithRoom(stacks: Stacks, rows: number, random: Random): number {
  const open = [...stacks.keys()].filter((at) => stacks[at].length < rows);
  const [one, other] = [open[nextBelow(random, open.length)], open[nextBelow(random, open.length)]];
  return stacks[one].length <= stacks[other].length ? one : other;
}

function coloursRound(stacks: (readonly (Colour | null)[])[], first: number, runs: Run[]): Set<Colour | null> {
  const touched = new Set<Colour | null>();
  for (const [offset, { low, length }] of runs.entries()) {
    const at = first + offset;
    touched.add(stacks[at][low - 1]).add(stacks[at][low + length]);
    for (let height = low; height < low + length; height++)
      touched.add(stacks[at - 1]?.[height]).add(stacks[at + 1]?.[height]);
  }
  return touched;
}

/** Room for one bubble between full columns, which no group could fill. */
function leavesLoneGap(stacks: readonly { length: number }[], { rows }: Sides): boolean {
  const roomIn = (at: number): number => rows - (stacks[at]?.length ?? rows);
  return stacks.some((_, at) => roomIn(at) === 1 && roomIn(at - 1) === 0 && roomIn(at + 1) === 0);
}
