import { type Cell, type CellAppearance, cellAt, indexOfCell } from '../../../shared/caves/appearance.ts';
import type { Snapshot } from './snapshot.ts';

export interface Mover {
  look: CellAppearance;
  from: Cell;
  to: Cell;
  /** It is eaten, blown up or hidden in this tick, and shows for the first part of it only. */
  vanishing: boolean;
}

/** Everything in the `mover` layer, back to front, with the way that it travels in the tick. */
export function moversOf({ board, before, events }: Snapshot): Mover[] {
  const index = (cell: Cell): number => indexOfCell(board, cell);
  const arrivals = new Map<number, Mover>();
  const vacated = new Set<number>();
  const movers: Mover[] = [];
  for (const event of events) {
    if (event.type !== 'moved') continue;
    // A hero who is lifted and then walks makes two moves in one tick.
    const from = arrivals.get(index(event.from))?.from ?? event.from;
    const overtaken = arrivals.get(index(event.to));
    if (overtaken) movers.push({ ...overtaken, vanishing: true });
    arrivals.delete(index(event.from));
    const mover = { look: event.look, from, to: event.to, vanishing: false };
    if (index(event.to) < 0) movers.push(mover);
    else arrivals.set(index(event.to), mover);
    vacated.add(index(from));
  }
  for (const [at, look] of board.looks.entries()) {
    const { layer } = look;
    if (layer !== 'blast' && layer !== 'mover' && layer !== 'cover') continue;
    const cell = cellAt(board, at);
    const earlier = before.looks[at];
    const arrival = arrivals.get(at);
    if ((layer === 'blast' || arrival) && earlier.layer === 'mover' && !vacated.has(at))
      movers.push({ look: earlier, from: cell, to: cell, vanishing: true });
    if (layer === 'mover') movers.push({ look, from: arrival?.from ?? cell, to: cell, vanishing: false });
    else if (arrival && (layer === 'blast' || before.looks[index(arrival.from)]?.layer !== 'cover'))
      movers.push({ ...arrival, vanishing: true });
  }
  return movers.sort((a, b) => Number(a.look.manner === 'walks') - Number(b.look.manner === 'walks'));
}

/** Where it is when it has gone this share of its way. */
export function along({ from, to }: Mover, share: number): Cell {
  return { column: from.column + (to.column - from.column) * share, row: from.row + (to.row - from.row) * share };
}
