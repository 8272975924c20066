// Slime, which lets some things through now and then.
import { cellNamed, cellOfChar, has, OPEN, SPACE } from '../elements.ts';
import type { Setup } from '../game.ts';
import { happens, nextByte } from '../generators.ts';
import { beside, turned } from '../grid.ts';
import { type CaveScan, put } from './scan.ts';

const SINK_UNCHANGED = [cellNamed('WAITINGBOULDER'), cellNamed('CHASINGBOULDER')];
/** What rises through it, and what that is on the far side. */
const RISERS = new Map([
  [cellNamed('BLADDER'), cellNamed('BLADDERd1')],
  [cellNamed('FLYINGBOULDER'), cellNamed('FLYINGBOULDERf')],
  [cellNamed('FLYINGDIAMOND'), cellNamed('FLYINGDIAMONDf')],
]);

export function slimeTurn(scan: CaveScan, place: number): void {
  const { game, setup, cells } = scan;
  // The test draws a random number even when nothing lies on the slime.
  const isPermeable = setup.slimeByChance
    ? happens(game.twister, setup.slimeChance)
    : (nextByte(game.c64) & setup.slimeMask) === 0;
  if (!isPermeable) return;
  const above = beside(setup, place, turned(game.gravity, 2));
  const below = beside(setup, place, game.gravity);
  if (has(cells[below], OPEN)) seep(scan, above, place, below, afterSinking(setup, cells[above]));
  else if (has(cells[above], OPEN)) seep(scan, below, place, above, RISERS.get(cells[below]));
}

function afterSinking(setup: Setup, cell: number): number | undefined {
  if (cell === cellOfChar(setup.slimeTakes1)) return cellOfChar(setup.slimeGives1);
  if (cell === cellOfChar(setup.slimeTakes2)) return cellOfChar(setup.slimeGives2);
  if (cell === cellOfChar(setup.slimeTakes3)) return cellOfChar(setup.slimeGives3);
  return SINK_UNCHANGED.includes(cell) ? cell : undefined;
}

function seep(scan: CaveScan, from: number, at: number, to: number, cell: number | undefined): void {
  if (cell === undefined) return;
  scan.events?.push({ type: 'seeped', from, at, to, was: scan.cells[from], cell });
  put(scan, to, cell);
  put(scan, from, SPACE);
}
