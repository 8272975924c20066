import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test, vi } from 'vitest';
import { startServices } from '../../../electron/services/services.ts';
import { filesIn } from '../../../tools/support/built-in.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';

const HERO = { folder: 'textures', name: 'Player' };
const bytes = new TextEncoder().encode('new');

function open(context: TestContext, files = {}) {
  const folders = freshFolders(context);
  writeFiles(folders.assets, files);
  const openPath = vi.fn();
  const transport = { host: 'electron' as const, emit() {}, openPath, toggleFullScreen() {}, quit() {} };
  const { call, close } = startServices({ ...folders, request: {}, browser: false, switches: [] }, false, transport);
  context.onTestFinished(close);
  const read = (file) => readFileSync(join(folders.assets, file), 'utf8');
  return {
    call,
    openPath,
    read,
    home: folders.assets,
    contents: () => Object.fromEntries(filesIn(folders.assets).map((file) => [file, read(file)])),
  };
}

test('a new picture takes the place of every file that would hide it, and they can all be put back', async (context) => {
  const mine = { 'textures/Player.jpg': 'a', 'textures/player0.png': 'b', 'textures/PlayerWalk_strip2.png': 'c' };
  const others = { 'textures/Heart.png': 'd', 'textures/Frost/Player.png': 'e' };
  const { call, contents } = open(context, { ...mine, ...others });
  const { kept } = await call('replaceAsset', { asset: HERO, file: { name: 'Player_strip2.png', bytes } });
  expect(contents()).toEqual({ ...others, 'textures/Player_strip2.png': 'new' });
  await call('replaceAsset', { asset: HERO });
  for (const id of kept) await call('restoreKept', { id, ifTaken: 'replace' });
  expect(contents()).toEqual({ ...mine, ...others });
});

test("a reset leaves the game's own copy, and keeps the player's file", async (context) => {
  const { call, read } = open(context, { 'textures/Player.png': 'mine' });
  expect((await call('replaceAsset', { asset: HERO })).kept).toHaveLength(1);
  expect(read('textures/Player.png')).toBe(readFileSync('textures/Player.png', 'utf8'));
  expect((await call('start', null)).library.textures).toEqual([]);
});

test.for(['Heart.png', 'Player.exe', '../Player.png', 'Player.wav'])(
  '%s is refused as the hero',
  async (name, context) => {
    const { call, contents } = open(context, { 'textures/Player.jpg': 'mine' });
    expect(await call('replaceAsset', { asset: HERO, file: { name, bytes } })).toHaveProperty('problem');
    expect(contents()).toEqual({ 'textures/Player.jpg': 'mine' });
  },
);

test("an editor is given the player's own file, or a loose copy of the game's, and nothing else", async (context) => {
  const { call, openPath, home, contents } = open(context, {
    'textures/Frost/Heart.png': 'mine',
    'textures/a.zip': 'z',
  });
  const { library } = await call('start', null);
  const heart = library.themes.find(({ name }) => name === 'Frost').textures[0].Heart[0];
  for (const id of [heart.id, library.own.effects[0].Pop[0].id, library.archives[0].id, 'unknown'])
    await call('editAsset', id);
  expect(openPath.mock.calls).toEqual([[join(home, 'textures/Frost/Heart.png')], [join(home, 'sounds/Pop.wav')]]);
  expect(Object.keys(contents())).toContain('sounds/Pop.wav');
  openPath.mockRejectedValue(new Error('no editor'));
  expect(await call('editAsset', heart.id)).toMatchObject({ file: 'Heart.png', cause: { code: 'cannotOpenFile' } });
});
