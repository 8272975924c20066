import { at, type Brush, type Drawing, figure, fill, form, line } from '../kit/brush.ts';
import { CREAM, fade, INK } from '../kit/colour.ts';
import { box, oval, type Point } from '../kit/shapes.ts';
import { DARK_FUR, drawHead, type Face, FUR } from './head.ts';

const DENIM = '#3f86e8';
const SCARF = '#ff4d5e';

/** Hands and feet are measured from the ground between his feet, left one first. */
export interface Pose extends Face {
  hands?: readonly Point[];
  feet?: readonly Point[];
  /** Moves everything above the legs down. */
  crouch?: number;
  /** Degrees forwards, about the hips. */
  lean?: number;
  tilt?: number;
  /** Moves the head forwards. */
  neck?: number;
  /** Degrees. */
  tail?: number;
  /** The angle of the pick in his right hand, clockwise from upright. */
  pick?: number;
  shift?: Point;
  squash?: number;
  /** Whether his arms pass in front of his face. */
  reaching?: boolean;
}

export function hero(pose: Pose): Drawing {
  const { shift = [0, 0], squash = 0 } = pose;
  return (brush) =>
    figure(brush, (layer) =>
      at(layer, { x: 50 + shift[0], y: 97.5 + shift[1], squash, scale: 0.97 }, () => drawBody(layer, pose)),
    );
}

function drawBody(brush: Brush, pose: Pose): void {
  const { turn = 0, crouch = 0, lean = 0, tilt = 0, neck = 0, tail = 0, pick, fromBehind, reaching } = pose;
  const {
    hands = [
      [-18, -17],
      [18, -17],
    ],
    feet = [
      [-8, 0],
      [8, 0],
    ],
  } = pose;
  const upper = (draw: Drawing): void =>
    at(brush, { y: -12 + crouch, degrees: lean }, () => at(brush, { y: 12 }, draw));
  const arm = (side: 0 | 1): void =>
    upper(() => {
      if (side && pick !== undefined) at(brush, { x: hands[1][0], y: hands[1][1], degrees: pick }, drawPick);
      drawArm(brush, [(side ? 11 : -11) * (1 - turn * 0.25) + (reaching && !side ? turn * 8 : 0), -28], hands[side]);
    });
  const farArmBehind = turn > 0.7;
  if (!fromBehind) upper(() => at(brush, { x: -9, y: -13, degrees: tail }, drawTail));
  if (farArmBehind) arm(1);
  for (const side of [1, 0]) drawLeg(brush, [side ? 6 : -6, -14 + crouch], feet[side], turn || (side ? 0.5 : -0.5));
  upper(() => drawTrunk(brush, turn, fromBehind));
  const arms = (): void => {
    if (!farArmBehind) arm(1);
    arm(0);
  };
  if (!reaching) arms();
  upper(() => at(brush, { x: turn * 2 + neck, y: -55, degrees: tilt }, () => drawHead(brush, pose)));
  if (reaching) arms();
  if (fromBehind) upper(() => at(brush, { y: -15, degrees: tail, scale: 0.85 }, drawTail));
}

export function drawTail(brush: Brush): void {
  form(brush, 'M2 3C-10 9-26 7-33-5C-37-12-37-20-34-27C-27-26-20-22-16-15C-13-9-7-6 2-6Z', '#c9c2d2', {
    depth: 3,
    markings: () => {
      line(brush, 'M-13 9Q-14-2-8-10M-29 4Q-26-8-16-15', DARK_FUR, 5.5);
      fill(brush, 'M-40-8Q-30-12-23-24L-36-32Z', DARK_FUR);
    },
  });
}

function drawLeg(brush: Brush, hip: Point, [x, y]: Point, toe: number): void {
  const leg = `M${hip}L${x} ${y - 6}`;
  line(brush, leg, INK, 12.6);
  line(brush, leg, '#2f66c4', 10);
  at(brush, { x: x + toe * 2, y, degrees: Math.max(-25, Math.min(25, (y * x * toe) / 3)) }, () =>
    form(brush, box(-7, -7.5, 14, 7, [5, 5, 2, 2]), '#9a5a36', { depth: 2 }),
  );
}

function drawTrunk(brush: Brush, turn: number, fromBehind = false): void {
  const x = turn * 3.5;
  form(brush, 'M-10-36H10C14-30 16-22 15-17C14-11 8-9 0-9C-8-9-14-11-15-17C-16-22-14-30-10-36Z', DENIM, {
    markings: () => {
      fill(brush, box(-20, -40, 40, 17), FUR);
      if (fromBehind) return line(brush, 'M-8-35L6-22M8-35L-6-22', DENIM, 4);
      fill(brush, box(x - 9, -27, 18, 8, 2), DENIM);
      line(brush, `M${x - 7}-25V-36M${x + 7}-25V-36`, DENIM, 3.6);
      for (const side of [-7, 7]) form(brush, oval(x + side, -23.5, 1.7), '#ffd257', { depth: 0, outline: 0.5 });
      line(brush, `M${x - 4}-19.500V-17Q${x}-13 ${x + 4}-17V-19.500Z`, fade(CREAM, 0.55), 0.9);
    },
  });
  const point = fromBehind ? -29 : -24.5;
  form(brush, `M-14-37H14Q14-31 ${x + 6}-29L${x} ${point}L${x - 6}-29Q-14-31-14-37Z`, SCARF, {
    depth: 1.5,
    outline: 1,
  });
}

function drawArm(brush: Brush, shoulder: Point, hand: Point): void {
  const arm = `M${shoulder}L${hand}`;
  line(brush, arm, INK, 9.8);
  line(brush, arm, FUR, 7.4);
  form(brush, oval(...hand, 4.7), '#554974', { depth: 1.4, outline: 1.1 });
}

export function drawPick(brush: Brush): void {
  form(brush, box(-1.8, -24, 3.6, 31, 1.8), '#c98a4b', { depth: 1.2, outline: 1.1 });
  form(brush, 'M-15-15Q-9-26 0-26Q9-26 15-15Q8-20 0-20Q-8-20-15-15Z', '#dbe6f7', { depth: 1.4, outline: 1.2 });
}
