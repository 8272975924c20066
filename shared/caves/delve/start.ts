import { loadOf, wakeAll } from './awake.ts';
import { type CaveDefinition, GRAVITIES, type Mix, NOTHING, settingsAt } from './cave-definition.ts';
import { type Canvas, drawBox, drawShape, pick, plot, stepsToDraw, walkBox } from './drawing.ts';
import { cellOfChar, INBOX } from './elements.ts';
import { type Game, isPlayer, type Setup } from './game.ts';
import { type C64Generator, draw, nextByte, seedC64, seedTwister } from './generators.ts';
import { type Direction, gridOf } from './grid.ts';
import { extraLoadOf, tickLength } from './timing.ts';

export interface StartOptions {
  /** From 1 to 5. */
  difficulty?: number;
  /** An unsigned 32-bit integer. */
  seed?: number;
}

const C64_SEED_WITH_MAP = 30;
/** A chasing boulder makes for where the player was this many ticks ago. */
const CHASE_LAG = 16;

export function startGame(cave: CaveDefinition, { difficulty = 1, seed = 0 }: StartOptions = {}): Game {
  const { width, height, ground, visible } = cave;
  const settings = settingsAt(cave, difficulty);
  const { lineShift, objectsWrap } = settings;
  const cells = new Uint16Array(width * height).fill(cellOfChar(cave.border));
  const twister = seedTwister(seed);
  const canvas: Canvas = { width, height, lineShift, objectsWrap, cells, twister, difficulty };
  const c64 = Array.isArray(ground) ? layMap(canvas, ground) : layMix(canvas, ground, cave.border, settings.fillSeed);
  for (const object of cave.objects) if (object.difficulties?.includes(difficulty) ?? true) drawShape(canvas, object);

  const second = settings.palTiming ? 1200 : 1000;
  const { neighbours } = gridOf(canvas);
  // With the spread first, V8 gives each setup a shape of its own, and every tick takes a fifth longer.
  const setup: Setup = { width, height, neighbours, visible, second, extraLoad: extraLoadOf(cells), ...settings };
  const find = (matches: (cell: number) => boolean): number =>
    Math.max(0, setup.followsFirstPlayer ? cells.findIndex(matches) : cells.findLastIndex(matches));
  const tracked = find((cell) => cell === INBOX);
  const gravity = GRAVITIES.indexOf(setup.gravity) as Direction;
  const awake = new Int32Array(Math.ceil(cells.length / 32));
  wakeAll({ cells, awake });
  return {
    setup,
    cells,
    awake,
    boardLoad: cells.reduce((sum, cell, place) => sum + loadOf(setup, place, cell), 0),
    twister,
    c64: setup.slimeSeed === -1 ? c64 : seedC64(setup.slimeSeed),
    tick: 0,
    tickMilliseconds: tickLength(setup, 0),
    player: 'waiting',
    focus: find(isPlayer),
    trail: Array(CHASE_LAG).fill(tracked),
    unseenTicks: 0,
    hatched: false,
    hatchingCountdown: setup.scheduling === 'ms' ? setup.hatchingTicks : setup.hatchingTime * second,
    gateOpen: false,
    dollHurt: false,
    doomed: false,
    collected: 0,
    needed: setup.diamondsNeeded,
    points: 0,
    clock: Math.max(0, setup.caveTime * second),
    magicWall: 'dormant',
    magicWallTimer: setup.magicWallTime * second,
    amoeba: { state: 'asleep', timer: setup.amoebaTime * second, isFast: false },
    secondAmoeba: { state: 'asleep', timer: setup.secondAmoebaTime * second, isFast: false },
    keys: [0, 0, 0],
    skeletons: 0,
    sweetEaten: false,
    diamondsFreed: false,
    hasHammer: false,
    hammerCountdown: 0,
    regrowing: [],
    gravity,
    nextGravity: gravity,
    gravityCountdown: 0,
    gravityOff: false,
    gravitySwitchArmed: setup.gravitySwitchArmed,
    fliesBackwards: setup.fliesStartBackwards,
    flipCountdown: 0,
    wallsSwapped: setup.expandingWallsSwapped,
    biterDelay: setup.biterDelay,
    biterWait: 0,
    replicatorsOn: setup.replicatorsOn,
    replicatorWait: 0,
    beltsOn: setup.beltsOn,
    beltsReversed: setup.beltsReversed,
  };
}

/** The most work that `startGame` can need for a cave, in cells visited. */
export function stepsToStart({ width, height, objects }: CaveDefinition): number {
  return objects.reduce((steps, object) => steps + stepsToDraw(object, width * height), width * height);
}

/** `layMap` and `layMix` both return the C64 generator, which slime then goes on using. */
function layMap(canvas: Canvas, rows: readonly string[]): C64Generator {
  for (const [y, row] of rows.entries()) for (let x = 0; x < row.length; x++) plot(canvas, x, y, row[x]);
  return seedC64(C64_SEED_WITH_MAP);
}

function layMix(canvas: Canvas, mix: Mix, border: string, fillSeed: number): C64Generator {
  const { width, height, twister } = canvas;
  const drawByte = (): number => draw(twister, 256);
  const c64 = fillSeed < 0 ? { low: drawByte(), high: drawByte() } : seedC64(fillSeed);
  // The side columns use up numbers too, although the border then covers them.
  walkBox([0, 1, width - 1, height - 2], (x, y) => {
    plot(canvas, x, y, pick(mix, fillSeed < 0 ? drawByte() : nextByte(c64)));
  });
  drawBox(canvas, { box: [0, 0, width - 1, height - 1], outline: border, inside: NOTHING });
  return c64;
}
