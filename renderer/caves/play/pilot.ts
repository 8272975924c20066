import { type Cell, isSameCell } from '../../../shared/caves/appearance.ts';
import type { Position } from '../../../shared/caves/engine.ts';
import { directionTo } from '../../../shared/caves/walking.ts';

/** Gives the hero's move for each tick while a pointer steers him, or undefined if it has none. */
export type Pilot = (position: Position) => string | undefined;

/** Heads straight for a cell, also into danger. The hero slides along walls, and pushes what can be pushed. */
export function headingFor(aim: () => Cell | undefined): Pilot {
  return (position) => {
    const { hero } = position;
    const target = aim();
    const direct = hero && target && directionTo(hero, target);
    if (!direct) return undefined;
    const diagonal = directionTo(hero, target, position.movesDiagonally) ?? direct;
    const leadsOn = (move: string): boolean => !isSameCell(position.after(move).hero, hero);
    if (diagonal !== direct && leadsOn(diagonal)) return diagonal;
    const isLevel = direct === 'L' || direct === 'R';
    const aside = directionTo(hero, isLevel ? { ...hero, row: target.row } : { ...hero, column: target.column });
    const move = aside && !position.delaysMove(direct) && !leadsOn(direct) && leadsOn(aside) ? aside : direct;
    return position.delaysMove(move) ? '.' : move;
  };
}
