import type { Path2D } from '@napi-rs/canvas';
import { at, type Brush, type Drawing, figure, inside } from './brush.ts';
import { Chance, times } from './chance.ts';
import { channels, fade, gleaming, INK, shaded } from './colour.ts';
import { blend, ease, field, type Pixel } from './field.ts';
import { box, TURN, union, without } from './shapes.ts';

/** A stripe that follows the outline. Depths are positive inside the block. */
export interface Band {
  from: number;
  to: number;
  /** Where the outline faces the light, and where it faces away. */
  colour: string;
  away?: string;
  /** Whether it thins out from `from` to `to`. */
  fading?: boolean;
}

export interface Spot {
  /** 1 on top of the block, 0 on its sides and -1 underneath. */
  up: number;
  /** Counts along a side, from 0 to 7. The middle of a corner is -1, and its flanks are -2. */
  place: number;
  /** The turn that the brush has been given. */
  degrees: number;
  chance: Chance;
}

export interface Rim {
  radius?: number;
  bands: Band[];
  /** Makes the outline a zigzag, four teeth to a cell, which stick out this far. */
  teeth?: number;
  /** Drawn again and again along the outline, with the block below the brush. */
  fringe?: (brush: Brush, spot: Spot) => void;
  /** How far out of an inner corner to draw one more piece of fringe, which rounds it. */
  fillet?: number;
  /** Outlines the fringe where it sticks out. */
  ink?: string;
  /** How many different sets of the four frames to draw. */
  sets?: number;
}

/** The game rounds a block's outer corners by this much. */
const CORNER = 20;
const [LONE, ROW, COLUMN, CROSSING] = [0, 1, 2, 3];

export const SHADOW: Band = { from: 0, to: -17, colour: '#0c061c38', away: '#0c061c96', fading: true };

export function outline(colour = INK, width = 1.5): Band {
  return { from: -width, to: width, colour };
}

export function bevel(colour: string, from: number, to: number, opacity = 1): Band {
  return { from, to, colour: fade(gleaming(colour), opacity), away: fade(shaded(colour, 0.55), opacity) };
}

/** The frames of an `Edges` picture: a lone block, part of a row, part of a column, and a crossing. */
export function edges(rim: Rim): Drawing[] {
  return times(4 * (rim.sets ?? 1), (index) => (brush) => {
    const kind = index % 4;
    drawBands(brush, rim, kind);
    const fringe: Drawing = (layer) => drawFringe(layer, rim, kind, Math.floor(index / 4));
    if (rim.ink) inside(brush, outsideOf(kind), () => figure(brush, fringe, 1.7, rim.ink));
    fringe(brush);
  });
}

function outsideOf(kind: number): Path2D {
  const [row, column] = [box(-50, 1, 200, 98), box(1, -50, 98, 200)];
  const block = [box(1, 1, 98, 98, CORNER), row, column, union(row, column)][kind];
  return without(box(-25, -25, 150, 150), block);
}

/** How deep a point is in the block, and how squarely the outline there faces the light, from 0 to 1. */
function locate(kind: number, radius: number, x: number, y: number): [depth: number, light: number] {
  const [right, down] = [Math.abs(x - 50) - 50, Math.abs(y - 50) - 50];
  const facing = (across: number, along: number): number =>
    0.5 -
    (0.5 * (0.5 * across * Math.sign(x - 50) + 0.87 * along * Math.sign(y - 50))) / (0.87 * Math.hypot(across, along));
  if (kind === CROSSING) return right < 0 && down < 0 ? [Math.hypot(right, down), facing(-right, -down)] : [99, 0];
  if (kind === LONE && right > -radius && down > -radius) {
    return [radius - Math.hypot(right + radius, down + radius), facing(right + radius, down + radius)];
  }
  return kind === ROW || (kind === LONE && down > right) ? [-down, facing(0, 1)] : [-right, facing(1, 0)];
}

/** From 0 between two teeth to 1 at a tip. An outer corner has one tooth of its own. */
function toothAt(kind: number, radius: number, x: number, y: number): number {
  const [right, down] = [Math.abs(x - 50) - 50, Math.abs(y - 50) - 50];
  const tooth = (along: number): number => 1 - Math.abs((Math.abs(along) % 25) / 12.5 - 1);
  if (kind === CROSSING) return 0;
  if (kind === LONE && right > -radius && down > -radius) {
    const aside = Math.abs(Math.atan2(down + radius, right + radius) / (TURN / 8) - 1);
    return 1 + (tooth(radius) - 1) * aside;
  }
  return tooth(kind === ROW || (kind === LONE && down > right) ? right : down);
}

function drawBands(brush: Brush, { bands, teeth = 0, radius = CORNER }: Rim, kind: number): void {
  const paints = bands.map(({ colour, away = colour }) => [channels(away), channels(colour)]);
  field(brush, (x, y) => {
    const [level, light] = locate(kind, radius, x, y);
    const depth = level + teeth * toothAt(kind, radius, x, y);
    let pixel: Pixel = [0, 0, 0, 0];
    for (const [i, { from, to, fading }] of bands.entries()) {
      const [low, high] = [Math.min(from, to), Math.max(from, to)];
      const cover = ease(low - 0.5, low + 0.5, depth) - ease(high - 0.5, high + 0.5, depth);
      if (cover === 0) continue;
      const paint = blend(paints[i][0], paints[i][1], Math.min(1, Math.max(0, light)));
      const opacity = (paint[3] / 255) * cover * (fading ? ((to - depth) / (to - from)) ** 2 : 1);
      const total = opacity + (pixel[3] / 255) * (1 - opacity);
      if (total > 0) pixel = blend(pixel, paint, opacity / total).with(3, total * 255);
    }
    return pixel;
  });
}

function drawFringe(brush: Brush, { fringe, fillet, radius = CORNER }: Rim, kind: number, set: number): void {
  const stamp = (degrees: number, x: number, y: number, place: number, seed: number): void => {
    const up = Math.round(Math.cos((degrees * TURN) / 360) * 100) / 100;
    // The frames are cut in quarters, so only what lies well inside one may differ from set to set.
    const chance = new Chance(seed, place, [1, 2, 5, 6].includes(place) ? set : 0);
    at(brush, { x, y }, () => fringe?.(brush, { up, place, degrees, chance }));
  };
  const straight = radius > 12 ? [2, 3, 4, 5] : [1, 2, 3, 4, 5, 6];
  for (const degrees of [180, 90, 270, 0]) {
    const along = times(12, (i) => i - 2);
    const open = kind === (degrees % 180 ? COLUMN : ROW);
    const places = kind === LONE ? straight : kind === CROSSING ? [-2, -1, 8, 9] : open ? along : [];
    at(brush, { x: 50, y: 50, degrees }, () => {
      for (const place of places) stamp(degrees, (place + 0.5) * 12.5 - 50, -50, (place + 8) % 8, degrees);
      if (kind === CROSSING && fillet)
        at(brush, { x: -50, y: -50, degrees: -45 }, () => stamp(degrees - 45, 0, -fillet, -1, degrees));
      for (const turn of kind !== LONE ? [] : radius > 12 ? [10, 80, 45] : [45]) {
        at(brush, { x: 50 - radius, y: radius - 50, degrees: turn }, () =>
          stamp(degrees + turn, 0, -radius, turn === 45 ? -1 : -2, degrees + turn),
        );
      }
    });
  }
}
