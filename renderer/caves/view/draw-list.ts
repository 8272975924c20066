import { type Board, type Cell, type CellAppearance, cellAt, type Layer } from '../../../shared/caves/appearance.ts';
import { type GroundMap, groundMapOf } from './ground-map.ts';
import { type HeroAction, heroActionOf } from './hero.ts';
import { type Mover, moversOf } from './movers.ts';
import type { Snapshot } from './snapshot.ts';

export interface Placed {
  look: CellAppearance;
  cell: Cell;
}

/** A snapshot, with what is worked out from it once and drawn in every frame of its tick. */
export interface DrawList {
  snapshot: Snapshot;
  landBefore: GroundMap;
  land: GroundMap;
  exitsBefore: Placed[];
  exits: Placed[];
  openExits: Cell[];
  movers: Mover[];
  /** What each mover that walks does during the tick, and once it is over. */
  actions: Map<Mover, { during: HeroAction; after: HeroAction }>;
  covers: Placed[];
  blasts: Placed[];
}

export function drawListOf(snapshot: Snapshot): DrawList {
  const { before, board, events } = snapshot;
  const movers = moversOf(snapshot);
  const exits = placedIn(board, 'exit');
  const actionsOf = ({ from, to }: Mover): { during: HeroAction; after: HeroAction } => ({
    during: heroActionOf(snapshot, { from, to }),
    // Once the tick is over he is shown standing, whatever he did in it.
    after: heroActionOf({ ...snapshot, events: [] }, { from: to, to }),
  });
  return {
    snapshot,
    landBefore: groundMapOf(before, events),
    land: groundMapOf(board, events),
    exitsBefore: placedIn(before, 'exit'),
    exits,
    openExits: exits.filter(({ look }) => look.texture === 'ExitOpen').map(({ cell }) => cell),
    movers,
    actions: new Map(movers.filter(({ look }) => look.manner === 'walks').map((mover) => [mover, actionsOf(mover)])),
    covers: placedIn(board, 'cover'),
    blasts: placedIn(board, 'blast'),
  };
}

function placedIn(board: Board, layer: Layer): Placed[] {
  const placed: Placed[] = [];
  board.looks.forEach((look, index) => {
    if (look.layer === layer) placed.push({ look, cell: cellAt(board, index) });
  });
  return placed;
}
