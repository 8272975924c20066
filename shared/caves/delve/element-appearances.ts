// How each Deep Delve element is drawn.

import type { CellAppearance } from '../appearance.ts';
import { ELEMENTS, type Element, MAGIC_WALL, PLAYER } from './elements.ts';

const BRICK: CellAppearance = { texture: 'Wall', layer: 'ground' };
const STEEL: CellAppearance = { texture: 'SolidWall', layer: 'ground' };
const OPEN_EXIT: CellAppearance = { texture: 'ExitOpen', layer: 'exit', manner: 'glows' };
const BIRTH_TICKS = 3;

/** Growing walls and an idle magic wall look like brick. Closed and hidden exits look like steel. */
const PLAIN = {
  space: { texture: 'Empty', layer: 'backdrop' },
  dirt: { texture: 'Grass', layer: 'ground' },
  brick: BRICK,
  expandingWall: BRICK,
  magicWall: BRICK,
  steel: STEEL,
  closedExit: STEEL,
  amoeba: { texture: 'Amoeba', layer: 'ground' },
  slime: { texture: 'Slime', layer: 'cover' },
  boulder: { texture: 'Stone', layer: 'mover', manner: 'rolls' },
  diamond: { texture: 'Heart', layer: 'mover', manner: 'beats' },
  firefly: { texture: 'Firefly', layer: 'mover' },
  butterfly: { texture: 'Butterfly', layer: 'mover' },
  doll: { texture: 'Voodoo', layer: 'mover' },
  gravestone: { texture: 'Gravestone', layer: 'mover' },
  inbox: { texture: 'Inbox', layer: 'cover' },
  player: { texture: 'Player', layer: 'mover', manner: 'walks' },
} satisfies Partial<Record<Element['kind'], CellAppearance>>;

function lookFor({ kind, phase }: Element): CellAppearance {
  const blast = (count: number, leaves?: CellAppearance): CellAppearance => ({
    texture: 'Boom',
    layer: 'blast',
    age: { ticks: phase, count },
    leaves,
  });
  switch (kind) {
    case 'openExit':
      return phase === 0 ? OPEN_EXIT : STEEL;
    case 'playerBirth':
      return { texture: 'Player', prefers: ['PlayerHatch'], layer: 'cover', age: { ticks: phase, count: BIRTH_TICKS } };
    case 'explosion':
      return blast(5);
    case 'diamondBirth':
      return blast(5, PLAIN.diamond);
    case 'boulderBirth':
      return blast(4, PLAIN.boulder);
    case 'steelBirth':
      return blast(4, STEEL);
    default:
      return PLAIN[kind];
  }
}

/** By cell. */
export const LOOKS: CellAppearance[] = [];
for (const element of ELEMENTS) LOOKS[element.cell] = lookFor(element);

export const LOOKS_WHILE_MAGIC = LOOKS.with(MAGIC_WALL, {
  texture: 'MagicWall',
  prefers: ['MagicWallActive'],
  layer: 'cover',
});

export const HERO_IN_EXIT: CellAppearance = {
  ...LOOKS[PLAYER],
  inside: { texture: 'ExitOpen', together: 'ExitWithPlayer' },
};
