// The two amoebas. Each has its own state, timer and settings.
import { AMOEBA, cellOfChar, EARTH, has, SPACE } from '../elements.ts';
import type { Amoeba } from '../game.ts';
import { draw, happens } from '../generators.ts';
import { explode } from './blasts.ts';
import { type AmoebaCensus, type CaveScan, grow, look, neighboursOf, putChar, RANDOM_DIRECTIONS } from './scan.ts';

export function amoebaTurn(scan: CaveScan, place: number): void {
  const { setup, amoeba: census } = scan;
  const { amoeba } = scan.game;
  if (scan.broken && !census.hasRoom) {
    transform(scan, place, setup.enclosedAmoebaBecomes);
    return;
  }
  census.cells++;
  if (amoeba.state === 'oversized') transform(scan, place, setup.oversizedAmoebaBecomes);
  else if (amoeba.state === 'enclosed') transform(scan, place, setup.enclosedAmoebaBecomes);
  else spread(scan, place, amoeba, census, amoeba.isFast ? setup.fastGrowthChance : setup.slowGrowthChance);
}

export function secondAmoebaTurn(scan: CaveScan, place: number): void {
  const { setup, secondAmoeba: census } = scan;
  const amoeba = scan.game.secondAmoeba;
  census.cells++;
  if (setup.secondAmoebaExplodes && neighboursOf(scan, place).includes(AMOEBA)) explode(scan, place);
  else if (amoeba.state === 'oversized') transform(scan, place, setup.oversizedSecondAmoebaBecomes);
  else if (amoeba.state === 'enclosed') transform(scan, place, setup.enclosedSecondAmoebaBecomes);
  else spread(scan, place, amoeba, census, amoeba.isFast ? setup.secondFastGrowthChance : setup.secondSlowGrowthChance);
}

function transform(scan: CaveScan, place: number, char: string): void {
  if (cellOfChar(char) === scan.cells[place]) return;
  putChar(scan, place, char);
  scan.events?.push({ type: 'transformed', at: place });
}

function isSoft(cell: number): boolean {
  return cell === SPACE || has(cell, EARTH);
}

function spread(scan: CaveScan, place: number, amoeba: Amoeba, census: AmoebaCensus, chance: number): void {
  const { twister } = scan.game;
  if (!census.hasRoom && neighboursOf(scan, place).some(isSoft)) {
    census.hasRoom = true;
    amoeba.state = 'awake';
  }
  if (amoeba.state !== 'awake' || !happens(twister, chance)) return;
  const direction = RANDOM_DIRECTIONS[draw(twister, 4)];
  if (isSoft(look(scan, place, direction))) grow(scan, place, direction, scan.cells[place]);
}

/** After the scan. */
export function judgeAmoeba({ game, setup }: CaveScan, amoeba: Amoeba, census: AmoebaCensus, limit: number): void {
  if (amoeba.state === 'awake' && !census.hasRoom) amoeba.state = 'enclosed';
  if (amoeba.state === 'awake' && census.cells >= limit) amoeba.state = 'oversized';
  if (game.magicWall === 'active' && setup.magicWallEnclosesAmoeba) amoeba.state = 'enclosed';
}

export function runAmoebaTimer({ game, setup }: CaveScan, amoeba: Amoeba): void {
  const isGrowing = amoeba.state === 'awake' && (game.hatched || !setup.amoebaWaitsForHatching);
  if (!isGrowing && !setup.amoebaTimerAlwaysRuns) return;
  amoeba.timer -= game.tickMilliseconds;
  if (amoeba.timer <= 0) amoeba.isFast = true;
}
