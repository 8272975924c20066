import { type Cell, isSameCell } from '../../../shared/caves/appearance.ts';
import type { Position } from '../../../shared/caves/engine.ts';
import { directionTo } from '../../../shared/caves/walking.ts';

/** Gives the hero's move for each tick on a pointer's behalf, and nothing while it has none. */
export type Pilot = (position: Position) => string | undefined;

/** Straight for a cell, as keys would go: into danger too. He slides along a wall, and leans on what may give way. */
export function headingFor(aim: () => Cell | undefined): Pilot {
  return (position) => {
    const { hero } = position;
    const target = aim();
    const direct = hero && target && directionTo(hero, target);
    if (!direct) return undefined;
    const isLevel = direct === 'L' || direct === 'R';
    const aside = directionTo(hero, isLevel ? { ...hero, row: target.row } : { ...hero, column: target.column });
    const leadsOn = (move: string): boolean => !isSameCell(position.after(move).hero, hero);
    const move = aside && !position.delaysMove(direct) && !leadsOn(direct) && leadsOn(aside) ? aside : direct;
    return position.delaysMove(move) ? '.' : move;
  };
}
