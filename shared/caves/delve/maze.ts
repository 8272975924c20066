// The plan of a Maze object. Cells with two even coordinates are its rooms.
import type { Maze } from './cave-definition.ts';
import { draw, type Twister } from './generators.ts';
import { DIRECTIONS, DOWN, LEFT, RIGHT, STEPS, UP } from './grid.ts';

/** By row and column: whether the cell is open. Outside the plan it is undefined. */
type Plan = boolean[][];

const HORIZONTAL = [LEFT, RIGHT];
const VERTICAL = [UP, DOWN];

/** For a box of `width` by `height` cells. */
export function mazePlan(maze: Maze, width: number, height: number, twister: Twister): Plan {
  const { wallWidth, pathWidth, across, style } = maze;
  const [columns, rows] = [width, height].map((side) => {
    const rooms = Math.floor((side + wallWidth) / (pathWidth + wallWidth));
    return style === 'unicursal' ? 2 * Math.floor(rooms / 2) : 2 * rooms - 1;
  });
  if (columns < 1 || rows < 1) return [];
  const plan = shutPlan(columns, rows);
  carve(plan, across, twister);
  if (style === 'braid') openDeadEnds(plan, twister);
  return style === 'unicursal' ? outlineOf(plan) : plan;
}

function shutPlan(columns: number, rows: number): Plan {
  return Array.from({ length: rows }, () => Array(columns).fill(false));
}

/** Depth first, with a stack of its own, since a path may be longer than the call stack is deep. */
function carve(plan: Plan, across: number, twister: Twister): void {
  const path = [{ x: 0, y: 0, tried: new Set<number>() }];
  plan[0][0] = true;
  for (let room = path.at(-1); room; room = path.at(-1)) {
    const { x, y, tried } = room;
    if (tried.size === DIRECTIONS.length) {
      path.pop();
      continue;
    }
    const [chosen, other] = draw(twister, 100) < across ? [HORIZONTAL, VERTICAL] : [VERTICAL, HORIZONTAL];
    const axis = chosen.every((direction) => tried.has(direction)) ? other : chosen;
    const direction = axis[draw(twister, 2)];
    const [dx, dy] = STEPS[direction];
    tried.add(direction);
    if (plan[y + 2 * dy]?.[x + 2 * dx] !== false) continue;
    plan[y + dy][x + dx] = plan[y + 2 * dy][x + 2 * dx] = true;
    path.push({ x: x + 2 * dx, y: y + 2 * dy, tried: new Set() });
  }
}

function openDeadEnds(plan: Plan, twister: Twister): void {
  for (let y = 0; y < plan.length; y += 2) {
    for (let x = 0; x < plan[y].length; x += 2) {
      const neighbours = DIRECTIONS.map((direction) => [x + STEPS[direction][0], y + STEPS[direction][1]]);
      const [open, shut] = [true, false].map((state) => neighbours.filter(([x, y]) => plan[y]?.[x] === state));
      if (open.length !== 1 || shut.length === 0) continue;
      const [column, row] = shut[draw(twister, shut.length)];
      plan[row][column] = true;
    }
  }
}

/** The line round a maze's paths is one path with no branches. */
function outlineOf(plan: Plan): Plan {
  const outline = shutPlan(2 * plan[0].length - 1, 2 * plan.length - 1);
  for (const [y, row] of plan.entries()) {
    for (const [x, isOpen] of row.entries()) {
      if (!isOpen) continue;
      for (const [dx, dy] of STEPS) {
        const isCorner = dx !== 0 && dy !== 0;
        if (isCorner || !plan[y + dy]?.[x + dx]) outline[2 * y + 1 + dy][2 * x + 1 + dx] = true;
      }
    }
  }
  return outline;
}
