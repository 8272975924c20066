import { expect, test } from 'vitest';
import { AssetLoader } from '../../../renderer/state/asset-loader.ts';

const file = (id) => ({ id, file: `${id}.png` });
const candidates = { Heart: [[file('mine')], [file('own')]] };

/** `answers` gives the host's reply for each read of `mine`, in turn. */
function loaderWith(...answers) {
  const call = async (_, [id]) => (id === 'own' ? [Uint8Array.of(0)] : answers.shift()());
  return new AssetLoader({ call }, { decode: async ([byte]) => byte, cause: 'Bad.' });
}

test('a file that could not be read once is read again, and then kept', async () => {
  const loader = loaderWith(
    () => [null],
    () => [Uint8Array.of(7)],
  );
  expect(await loader.load(candidates)).toEqual({ assets: { Heart: [0] }, problems: [] });
  for (let again = 0; again < 2; again++) expect((await loader.load(candidates)).assets).toEqual({ Heart: [7] });
});

test('a read that fails falls back with a problem', async () => {
  expect(await loaderWith(() => Promise.reject(new Error('too large'))).load(candidates)).toEqual({
    assets: { Heart: [0] },
    problems: [{ file: 'mine.png', cause: 'Bad.', instead: 'The game uses own.png instead.' }],
  });
});

test('a load that a later one overtakes gives nothing', async () => {
  const loader = loaderWith(() => [Uint8Array.of(7)]);
  const results = await Promise.all([loader.load(candidates), loader.load({ Heart: [[file('own')]] })]);
  expect(results.map((result) => result?.assets)).toEqual([undefined, { Heart: [0] }]);
});
