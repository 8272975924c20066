import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesInUse, filesOf, filesToShare } from '../../renderer/graphics/look-files.ts';
import { AssetLoader, Unusable } from '../../renderer/state/asset-loader.ts';
import { TEXTURE_FAMILIES } from '../../shared/asset-names.ts';
import { planDrop } from '../../shared/drop-plan.ts';
import { baseName } from '../../shared/file-names.ts';
import { message } from '../../shared/words/message.ts';
import { Install } from '../electron/library/support.ts';

// A picture here is a word, which is also what it decodes to.
const OURS = ['GrassEdges_strip8.png', 'HeartBeat_strip10.png', 'PlayerWalk_strip8.png', 'PLTunnel.png'];
const IN_WORLD = ['Grass.png', 'GrassEdges_strip8.png', 'HeartBeat_strip10.png'];

async function gameWith(files: Record<string, string> = {}) {
  const install = new Install();
  for (const name of ['Grass', 'Heart', 'Player']) install.put(`app/textures/${name}.png`, `our ${name}.png`);
  for (const name of OURS) install.put(`app/worlds/${name}`, `our ${name}`);
  for (const name of IN_WORLD) install.put(`app/worlds/Meadow/${name}`, `meadow ${name}`);
  for (const [name, content] of Object.entries(files)) install.put(`game/textures/${name}`, content);
  await install.launchAsItIs();
  return install;
}

async function lookOf({ library }: Install, theme?: string) {
  const examine = async (bytes) => {
    if (String(Buffer.from(bytes)) === 'damaged') throw new Unusable(message('damagedPicture'));
    return { cost: [0], decode: async () => [String(Buffer.from(bytes))] };
  };
  const host = { call: (_, ids) => library.readAssets(ids) };
  const { current } = library;
  const layers = [current, current.themes.find(({ name }) => name === theme), current.own];
  const loader = new AssetLoader(host, { families: TEXTURE_FAMILIES, examine, budget: [1] });
  const { assets, files } = await loader.load(layers.flatMap((place) => place?.textures ?? []));
  const used = filesInUse(files);
  return { files: filesOf(used), drawn: Object.fromEntries(Object.keys(used).map((name) => [name, assets[name]])) };
}

test('a look that is exported and added to a clean copy draws every block the same', async () => {
  const name = fc.constantFrom('Grass.png', 'Heart.png', 'Heart0.png', 'Heart1.png', 'Player.png', ...OURS);
  const file = fc.tuple(
    fc.constantFrom('', 'Mine/', 'Mine/inner/', 'Meadow/'),
    name,
    fc.constantFrom('my', 'my', 'our', 'damaged'),
  );
  let withOursLeftOut = 0;
  const property = fc.asyncProperty(
    fc.array(file, { maxLength: 8 }),
    fc.constantFrom('Mine', 'Meadow', undefined),
    async (files, theme) => {
      const contents = files.map(([folder, name, kind]) => [
        folder + name,
        kind === 'damaged' ? kind : `${kind} ${name}`,
      ]);
      const sender = await gameWith(Object.fromEntries(contents));
      const look = await lookOf(sender, theme);
      if (!look.drawn.PLTunnel) withOursLeftOut++;

      const shared = filesToShare(look.files, sender.library.current.own);
      const bytes = await sender.library.readAssets(shared.map(({ id }) => id));
      const zipped = shared.map(({ file }, index) => ({
        path: ['Gift', 'Gift', baseName(file)],
        size: 1,
        inZip: true,
        index,
      }));
      const { placed, refused } = planDrop(zipped, '');
      const friend = await gameWith();
      for (const { to, file } of placed)
        await friend.calls.addFile({ path: to, bytes: bytes[file.index], ifTaken: 'replace' });
      await friend.calls.refreshLibrary(null);
      expect([refused, (await lookOf(friend, 'Gift')).drawn]).toEqual([[], look.drawn]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect(withOursLeftOut).toBeGreaterThan(3);
});

test('in a started theme, our untouched pictures give way to a changed plain one, and changed ones do not', async () => {
  const install = await gameWith();
  await install.calls.startTheme({ name: 'Mine', files: (await lookOf(install, 'Meadow')).files.map(({ id }) => id) });
  expect((await lookOf(install, 'Mine')).drawn).toEqual((await lookOf(install, 'Meadow')).drawn);
  for (const name of ['Heart.png', 'Player.png', 'PlayerWalk_strip8.png'])
    install.put(`game/textures/Mine/${name}`, 'new');
  await install.calls.refreshLibrary(null);
  const { Heart, HeartBeat, PlayerWalk, PLTunnel, GrassEdges } = (await lookOf(install, 'Mine')).drawn;
  expect([Heart, HeartBeat, PlayerWalk, PLTunnel]).toEqual([['new'], undefined, ['new'], undefined]);
  expect(GrassEdges).toEqual(['meadow GrassEdges_strip8.png']);
});
