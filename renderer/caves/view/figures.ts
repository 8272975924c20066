// How each thing looks at an instant: the theme's animation frames, or else its plain picture, scaled or turned.
import type { TextureName } from '../../../shared/asset-names.ts';
import type { Cell, CellAppearance } from '../../../shared/caves/appearance.ts';
import { FRAME_MS } from '../../graphics/pictures.ts';

/** Keep each number to a few distinct values: every combination is baked into a texture. */
export interface Figure {
  name: TextureName;
  frame: number;
  degrees?: number;
  scale?: number;
  mirrored?: boolean;
  /** How much white is laid over it, from 0 to 1. */
  flash?: number;
}

export interface Instant {
  pictures: Partial<Record<TextureName, readonly unknown[]>>;
  time: number;
  /** From 0 to 1 through the tick. */
  progress: number;
  /** Whether the player has asked for less motion. */
  reducedMotion: boolean;
  /** When the exits were seen to open. */
  openedAt: number;
}

export const OPENING_MS = 320;

/** The animation that each thing plays all the time. */
const HABITS: Partial<Record<TextureName, TextureName>> = {
  Heart: 'HeartBeat',
  Balloon: 'BalloonSway',
  ExitOpen: 'ExitOpenGlow',
};

export function stepped(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** The frames go round and round. `ahead` is in frames. */
export function looping(name: TextureName, { pictures, time }: Instant, ahead = 0): Figure {
  return { name, frame: Math.floor(time / FRAME_MS + ahead) % (pictures[name]?.length ?? 1) };
}

/** The frames play once, as `share` goes from 0 to 1. */
export function playing(name: TextureName, { pictures }: Instant, share: number): Figure {
  const count = pictures[name]?.length ?? 1;
  return { name, frame: Math.max(0, Math.min(count - 1, Math.floor(share * count))) };
}

/** From 0 to 1, for what lasts a number of ticks. */
export function lifeOf({ age }: CellAppearance, { progress }: Instant): number {
  return ((age?.ticks ?? 0) + progress * 0.999) / (age?.count ?? 1);
}

/** The picture and frame that stand for a cell at rest. */
export function stillOf({ texture, prefers, age, frame = 0 }: CellAppearance, pictures: Instant['pictures']): Figure {
  const name = (!age && prefers?.find((preferred) => pictures[preferred])) || texture;
  return { name, frame: frame % (pictures[name]?.length ?? 1) };
}

/** For anything but a hero who walks. */
export function figureOf(look: CellAppearance, { column, row }: Cell, instant: Instant, quarterTurns = 0): Figure {
  const { pictures, time, reducedMotion } = instant;
  const name = look.prefers?.find((preferred) => pictures[preferred]) ?? look.texture;
  if (look.layer === 'blast') return blast(name, instant, lifeOf(look, instant));
  if (look.age && name !== look.texture && name !== 'BombLit') return playing(name, instant, lifeOf(look, instant));
  if (look.manner === 'flashes') return litBomb(name, instant, lifeOf(look, instant));
  // A player's switch may have only its plain picture, and must still show that it is on.
  if (name === look.texture && look.prefers?.[0] === `${name}On`) return { ...looping(name, instant), flash: 0.4 };
  const { degrees, mirrored } = look;
  if (look.frame !== undefined) return { ...stillOf(look, pictures), degrees, mirrored };
  if (degrees || mirrored) return { ...looping(name, instant), degrees, mirrored };
  const opening = (time - instant.openedAt) / OPENING_MS;
  if (reducedMotion) return looping(name, instant);
  if (name === 'ExitOpen' && opening < 1 && pictures.ExitOpening) return playing('ExitOpening', instant, opening);
  const habit = HABITS[name];
  // A wave passes across the board, so that neighbours are never quite in step.
  if (habit && pictures[habit])
    return looping(habit, instant, 4096 - Math.round(column) * 0.25 - Math.round(row) * 0.125);
  const plain = looping(name, instant);
  if (look.manner === 'rolls')
    return { name, frame: plain.frame, degrees: (Math.round((quarterTurns + 4) * 4) & 15) * 22.5 };
  if (look.manner === 'beats') return { ...plain, scale: 1 + stepped(0.1 * heartbeat(time - column * 30), 0.025) };
  if (look.manner === 'sways') return { ...plain, degrees: stepped(6 * Math.sin(time / 420 + column * 1.3), 1.5) };
  return look.manner === 'glows' ? { ...plain, flash: stepped(0.12 + 0.12 * Math.sin(time / 200), 0.06) } : plain;
}

/** A heartbeat: two pulses and a pause. */
function heartbeat(time: number): number {
  const phase = ((time % 1200) + 1200) % 1200;
  return phase < 440 ? Math.abs(Math.sin((phase / 220) * Math.PI)) * (phase < 220 ? 1 : 0.6) : 0;
}

function litBomb(name: TextureName, instant: Instant, life: number): Figure {
  if (instant.pictures.BombLit) return playing('BombLit', instant, instant.reducedMotion ? 0 : life);
  const isBright = instant.reducedMotion || Math.sin(instant.time / 22) > 0;
  return { ...looping(name, instant), ...(isBright ? { flash: 0.75, scale: 1.12 } : { flash: 0.25, scale: 1.04 }) };
}

function blast(name: TextureName, instant: Instant, life: number): Figure {
  // The first frame is a flash, which is left out with reduced motion.
  if (name === 'Boom' && instant.pictures.BoomBlast)
    return playing('BoomBlast', instant, instant.reducedMotion ? Math.max(0.3, life) : life);
  const plain = playing(name, instant, life);
  if (instant.reducedMotion) return plain;
  return { ...plain, scale: stepped(0.6 + 0.7 * Math.min(1, life * 3.5) ** 0.6, 0.1), flash: life < 0.12 ? 0.5 : 0 };
}
