// How each cell is drawn in a game: as its row says, unless the cave disguises it or it shows a state.
import type { CellAppearance } from '../appearance.ts';
import type { SettingOf } from './cave-definition.ts';
import { cellsOfKind, ELEMENTS, elementOfChar, type Kind } from './elements.ts';
import type { Game, Setup } from './game.ts';

/** By kind: the setting that names what it is drawn as. */
export const DISGUISES = {
  dirt: 'dirtLooksLike',
  expandingWall: 'expandingWallsLookLike',
  secondAmoeba: 'secondAmoebaLooksLike',
} as const satisfies Partial<Record<Kind, SettingOf<string>>>;

const CHANGING = ELEMENTS.filter(({ lookNow }) => lookNow);
const steadyLooks = new WeakMap<Setup, readonly CellAppearance[]>();

/** By element id. */
export function looksIn(game: Game): readonly CellAppearance[] {
  const steady = steadyLooks.get(game.setup) ?? disguised(game.setup);
  steadyLooks.set(game.setup, steady);
  const looks = steady.slice();
  for (const { cell, phase, look, lookNow } of CHANGING) looks[cell] = lookNow?.(game, phase) ?? look;
  return looks;
}

function disguised(setup: Setup): CellAppearance[] {
  const looks = ELEMENTS.map(({ look }) => look);
  for (const [kind, setting] of Object.entries(DISGUISES)) {
    for (const cell of cellsOfKind(kind as Kind)) looks[cell] = elementOfChar(setup[setting]).look;
  }
  return looks;
}
