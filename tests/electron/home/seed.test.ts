import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { need } from '../../support/reference.ts';
import { Install, ON_LINUX, pack, png, saying } from '../library/support.ts';

const RECORD = 'game/.heartbreaker-copies.json';

async function launchedOnce() {
  const install = new Install();
  await install.launch();
  return install;
}

test('the first launch copies every file and records its hash', async () => {
  const install = await launchedOnce();
  for (const folder of ['levels', 'textures', 'sounds']) {
    expect(readdirSync(install.path(`game/${folder}`))).toEqual(readdirSync(install.path(`app/${folder}`)));
  }
  expect(JSON.parse(install.read(RECORD).toString())).toMatchObject({
    version: 1,
    sha256: { 'textures/heart.png': createHash('sha256').update(png(1)).digest('hex') },
  });
  expect(install.problems()).toEqual({});
});

test('a second launch writes nothing', async () => {
  const install = await launchedOnce();
  const stamps = () => [RECORD, 'game/textures/Heart.png'].map((name) => statSync(install.path(name)).ino);
  const before = stamps();
  await install.launch();
  expect(stamps()).toEqual(before);
});

test("a player's file stays, in any letter case", async () => {
  const install = new Install();
  install.put('game/Textures/HEART.PNG', png(2));
  await install.launch();
  install.put('app/textures/Heart.png', png(3));
  await install.launch();
  expect(readdirSync(install.path('game'))).not.toContain('textures');
  expect(install.texture('Heart')).toEqual(['Textures/HEART.PNG', 'own']);
  expect(await install.shownTexture('Heart')).toEqual(png(2));
});

test('an update refreshes untouched files, adds new ones, and leaves edits and deletions alone', async () => {
  const install = await launchedOnce();
  install.put('game/textures/Stone.png', png(2));
  install.remove('game/levels/02-second.xml');
  for (const shade of [3, 4]) {
    for (const name of ['Heart', 'Stone']) install.put(`app/textures/${name}.png`, png(shade));
    install.put('app/levels/02-second.xml', pack(`Second ${shade}`));
    install.put('app/levels/03-third.xml', pack('Third'));
    await install.launch();
    expect(install.read('game/textures/Heart.png')).toEqual(png(shade));
    expect(install.read('game/textures/Stone.png')).toEqual(png(2));
    expect(install.packNames()).toEqual(['First', 'Third']);
    expect(install.problems()).toEqual({});
  }
});

test('a pack that is no longer shipped goes, unless the player changed it', async () => {
  const install = await launchedOnce();
  install.put('game/levels/02-second.xml', pack('Edited'));
  install.remove('app/levels');
  install.put('app/levels/01-renamed.xml', pack('Renamed'));
  await install.launch();
  expect(install.packNames()).toEqual(['Renamed', 'Edited']);
});

test('a deleted texture comes back at the next launch, and deleted packs serve from inside', async () => {
  const install = await launchedOnce();
  install.remove('game/textures/Heart.png');
  install.remove('game/levels');
  await install.launch();
  expect(install.read('game/textures/Heart.png')).toEqual(png(1));
  expect(readdirSync(install.path('game/levels'))).toEqual(['README.txt']);
  expect(install.packNames()).toEqual(['First', 'Second']);
});

test.for(['', '{"version":1,"sha2', '[]', '{"version":1,"sha256":{"a":7}}'])(
  'the damaged record %j is rebuilt, harming nothing',
  async (text) => {
    const install = await launchedOnce();
    install.put('game/textures/Stone.png', png(2));
    install.remove('game/levels/02-second.xml');
    install.put(RECORD, text);
    await install.launch();
    for (const name of ['Heart', 'Stone']) install.put(`app/textures/${name}.png`, png(3));
    await install.launch();
    expect(install.packNames()).toEqual(['First']);
    expect(install.read('game/textures/Stone.png')).toEqual(png(2));
    expect(install.read('game/textures/Heart.png')).toEqual(png(3));
  },
);

test("a newer game's record, and the files that it describes, are left alone", async () => {
  const install = await launchedOnce();
  install.put(RECORD, '{"version":2}');
  install.remove('game/levels/02-second.xml');
  install.put('app/textures/Heart.png', png(3));
  await install.launch();
  expect(install.read(RECORD).toString()).toBe('{"version":2}');
  expect(install.read('game/textures/Heart.png')).toEqual(png(1));
  expect(install.packNames()).toEqual(['First']);
});

test('a record that cannot be read for now is not taken for lost', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = await launchedOnce();
  install.remove('game/levels/02-second.xml');
  await install.withModes({ game: 0o777, 'game/levels': 0o777, [RECORD]: 0 }, async () => {
    await install.launch();
  });
  expect(existsSync(install.path('game/levels/02-second.xml'))).toBe(false);
});

test('a pack that could not be copied is not taken for deleted', async () => {
  const install = new Install();
  install.put('game/levels', 'a file in the way');
  await install.launch();
  expect(install.problems().levels).toEqual(saying('where a folder should be'));
  install.remove('game/levels');
  await install.launch();
  expect(existsSync(install.path('game/levels/02-second.xml'))).toBe(true);
});
