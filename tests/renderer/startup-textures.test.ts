import { expect, test } from 'vitest';
import { startupTextures } from '../../renderer/startup-textures.ts';
import { REQUIRED_TEXTURES } from '../../shared/asset-names.ts';
import { startOf } from '../../shared/caves/engines.ts';
import { readCampaign } from '../../tools/campaign/packs.ts';

const packs = readCampaign('levels').map((pack, index) => ({ ...pack, id: `${index}`, fileName: `${index}` }));

test('whatever a level shows in its first second is loaded before its first frame', () => {
  for (const pack of packs) {
    for (const level of pack.levels) {
      const { world, textures } = startupTextures({ pack, level }, true);
      expect(world).toBe(pack.theme);
      let position = startOf(level);
      for (let tick = 0; tick < 8; tick++, position = position.after('.')) {
        const shown = new Set(position.board().looks.map(({ texture }) => texture));
        expect(textures, level.name).toEqual(expect.arrayContaining([...shown]));
      }
    }
  }
});

test('a cave waits for no picture that it lacks, and the title screen also for the bubbles', () => {
  const first = { pack: packs[0], level: packs[0].levels[0] };
  const inCave = startupTextures(first, true).textures;
  expect(inCave.filter((name) => ['Bubble', 'Amoeba', 'Firefly'].includes(name))).toEqual([]);
  expect(startupTextures(first, false).textures).toEqual([...inCave, 'Bubble']);
});

test('where the first board cannot be foreseen, everything is loaded', () => {
  expect(startupTextures(undefined, false).textures).toEqual(REQUIRED_TEXTURES);
});
