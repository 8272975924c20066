import * as v from 'valibot';
import type { SavedDocument } from '../../shared/saves/document.ts';

export const MINIMUM_SIZE = { width: 480, height: 540 };
const DEFAULT_SIZE = { width: 1120, height: 720 };
/** Room for the borders and the title bar, whose true size is known only once the window shows. */
const FRAME = { width: 16, height: 48 };

const whole = v.pipe(v.number(), v.integer());
const areaSchema = v.object({ x: whole, y: whole, width: whole, height: whole });
const schema = v.looseObject({
  /** Of the page, when the window is neither maximised nor full screen. */
  bounds: v.optional(v.looseObject(areaSchema.entries)),
  maximized: v.optional(v.boolean(), false),
  fullScreen: v.optional(v.boolean(), false),
});

export type Area = v.InferOutput<typeof areaSchema>;
export type Placement = v.InferOutput<typeof schema>;

export const placementDocument: SavedDocument<Placement, Placement> = {
  format: 1,
  schema,
  records: ['*'],
  changeSchema: schema,
  apply: (placement, { bounds, ...change }) => ({
    ...placement,
    ...change,
    ...(bounds && { bounds: { ...placement.bounds, ...bounds } }),
  }),
};

/** Puts remembered bounds, frame and all, on the screen that shows most of them, or else in the middle of the first. */
export function fitOnScreen(bounds: Area | undefined, screens: Area[]): Area {
  const [best] = bounds
    ? screens.filter((one) => overlap(one, bounds) > 0).sort((a, b) => overlap(b, bounds) - overlap(a, bounds))
    : [];
  const area = best ?? screens[0];
  const screen = { ...area, width: area.width - FRAME.width, height: area.height - FRAME.height };
  const wanted = bounds ?? DEFAULT_SIZE;
  const width = clamp(wanted.width, MINIMUM_SIZE.width, screen.width);
  const height = clamp(wanted.height, MINIMUM_SIZE.height, screen.height);
  const middle = { x: screen.x + (screen.width - width) / 2, y: screen.y + (screen.height - height) / 2 };
  const { x, y } = (best && bounds) ?? middle;
  return {
    x: clamp(Math.round(x), screen.x, screen.x + screen.width - width),
    y: clamp(Math.round(y), screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}

function overlap(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** If the limits cross, `lowest` wins. */
function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}
