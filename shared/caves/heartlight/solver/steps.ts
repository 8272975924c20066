// A step is what the explorer treats as one move. Most steps are a walk to some cell and then one move that changes
// something. It is packed into one number, from the lowest bit up: the action, the cell, THEN_SETTLE, the route style
// of its walks, and for a carry the block's destination.
import { movesOf } from '../moves.ts';

// An action is an index in NEIGHBOURS, or one of these.
export const WAIT = 4;
/** Bring the block in the step's cell somewhere else. */
export const CARRY = 5;
/** Take every heart that is free for the taking. */
export const HARVEST = 6;
/** By direction, and for WAIT. */
export const MOVES = movesOf('ULRD.');

/** Marks a step after which the hero waits for the cave to come to rest. */
export const THEN_SETTLE = 1 << 12;
const STYLE_SHIFT = 13;
const STYLE_MASK = 0xff << STYLE_SHIFT;
const DESTINATION_SHIFT = 21;

export function stepOf(place: number, action: number, destination = 0): number {
  return (destination << DESTINATION_SHIFT) | (place << 3) | action;
}

export function inStyle(step: number, routeStyle: number): number {
  return (step & ~STYLE_MASK) | (routeStyle << STYLE_SHIFT);
}

export function actionOfStep(step: number): number {
  return step & 7;
}

export function placeOfStep(step: number): number {
  return (step & (THEN_SETTLE - 1)) >> 3;
}

export function styleOfStep(step: number): number {
  return (step & STYLE_MASK) >> STYLE_SHIFT;
}

export function destinationOfStep(step: number): number {
  return step >> DESTINATION_SHIFT;
}
