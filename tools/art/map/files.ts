import type { Canvas } from '@napi-rs/canvas';
import { ISLAND } from '../../../renderer/caves/journey/trails.ts';
import { WORLDS } from '../../../renderer/caves/journey/worlds.ts';
import { picture } from '../kit/brush.ts';
import { GRAN } from './gran.ts';
import { emblem, island } from './island.ts';
import { ISLANDS } from './islands.ts';

/** The pictures of the map and the story, by their paths in the repository. */
export const MAP_FILES = new Map<string, () => Canvas>([
  ['renderer/art/gran.png', () => picture(100, 100, 2.56, GRAN)],
  ...WORLDS.flatMap(({ id, trail }, seed): [string, () => Canvas][] => [
    [
      `renderer/art/islands/${id}.png`,
      () => picture(ISLAND.width, ISLAND.height, 1.4, island(ISLANDS[id], trail, seed)),
    ],
    [`renderer/art/islands/${id}-emblem.png`, () => picture(320, 380, 0.35, emblem(ISLANDS[id]))],
  ]),
]);
