// Explosions, and the stages that they go through.
import {
  BLAST_PROOF,
  cellNamed,
  cellOfChar,
  DOLL,
  EXPLOSION,
  elementOf,
  has,
  PENALTY_MARK,
  STEEL_BIRTH,
} from '../elements.ts';
import { around, beside, DIRECTIONS, type Heading } from '../grid.ts';
import { CRUSHED_DOLL_LOAD, EXPLOSION_LOAD, SMALL_BLAST_LOAD } from '../timing.ts';
import { type CaveScan, put, putChar, write } from './scan.ts';

const LIVE_NITRO = [cellNamed('NITRO'), cellNamed('NITROf')];
const TRIGGERED_NITRO = cellNamed('NITROtriggered');
const NITRO_EXPLOSION = cellNamed('NITROEXPLOSION1');
const AMOEBA_EXPLOSION = cellNamed('AMOEBA2EXPLOSION1');
const BOMB_EXPLOSION = cellNamed('BOMBEXPLOSION1');

export function stageTurn(scan: CaveScan, place: number): void {
  const { next, becomes } = elementOf(scan.cells[place]);
  if (becomes) putChar(scan, place, scan.setup[becomes]);
  else put(scan, place, next);
}

/** Three by three. What the blast catches just vanishes: only nitro goes off in its turn. */
export function explode(scan: CaveScan, at: number): void {
  const { game, setup, cells } = scan;
  const { kind } = elementOf(cells[at]);
  const debris = debrisOf(scan, cells[at]);
  scan.load += EXPLOSION_LOAD;
  scan.events?.push({ type: 'exploded', at, cell: cells[at] });
  for (const place of around(setup, at)) {
    const cell = cells[place];
    if (cell === DOLL && setup.dollAlwaysKills) game.dollHurt = true;
    if (cell === DOLL && !setup.dollDestructible) write(scan, place, PENALTY_MARK);
    else if (LIVE_NITRO.includes(cell)) put(scan, place, TRIGGERED_NITRO);
    else if (!has(cell, BLAST_PROOF)) put(scan, place, debris);
  }
  if (kind === 'nitro') put(scan, at, debris);
}

function debrisOf({ setup }: CaveScan, cell: number): number {
  const { kind, explodesTo } = elementOf(cell);
  if (explodesTo) return cellOfChar(setup[explodesTo]);
  if (kind === 'nitro') return NITRO_EXPLOSION;
  return kind === 'secondAmoeba' ? AMOEBA_EXPLOSION : EXPLOSION;
}

/** Its own cell and four others. It sets off no nitro, and costs no time penalty. */
export function smallBlast(scan: CaveScan, at: number, headings: readonly Heading[], debris: number): void {
  const { game, setup, cells } = scan;
  scan.load += SMALL_BLAST_LOAD;
  scan.events?.push({ type: 'exploded', at, cell: cells[at] });
  for (const place of [at, ...headings.map((heading) => beside(setup, at, heading))]) {
    const cell = cells[place];
    if (has(cell, BLAST_PROOF) || (cell === DOLL && !setup.dollDestructible)) continue;
    if (cell === DOLL && setup.dollAlwaysKills) game.dollHurt = true;
    put(scan, place, debris);
  }
}

export function bombTurn(scan: CaveScan, place: number): void {
  smallBlast(scan, place, DIRECTIONS, BOMB_EXPLOSION);
}

export function crushDoll(scan: CaveScan, at: number): void {
  scan.load += CRUSHED_DOLL_LOAD;
  scan.events?.push({ type: 'crushed', at });
  if (scan.setup.dollAlwaysKills) scan.game.dollHurt = true;
  for (const place of around(scan.setup, at)) put(scan, place, place === at ? PENALTY_MARK : STEEL_BIRTH);
}
