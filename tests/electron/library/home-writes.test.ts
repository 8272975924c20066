import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { need } from '../../support/reference.ts';
import { Install, ON_LINUX, pack, png, saying, wav } from './support.ts';

async function launched() {
  const install = new Install();
  const library = await install.launch();
  const drop = (fileName: string, content: string | Buffer, overwrite = false) =>
    library.addFile({ fileName, bytes: new Uint8Array(Buffer.from(content)), overwrite });
  const everything = () => readdirSync(install.root, { recursive: true }).sort();
  return { install, library, drop, everything };
}

test('each drop goes to its folder, and shows by the time it is answered', async () => {
  const { install, drop } = await launched();
  expect(await drop('heart.PNG', png(2))).toEqual({ status: 'added', file: 'textures/Heart.png' });
  expect(await drop('Pop.wav', wav(2))).toEqual({ status: 'added', file: 'sounds/Pop.wav' });
  expect(await drop('mine.xml', pack('Mine'))).toEqual({ status: 'added', file: 'levels/mine.xml' });
  expect(await drop('Why? #1.mp3', 'music')).toEqual({ status: 'added', file: 'sounds/Why_ #1.mp3' });
  expect(await install.shownTexture('Heart')).toEqual(png(2));
  expect(install.read('game/sounds/Pop.wav')).toEqual(wav(2));
  expect(install.packNames()).toContain('Mine');
  expect(install.tracks()).toEqual(['sounds/Why_ #1.mp3']);
});

test("a drop asks before it replaces a player's file, in any letter case", async () => {
  const { install, drop } = await launched();
  const answers = await Promise.all([drop('Heart.png', png(2)), drop('HEART.png', png(3))]);
  expect(answers.map(({ status }) => status)).toEqual(['added', 'exists']);
  expect(install.read('game/textures/Heart.png')).toEqual(png(2));
  expect((await drop('HEART.png', png(3), true)).status).toBe('added');
  expect(install.read('game/textures/Heart.png')).toEqual(png(3));
  expect((await drop('01-FIRST.xml', pack('Other'))).status).toBe('exists');
});

test.for<[string, string | Buffer, string]>([
  ['notes.txt', 'words', 'The game takes'],
  ['Heart.png', 'words', 'not a PNG'],
  ['Heart.png', png(2, 4097, 1), '4096'],
  ['Hart.png', png(2), 'nearest is Heart.png'],
  ['Pop.wav', Buffer.alloc(LIMITS.effectBytes + 1), '16 MiB'],
  ['01-first.xml', '<notes/>', 'no levels'],
  ['a.mp3', '', 'empty'],
])('an unusable %s replaces nothing', async ([name, content, cause]) => {
  const { install, drop, everything } = await launched();
  const before = everything();
  expect(await drop(name, content, true)).toMatchObject({
    status: 'refused',
    problem: { file: name, cause: saying(cause) },
  });
  expect(everything()).toEqual(before);
  await install.launch();
  expect(install.problems()).toEqual({});
});

test('path tricks, reserved names and other kinds of file are refused', async () => {
  const { install, library, drop, everything } = await launched();
  const before = everything();
  const paths = ['../a.xml', '..\\a.xml', 'sub/a.xml', install.path('a.xml'), '..', 'a\0.xml', 'a\n.xml'];
  const names = ['NUL.xml', 'com1 .b.xml', '.a.xml', 'a.xml.', 'a.xml ', 'a.exe', `${'ż'.repeat(130)}.xml`];
  for (const fileName of [...paths, ...names]) {
    expect((await drop(fileName, pack('A'), true)).status, fileName).toBe('refused');
    expect((await library.writePack({ fileName, text: pack('A'), revision: null })).status, fileName).toBe('failed');
  }
  expect((await library.writePack({ fileName: 'C:a.xml', text: pack('A'), revision: null })).status).toBe('failed');
  expect(everything()).toEqual(before);
});

test('the editor saves only over the revision that it read', async () => {
  const { install, library } = await launched();
  const save = (name: string, revision: string | null) =>
    library.writePack({ fileName: '01-FIRST.xml', text: pack(name), revision });
  const { id } = library.current().packs[0];
  const opened = await library.readPack(id);
  const revision = opened?.revision ?? '';
  expect(opened).toMatchObject({ fileName: '01-first.xml', bytes: new Uint8Array(Buffer.from(pack('First'))) });
  expect(await save('New', null)).toEqual({ status: 'conflict', revision });

  const [first, second] = await Promise.all([save('Żółw', revision), save('Late', revision)]);
  const now = (await library.readPack(id))?.revision ?? '';
  expect(first).toEqual({ status: 'saved', revision: now, file: 'levels/01-first.xml' });
  expect(second).toEqual({ status: 'conflict', revision: now });
  expect(install.packNames()).toEqual(['Żółw', 'Second']);

  install.put('game/levels/01-first.xml', pack('By hand'));
  expect((await save('Mine', now)).status).toBe('conflict');
  expect(install.read('game/levels/01-first.xml').toString()).toBe(pack('By hand'));
  install.remove('game/levels');
  expect(await save('Mine', now)).toEqual({ status: 'conflict', revision: null });
  expect((await save('Mine', null)).status).toBe('saved');
  expect(readdirSync(install.path('game/levels'))).toEqual(['01-FIRST.xml']);
});

test('a pack outside home has no revision', async () => {
  const install = new Install();
  install.put('loose.xml', pack('Loose'));
  const library = await install.launchAsItIs();
  await library.openFile(install.path('loose.xml'));
  const reads = await Promise.all(library.current().packs.map(({ id }) => library.readPack(id)));
  expect(reads).toMatchObject(
    ['01-first.xml', '02-second.xml', 'loose.xml'].map((fileName) => ({ fileName, revision: null })),
  );
  expect(await library.readPack('../loose.xml')).toBeNull();
});

test('a pack too large to load again is not saved', async () => {
  const { library } = await launched();
  const text = ' '.repeat(LIMITS.levelFileBytes + 1);
  expect(await library.writePack({ fileName: 'a.xml', text, revision: null })).toMatchObject({
    status: 'failed',
    problem: { cause: saying('8 MiB') },
  });
});

test('a save goes through a link, and keeps it', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const { install } = await launched();
  install.put('work/mine.xml', pack('Mine'));
  symlinkSync(install.path('work/mine.xml'), install.path('game/levels/mine.xml'));
  const library = await install.launch();
  const revision = (await library.readPack(library.current().packs[2].id))?.revision ?? null;
  await library.writePack({ fileName: 'mine.xml', text: pack('Saved'), revision });
  expect(install.read('work/mine.xml').toString()).toBe(pack('Saved'));
  expect(lstatSync(install.path('game/levels/mine.xml')).isSymbolicLink()).toBe(true);
});

test('a read-only file is not replaced', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const { install, drop } = await launched();
  await install.withModes({ 'game/levels': 0o777, 'game/levels/01-first.xml': 0o444 }, async () => {
    expect(await drop('01-first.xml', pack('Other'), true)).toMatchObject({ problem: { cause: saying('permission') } });
  });
  expect(install.read('game/levels/01-first.xml').toString()).toBe(pack('First'));
});
