// The path across each island of the map. `npm run art` draws it, and the map puts its stops on it.

export type Point = readonly [x: number, y: number];

/** An island's picture, in the units of its trail. */
export const ISLAND = { width: 1000, height: 600 };
/** Every trail begins and ends at this height, so that any two islands join up. */
export const BRIDGE_Y = 330;
/** No trail has room for more. */
export const MOST_STOPS = 15;

const [FIRST_STOP_X, LAST_STOP_X] = [125, 875];

/** The turns of each kind of trail, from left to right. */
const TURNS = {
  valley: [
    [215, 255],
    [500, 415],
    [785, 255],
  ],
  hill: [
    [235, 410],
    [500, 250],
    [765, 410],
  ],
  winding: [
    [190, 415],
    [345, 245],
    [500, 420],
    [655, 245],
    [810, 415],
  ],
} satisfies Record<string, Point[]>;

export type Trail = keyof typeof TURNS;

/** One point for each unit across. */
export function pointsOf(trail: Trail): Point[] {
  const turns = [[60, BRIDGE_Y], ...TURNS[trail], [ISLAND.width - 60, BRIDGE_Y]];
  return turns.slice(1).flatMap(([toX, toY], index) => {
    const [x, y] = turns[index];
    const eased = (step: number): number => (1 - Math.cos((Math.PI * step) / (toX - x))) / 2;
    return Array.from({ length: toX - x }, (_, step): Point => [x + step, y + (toY - y) * eased(step)]);
  });
}

/** Evenly spaced along the trail. */
export function stopsOn(trail: Trail, count: number): Point[] {
  const points = pointsOf(trail).filter(([x]) => x >= FIRST_STOP_X && x <= LAST_STOP_X);
  let length = 0;
  const distances = points.map(([, y], index) => (length += index && Math.hypot(1, y - points[index - 1][1])));
  return Array.from({ length: count }, (_, index) => {
    const wanted = length * (count > 1 ? index / (count - 1) : 0.5);
    return points[distances.findIndex((distance) => distance >= wanted)];
  });
}
