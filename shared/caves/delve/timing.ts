// How long a tick lasts. Every scheduling but `ms` imitates an old computer, on which a busy cave ran slower.
import { cellsOfKind, type Kind } from './elements.ts';
import type { Setup } from './game.ts';

export const EXPLOSION_LOAD = 1200;
export const SMALL_BLAST_LOAD = 650;
export const CRUSHED_DOLL_LOAD = 1000;
const REGROWTH_LOAD = 60_000;

const EXTRA_LOADS: readonly [Kind, number][] = [
  ['firefly', 2600],
  ['butterfly', 2600],
  ['amoeba', 5200],
];

export function extraLoadOf(startBoard: Uint16Array): number {
  const present = EXTRA_LOADS.filter(([kind]) => cellsOfKind(kind).some((cell) => startBoard.includes(cell)));
  return present.reduce((sum, [, load]) => sum + load, 0);
}

/** In milliseconds. `load` is in microseconds. */
export function tickLength(setup: Setup, load: number): number {
  const { caveDelay, intermission } = setup;
  const busy = Math.floor(load / 1000);
  const busyWithExtra = Math.floor((load + setup.extraLoad) / 1000);
  const delay = (hundredths: number): number => Math.floor((hundredths * caveDelay) / 100);
  switch (setup.scheduling) {
    case 'ms':
      return setup.frameMilliseconds;
    case 'bd1':
      return (intermission ? 60 : 88) + delay(366) + busyWithExtra;
    case 'bd1atari':
      return (intermission ? 65 + delay(288) : 74 + delay(320)) + busy;
    case 'bd2':
      return Math.max(60 + busyWithExtra, 20 * caveDelay);
    case 'plck':
      return Math.max(65 + busy, 20 * caveDelay);
    case 'bd2ckatari':
      return Math.max(40 + busy, 20 * caveDelay);
    case 'crdr7':
      return Math.max(130 + busy + (setup.wallsRegrow ? REGROWTH_LOAD / 1000 : 0), 20 * caveDelay);
  }
}
