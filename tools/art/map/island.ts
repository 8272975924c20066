// A floating island of the world map, with its trail and its halves of two bridges.
import { BRIDGE_Y, ISLAND, pointsOf, type Trail } from '../../../renderer/caves/journey/trails.ts';
import { at, type Brush, type Drawing, downward, fill, form, inside, line, rod } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, shaded, toned } from '../kit/colour.ts';
import { box, oval, type Point, pebble, polygon, rounded, shifted, TURN, union } from '../kit/shapes.ts';

/** Drawn about the point where it meets the ground. */
export type Prop = (brush: Brush, chance: Chance) => void;
export type Placed = readonly [prop: Prop, x: number, y: number, scale?: number];

export interface Island {
  ground: string;
  cliff: string;
  path: string;
  /** What lies flat, such as a pond. */
  flat?: Placed[];
  /** What stands up. Nothing may hide the trail. The first is the island's emblem. */
  standing: Placed[];
  /** Small things, strewn wherever there is room. */
  litter: Prop[];
  /** In front of the cliff. */
  below?: Placed[];
  lacksBridge?: 'left' | 'right';
}

const [MIDDLE_X, MIDDLE_Y, ACROSS, DOWN] = [500, 332, 445, 150];
/** Between an ellipse's 2 and a rectangle. */
const SQUARENESS = 3.2;
const WOOD = '#b9783f';

function shoreAt(angle: number, reach = 1): Point {
  const bent = (value: number): number => Math.sign(value) * Math.abs(value) ** (2 / SQUARENESS) * reach;
  return [MIDDLE_X + ACROSS * bent(Math.cos(angle)), MIDDLE_Y + DOWN * bent(Math.sin(angle))];
}

export function island(look: Island, trail: Trail, seed: number): Drawing {
  return (brush) => {
    const chance = new Chance(seed);
    const shore = times(44, (i): Point => {
      const [x, y] = shoreAt((i / 44) * TURN);
      return [x + chance.within(7), y + chance.within(10)];
    });
    const points = pointsOf(trail);
    const put = ([prop, x, y, scale]: Placed): void => at(brush, { x, y, scale }, () => prop(brush, chance));
    drawCliff(brush, shore, look.cliff, chance);
    drawGround(brush, shore, look.ground, chance);
    look.flat?.forEach(put);
    drawTrail(brush, points, look.path, chance);
    if (look.lacksBridge !== 'left') drawHalfBridge(brush);
    if (look.lacksBridge !== 'right') at(brush, { x: ISLAND.width, mirrored: true }, drawHalfBridge);
    for (const placed of strewn(look, points, chance)) put(placed);
    for (const placed of look.standing.toSorted((a, b) => a[2] - b[2])) put(placed);
    look.below?.forEach(put);
  };
}

/** The island's landmark on a patch of its ground, 320 by 380. */
export function emblem({ ground, standing: [[prop, , , scale]] }: Island): Drawing {
  return (brush) => {
    form(brush, oval(160, 320, 152, 52), ground, { depth: 16, outline: 6 });
    at(brush, { x: 160, y: 325, scale: scale ? scale * 1.15 : 1 }, () => prop(brush, new Chance(1)));
  };
}

/** Two rows of hanging rocks, the further one longer and darker. */
function drawCliff(brush: Brush, shore: Point[], colour: string, chance: Chance): void {
  for (const [depth, tone, inset] of [
    [112, -0.42, 0.8],
    [66, -0.08, 0.955],
  ]) {
    const count = 13;
    const outsideFirst = times(count, (i) => (i / (count - 1)) * 2 - 1).sort((a, b) => Math.abs(b) - Math.abs(a));
    for (const side of outsideFirst) {
      const x = MIDDLE_X + side * (ACROSS - 28) * inset + chance.within(6);
      const top = MIDDLE_Y + DOWN * (1 - Math.abs((x - MIDDLE_X) / ACROSS) ** SQUARENESS) ** (1 / SQUARENESS);
      const [long, half] = [depth * chance.between(0.72, 1), chance.between(38, 46)];
      const rock: Point[] = [
        [x - half, top - 70],
        [x + half, top - 70],
        [x + half * 0.9, top + long * 0.5],
        [x + half * 0.2 - side * 14, top + long],
        [x - half * 0.4 - side * 14, top + long * 0.9],
        [x - half * 0.95, top + long * 0.45],
      ];
      const markings = (): void =>
        line(
          brush,
          `M${x - 50} ${top + long * 0.5}q30 ${chance.within(9)} ${chance.between(45, 75)} 2`,
          fade(INK, 0.2),
          2.5,
        );
      form(brush, rounded(rock, 0.2), toned(colour, tone + chance.within(0.07)), {
        depth: 13,
        shine: 3,
        outline: 2.4,
        markings,
      });
    }
  }
  fill(
    brush,
    shifted(
      rounded(
        shore.map(([x, y]) => [MIDDLE_X + (x - MIDDLE_X) * 0.97, y]),
        0.5,
      ),
      0,
      27,
    ),
    fade(INK, 0.25),
  );
}

function drawGround(brush: Brush, shore: Point[], colour: string, chance: Chance): void {
  const top = rounded(shore, 0.5);
  const drips = times(46, (i) => {
    const [x, y] = shoreAt(0.12 + (i / 45) ** 1 * (Math.PI - 0.24), 0.975);
    return oval(x, y + 9, chance.between(12, 22), chance.between(11, 20));
  });
  form(brush, union(top, shifted(top, 0, 13), ...drips), shaded(colour, 0.33), { depth: 4, shine: 0, outline: 2.6 });
  fill(brush, top, downward(brush, MIDDLE_Y - DOWN, MIDDLE_Y + DOWN, shaded(colour, 0.16), colour, lit(colour, 0.06)));
  inside(brush, top, () => {
    for (const i of times(34, (i) => i)) {
      const [x, y, size] = [chance.between(60, 940), chance.between(185, 480), chance.between(25, 70)];
      const patch = union(oval(x, y, size, size * 0.3), oval(x + size * 0.6, y + size * 0.2, size * 0.7, size * 0.22));
      fill(brush, patch, fade(toned(colour, i % 2 ? 0.3 : -0.3), 0.3));
    }
    line(brush, top, fade(lit(colour, 0.5), 0.6), 6);
  });
}

function drawTrail(brush: Brush, points: Point[], colour: string, chance: Chance): void {
  const way = `M${points.filter(([x]) => x >= 84 && x <= 916).join('L')}`;
  line(brush, way, fade(INK, 0.3), 47);
  line(brush, way, shaded(colour, 0.22), 41);
  line(brush, shifted(way, 0, 2.5), colour, 35);
  for (const [x, y] of points.filter(([x]) => x % 11 === 0 && x > 90 && x < 910))
    fill(
      brush,
      pebble(x + chance.within(8), y + 2 + chance.within(10), chance.between(2, 4.5), chance),
      toned(colour, chance.pick([-0.16, 0.35])),
    );
}

function drawHalfBridge(brush: Brush): void {
  const sag = (x: number): number => BRIDGE_Y + 12 * (1 - (x / 84) ** 2);
  const rail = (y: number): void => {
    const rope = `M${times(13, (i) => [i * 7 - 7, sag(i * 7 - 7) + y - 22]).join('L')}`;
    for (const x of [14, 44]) line(brush, `M${x} ${sag(x) + y}v-22`, INK, 2.4);
    rod(brush, rope, '#f0d9a6', 3);
    form(brush, box(74, BRIDGE_Y + y - 32, 11, 38, 4), shaded(WOOD, 0.2), { outline: 2 });
  };
  rail(-18);
  for (const x of times(6, (i) => i * 15 + 1.5)) {
    const plank = polygon([
      [x, sag(x) - 19],
      [x + 12, sag(x + 12) - 19],
      [x + 12, sag(x + 12) + 22],
      [x, sag(x) + 22],
    ]);
    form(brush, plank, toned(WOOD, x % 2 > 1 ? 0.12 : 0), { depth: 4, outline: 1.6 });
  }
  rail(24);
}

function strewn({ litter, flat = [], standing }: Island, points: Point[], chance: Chance): Placed[] {
  const placed: Placed[] = [];
  for (const i of times(170, (i) => i)) {
    const [x, y] = shoreAt(chance.between(0, TURN), Math.sqrt(chance.between(0, 0.85)));
    const isNear = (others: readonly Placed[], across: number, down: number): boolean =>
      others.some(([, otherX, otherY, scale = 1]) => Math.hypot((x - otherX) / across, (y - otherY) / down) < scale);
    const isOnTrail = points.some(([trailX, trailY]) => Math.hypot(x - trailX, y - 10 - trailY) < 44);
    if (!isOnTrail && !isNear(flat, 105, 50) && !isNear(standing, 34, 20) && !isNear(placed, 46, 26))
      placed.push([litter[i % litter.length], x, y, chance.between(0.8, 1.15)]);
  }
  return placed.sort((a, b) => a[2] - b[2]);
}
