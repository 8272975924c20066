import { expect, test } from 'vitest';
import { AssetLoader, Unusable } from '../../../renderer/state/asset-loader.ts';
import { message } from '../../../shared/words/message.ts';

/** A file's name says what it is: `bad` ones do not decode, `big` ones cost 40, and `own` ones are the game's. */
const files = (...names) => names.map((id) => ({ id, file: id, ...(id.startsWith('own') && { own: true }) }));
const OWN = { Hero: files('own hero'), Walk: files('own walk'), Heart: files('own heart') };

function loaderWith(answer = (id) => Buffer.from(id)) {
  const seen = { calls: 0, decoded: [], open: 0, mostOpen: 0 };
  async function call(_, ids) {
    seen.calls++;
    return ids.map(answer);
  }
  const examine = async (_, { file }) => ({
    cost: [file.startsWith('big') ? 40 : 1],
    async decode() {
      seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
      await new Promise(setImmediate);
      seen.open--;
      if (file.startsWith('bad')) throw new Unusable(message('damagedPicture'));
      seen.decoded.push(file);
      return [file];
    },
  });
  const words = { overBudget: message('tooManyFrames', { limit: 1 }), instead: message('skipped') };
  const decoder = { families: { Hero: ['Walk'], Heart: [] }, examine, budget: [100], ...words };
  return { loader: new AssetLoader({ call }, decoder), seen };
}

test.for([
  ['nothing', [], { Hero: ['own hero'], Walk: ['own walk'] }],
  ['a plain picture', [{ Hero: files('mine') }], { Hero: ['mine'] }],
  ['only a state', [{ Walk: files('mine') }], { Hero: ['own hero'], Walk: ['mine'] }],
  [
    'a plain picture over a theme',
    [{ Hero: files('mine') }, { Hero: files('a'), Walk: files('b') }],
    { Hero: ['mine'] },
  ],
  ['a damaged plain picture', [{ Hero: files('bad') }], { Hero: ['own hero'], Walk: ['own walk'] }],
  ['damaged frames', [{ Hero: files('bad 0', '1', 'bad 2', '3') }], { Hero: ['1', '3'] }],
])('whoever supplies the plain picture supplies all of it: %s', async ([, layers, hero]) => {
  expect((await loaderWith().loader.load([...layers, OWN])).assets).toEqual({ ...hero, Heart: ['own heart'] });
});

test("the game's own files come in one call, and nothing in use is decoded twice", async () => {
  const { loader, seen } = loaderWith();
  const first = await loader.load([OWN]);
  expect(seen.calls).toBe(1);
  const second = await loader.load([{ Heart: files('mine') }, OWN]);
  expect(second.assets.Hero).toEqual(first.assets.Hero);
  expect(seen.decoded.sort()).toEqual(['mine', 'own heart', 'own hero', 'own walk']);
});

test('an animation past the budget shows its first frame, unread, and takes nothing from the others', async () => {
  const { loader, seen } = loaderWith();
  const film = files(...Array.from({ length: 64 }, (_, frame) => `big ${frame}`));
  const { assets, problems } = await loader.load([{ Heart: film, Hero: files('0', '1', '2', '3', '4') }]);
  expect(assets).toEqual({ Heart: ['big 0'], Hero: ['0', '1', '2', '3', '4'] });
  expect(problems).toMatchObject([{ file: 'big 1', instead: { code: 'firstFrameOnly' } }]);
  expect([seen.calls, seen.mostOpen]).toEqual([6, 2]);
});

test('a small first frame does not smuggle large ones past the budget', async () => {
  const { assets, problems } = await loaderWith().loader.load([{ Heart: files('0', 'big 1', 'big 2', 'big 3') }]);
  expect([assets.Heart, problems.map(({ file }) => file)]).toEqual([['0', 'big 1', 'big 2'], ['big 3']]);
});

test('a file that has gone is passed over in silence, and one that cannot be read is named', async () => {
  const answers = { gone: null, locked: message('locked') };
  const { loader } = loaderWith((id) => (id in answers ? answers[id] : Buffer.from(id)));
  expect(await loader.load([{ Heart: files('gone') }, { Heart: files('locked') }, OWN])).toMatchObject({
    assets: { Heart: ['own heart'] },
    problems: [{ file: 'locked', cause: { code: 'locked' } }],
  });
});
