// How each block looks at an instant. Every curve is cut into a few steps, since each step is a baked texture.
import type { Pose } from './tiles.ts';

function stepped(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** Two beats and a rest, passing across the board as a wave. */
export function heartPose(time: number, column: number): Pose {
  const phase = (((time - column * 30) % 1200) + 1200) % 1200;
  const beat = phase < 440 ? Math.abs(Math.sin((phase / 220) * Math.PI)) * (phase < 220 ? 1 : 0.6) : 0;
  return { scale: 1 + stepped(beat * 0.1, 0.025) };
}

export function balloonPose(time: number, column: number): Pose {
  return { degrees: stepped(6 * Math.sin(time / 420 + column * 1.3), 1.5) };
}

export function stonePose(quarterTurns: number): Pose {
  return { degrees: stepped((quarterTurns + 4) * 90, 22.5) % 360 };
}

export function litBombPose(time: number): Pose {
  return Math.sin(time / 22) > 0 ? { flash: 0.75, scale: 1.12 } : { flash: 0.25, scale: 1.04 };
}

/** `life` runs from 0 to 1. */
export function explosionPose(life: number): Pose {
  return { scale: stepped(0.6 + 0.7 * Math.min(1, life * 3.5) ** 0.6, 0.1), flash: life < 0.12 ? 0.5 : 0 };
}

export function openExitPose(time: number): Pose {
  return { flash: stepped(0.12 + 0.12 * Math.sin(time / 200), 0.06) };
}

/** He waddles from foot to foot, and leans into a push. */
export function walkingPose(tick: number, progress: number, pushing: boolean): Pose {
  return { degrees: pushing ? 10 : stepped(Math.sin(progress * Math.PI) * (tick % 2 ? 7 : -7), 3.5) };
}
