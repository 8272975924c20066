import { expect, test } from 'vitest';
import { startupTextures } from '../../renderer/startup-textures.ts';
import { REQUIRED_TEXTURES } from '../../shared/asset-names.ts';
import { startOf } from '../../shared/caves/engines.ts';
import { readCampaign } from '../../tools/campaign/packs.ts';

const packs = readCampaign('levels').map((pack, index) => ({ ...pack, id: `${index}`, fileName: `${index}` }));

function sightFor(launch, bookmark = undefined) {
  return startupTextures({ library: { packs }, launch, saved: { bookmark: { cave: bookmark }, progress: {} } });
}

test('whatever a level shows in its first second is loaded before its first frame', () => {
  for (const pack of packs) {
    for (const level of pack.levels) {
      const { world, textures } = sightFor({ packId: pack.id, level: level.number });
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
  const inCave = sightFor({ level: 1 }).textures;
  expect(inCave.filter((name) => ['Bubble', 'Amoeba', 'Firefly'].includes(name))).toEqual([]);
  expect(sightFor(undefined).textures).toEqual([...inCave, 'Bubble']);
  expect(sightFor(undefined, { key: '', pack: '2', number: 1 }).world).toBe(packs[2].theme);
});

test('where the first board cannot be foreseen, everything is loaded', () => {
  expect(sightFor({ level: 9999 }).textures).toEqual(REQUIRED_TEXTURES);
  expect(sightFor({ replay: { file: 'a.hbreplay', text: '' } }).textures).toEqual(REQUIRED_TEXTURES);
});
