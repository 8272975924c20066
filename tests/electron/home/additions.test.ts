import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashOf } from '../../../electron/disk/read.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { need } from '../../support/reference.ts';
import { Install, ON_LINUX, pack, png, wav } from '../library/support.ts';

async function launched(where = {}) {
  const install = new Install();
  const library = await install.launch(where.assets ? { assets: install.path(where.assets) } : {});
  async function drop(path: string | string[], content: string | Buffer, ifTaken = 'replace') {
    const bytes = new Uint8Array(Buffer.from(content));
    const added = await install.calls.addFile({ path: Array.isArray(path) ? path : path.split('/'), bytes, ifTaken });
    await install.calls.refreshLibrary(null);
    return added;
  }
  // Parsed packs are cached in the background, whatever is dropped.
  const everything = () =>
    readdirSync(install.root, { recursive: true })
      .filter((path) => !/^data($|.parsed-packs)/.test(path))
      .sort();
  const kept = async () => (await install.calls.listKept(null)).map(({ file, date }) => (date ? file : `own ${file}`));
  async function putBack(index: number, ifTaken = 'replace') {
    const { id } = (await install.calls.listKept(null))[index];
    return install.calls.restoreKept({ id, ifTaken });
  }
  return { install, library, drop, everything, kept, putBack };
}

test('each drop goes to its place, in the letter case that is there', async () => {
  const { install, drop } = await launched();
  expect(await drop('textures/heart.PNG', png(2))).toEqual({ status: 'added', file: 'textures/Heart.png' });
  expect(await drop('textures/heart.PNG', png(2))).toEqual({ status: 'same', file: 'textures/Heart.png' });
  await drop('levels/mine.xml', pack('Mine'));
  await drop('sounds/Album/#1.mp3', 'music');
  expect(await drop('sounds/ALBUM/Heart.mp3', 'music')).toMatchObject({ file: 'sounds/Album/Heart.mp3' });
  expect(await install.shownTexture('Heart')).toEqual(png(2));
  expect(install.packNames()).toContain('Mine');
  expect(install.tracks()).toEqual(['sounds/Album/#1.mp3', 'sounds/Album/Heart.mp3']);
});

test.for([undefined, 'game'])("only a different file of the player's is taken (--assets %s)", async (assets) => {
  const { install } = await launched({ assets });
  install.put('game/textures/Wall.png', png(1));
  install.put('game/textures/Heart.png', png(2));
  const asked = [
    ['Wall.png', 3],
    ['HEART.png', 3],
    ['Heart.png', 2],
    ['Heart0.png', 3],
  ];
  const files = asked.map(([name, shade]) => ({ path: ['textures', name], hash: hashOf(png(shade)) }));
  expect(await install.calls.findTaken(files)).toEqual([false, true, false, false]);
});

test('whatever a drop or a save replaces can be put back, and so can what that replaces', async () => {
  const { install, drop, kept, putBack } = await launched();
  await drop('levels/My caves.xml', pack('Ann'));
  await drop('levels/my caves.xml', pack('Bob'));
  const revision = hashOf(pack('Bob'));
  await install.calls.writePack({ fileName: 'My caves.xml', text: pack('Edited'), revision });
  await install.launch();
  expect(await kept()).toEqual(['levels/My caves.xml', 'levels/My caves.xml']);
  expect(await putBack(1, 'rename')).toEqual({ status: 'added', file: 'levels/My caves 2.xml' });
  await putBack(0);
  expect(install.packNames().slice(2)).toEqual(['Bob', 'Ann']);
  await putBack(0);
  expect(install.packNames().slice(2)).toEqual(['Edited', 'Ann']);
});

test("the game's own packs and pictures can be put back, and the player's are then kept", async () => {
  const { install, drop, kept, putBack } = await launched();
  install.remove('game/levels/01-first.xml');
  await drop('levels/02-second.xml', pack('Changed'));
  await drop('textures/Heart.png', png(2));
  expect(await kept()).toEqual(['own levels/01-first.xml', 'own levels/02-second.xml', 'own textures/Heart.png']);
  for (const index of [0, 0, 1]) await putBack(index);
  expect([install.packNames(), install.texture('Heart')]).toEqual([['First', 'Second'], ['own']]);
  expect(await kept()).toEqual(['textures/Heart.png', 'levels/02-second.xml']);
});

test('a file that cannot be kept is not replaced', async () => {
  const { install, drop } = await launched();
  install.put('data/replaced', 'a file in the way');
  install.put('game/sounds/a.mp3', 'mine');
  expect((await drop('sounds/a.mp3', 'theirs')).status).toBe('refused');
  expect(install.read('game/sounds/a.mp3').toString()).toBe('mine');
});

test.for(['save', 'drop'])(
  'a first %s into an empty --assets folder keeps the campaign, also after a restart',
  async (way) => {
    const { install, drop } = await launched({ assets: 'mine' });
    if (way === 'drop') await drop('levels/a.xml', pack('A'));
    else await install.calls.writePack({ fileName: 'a.xml', text: pack('A'), revision: null });
    expect(install.packNames()).toEqual(['First', 'Second', 'A']);
    await install.launch({ assets: install.path('mine') });
    expect(install.packNames()).toEqual(['First', 'Second', 'A']);
  },
);

test('an archive that has been unpacked is kept', async () => {
  const { install, library, kept } = await launched();
  install.put('game/textures/Frost.zip', 'archive');
  install.put('game/sounds/linked library/backup.zip', 'archive');
  await install.calls.refreshLibrary(null);
  expect(library.current.archives).toMatchObject([{ file: 'textures/Frost.zip', size: 7 }]);
  expect(await install.calls.removeArchive(library.current.archives[0].id)).toBeNull();
  expect([library.current.archives, await kept()]).toEqual([[], ['textures/Frost.zip']]);
});

test('the loose files become a theme, under a free name, and the original look is back', async () => {
  const { install, library, drop } = await launched();
  install.put('game/textures/mine/notes.txt', 'taken');
  await drop('textures/Heart.png', png(2));
  await drop('sounds/Pop.wav', wav(2));
  await drop('sounds/song.wav', wav(3));
  expect(await install.calls.keepAsTheme({ name: 'Mine' })).toEqual({ theme: 'Mine 2' });
  expect(readdirSync(install.path('game/textures/Mine 2')).sort()).toEqual(['Heart.png', 'Pop.wav']);
  expect(install.read('game/textures/Mine 2/Heart.png')).toEqual(png(2));
  expect([library.current.textures, library.current.effects, install.tracks()]).toEqual([[], [], ['sounds/song.wav']]);
  expect(await install.calls.keepAsTheme({ name: '../up' })).toHaveProperty('problem');
});

test.for<[string, string | Buffer, string]>([
  ['levels/notes.txt', 'words', 'unknownKind'],
  ['sounds/Pop.wav', Buffer.alloc(LIMITS.effectBytes + 1), 'tooLarge'],
  ['sounds/a.mp3', '', 'empty'],
])('the host refuses an unusable %s by itself', async ([path, content, code]) => {
  const { drop, everything } = await launched();
  const before = everything();
  expect(await drop(path, content)).toMatchObject({ status: 'refused', problem: { cause: { code } } });
  expect(everything()).toEqual(before);
});

test('path tricks, reserved names and other kinds of file are refused', async () => {
  const { install, drop, everything } = await launched();
  const before = everything();
  const paths = ['../a.xml', '..\\a.xml', 'sub/a.xml', install.path('a.xml'), '..', 'a\0.xml', 'a\n.xml'];
  const names = ['NUL.xml', 'com1 .b.xml', '.a.xml', 'a.xml.', 'a.xml ', 'a.exe', `${'ż'.repeat(130)}.xml`];
  for (const fileName of [...paths, ...names]) {
    expect((await drop(['levels', fileName], pack('A'))).status, fileName).toBe('refused');
    expect((await install.calls.writePack({ fileName, text: pack('A'), revision: null })).status, fileName).toBe(
      'failed',
    );
  }
  for (const folder of ['..', '.. ', '.', 'a/../..', 'C:', '.git'])
    expect((await drop(['sounds', folder, 'a.mp3'], 'music')).status, folder).toBe('refused');
  expect((await install.calls.writePack({ fileName: 'C:a.xml', text: pack('A'), revision: null })).status).toBe(
    'failed',
  );
  expect(everything()).toEqual(before);
});

test('the editor saves only over the revision that it read', async () => {
  const { install, library } = await launched();
  const save = (name: string, revision: string | null) =>
    install.calls.writePack({ fileName: '01-FIRST.xml', text: pack(name), revision });
  const { id } = library.current.packs[0];
  const opened = await install.calls.readPack(id);
  const revision = opened?.revision ?? '';
  expect(opened).toMatchObject({ fileName: '01-first.xml', bytes: new Uint8Array(Buffer.from(pack('First'))) });
  expect(await save('New', null)).toEqual({ status: 'conflict', revision });

  const [first, second] = await Promise.all([save('Żółw', revision), save('Late', revision)]);
  const now = (await install.calls.readPack(id))?.revision ?? '';
  expect(first).toEqual({ status: 'saved', revision: now, file: 'levels/01-first.xml' });
  expect(second).toEqual({ status: 'conflict', revision: now });
  expect(install.packNames()).toEqual(['Żółw', 'Second']);

  install.put('game/levels/01-first.xml', pack('By hand'));
  expect((await save('Mine', now)).status).toBe('conflict');
  expect(install.read('game/levels/01-first.xml').toString()).toBe(pack('By hand'));
  install.remove('game/levels');
  expect(await save('Mine', now)).toEqual({ status: 'conflict', revision: null });
  expect((await save('Mine', null)).status).toBe('saved');
  expect(readdirSync(install.path('game/levels'))).toContain('01-FIRST.xml');
});

test('a pack outside home has no revision', async () => {
  const install = new Install();
  install.put('loose.xml', pack('Loose'));
  const library = await install.launchAsItIs();
  await library.openFile(install.path('loose.xml'));
  const reads = await Promise.all(library.current.packs.map(({ id }) => install.calls.readPack(id)));
  expect(reads).toMatchObject(
    ['01-first.xml', '02-second.xml', 'loose.xml'].map((fileName) => ({ fileName, revision: null })),
  );
  expect(await install.calls.readPack('../loose.xml')).toBeNull();
});

test('a pack too large to load again is not saved', async () => {
  const { install } = await launched();
  const text = ' '.repeat(LIMITS.levelFileBytes + 1);
  expect(await install.calls.writePack({ fileName: 'a.xml', text, revision: null })).toMatchObject({
    status: 'failed',
    problem: { cause: { code: 'tooLarge' } },
  });
});

test('a save goes through a link, and keeps it', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const { install } = await launched();
  install.put('work/mine.xml', pack('Mine'));
  symlinkSync(install.path('work/mine.xml'), install.path('game/levels/mine.xml'));
  const library = await install.launch();
  const revision = (await install.calls.readPack(library.current.packs[2].id))?.revision ?? null;
  await install.calls.writePack({ fileName: 'mine.xml', text: pack('Saved'), revision });
  expect(install.read('work/mine.xml').toString()).toBe(pack('Saved'));
  expect(lstatSync(install.path('game/levels/mine.xml')).isSymbolicLink()).toBe(true);
});

test('a read-only file is not replaced', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const { install, drop } = await launched();
  await install.withModes({ 'game/levels': 0o777, 'game/levels/01-first.xml': 0o444 }, async () => {
    expect(await drop('levels/01-first.xml', pack('Other'))).toMatchObject({
      problem: { cause: { code: 'forbidden' } },
    });
  });
  expect(install.read('game/levels/01-first.xml').toString()).toBe(pack('First'));
});

test('a drop writes nothing through a link, whether to a folder or to a file', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const { install, drop, kept } = await launched();
  install.put('outside/Album/one.mp3', 'theirs');
  symlinkSync(install.path('outside'), install.path('game/sounds/Music'));
  symlinkSync(install.path('outside/Album/one.mp3'), install.path('game/sounds/one.mp3'));
  for (const name of ['one', 'two'])
    expect(await drop(`sounds/music/Album/${name}.mp3`, 'new')).toMatchObject({
      file: `sounds/music 2/Album/${name}.mp3`,
    });
  await drop('sounds/one.mp3', 'new');
  expect(readdirSync(install.path('outside/Album'))).toEqual(['one.mp3']);
  expect([install.read('outside/Album/one.mp3'), install.read('game/sounds/one.mp3')].map(String)).toEqual([
    'theirs',
    'new',
  ]);
  expect(await kept()).toEqual(['sounds/one.mp3']);
});

test('a theme is compared, removed and put back as a whole', async () => {
  const { install, drop, kept, putBack } = await launched();
  const mine = { 'Heart.png': png(2), 'hero/Player.png': png(3), 'notes.txt': 'notes' };
  for (const [name, content] of Object.entries(mine)) install.put(`game/textures/Frost/${name}`, content);
  const compare = (name, files) =>
    install.calls.compareTheme({
      name,
      files: Object.entries(files).map(([name, bytes]) => ({ name, hash: hashOf(bytes) })),
    });
  expect(await compare('frost', { 'heart.png': png(2), 'Player.png': png(3) })).toBe('same');
  expect(await compare('Frost', { 'Heart.png': png(2) })).toBe('taken');
  expect(await compare('Frost', { 'Stone.png': png(2) })).toBe('taken');
  expect(await compare('Lava', { 'Stone.png': png(2) })).toBe('free');

  expect(await install.calls.removeTheme('Frost')).toBeNull();
  await drop('textures/Frost/Stone.png', png(4));
  const inTheme = () => readdirSync(install.path('game/textures/Frost')).sort();
  expect([inTheme(), await kept()]).toEqual([['Stone.png'], ['textures/Frost']]);
  await putBack(0);
  expect([inTheme(), await kept()]).toEqual([['Heart.png', 'hero', 'notes.txt'], ['textures/Frost']]);
  expect(await putBack(0, 'rename')).toEqual({ status: 'added', file: 'textures/Frost 2' });
  expect([install.read('game/textures/Frost 2/Stone.png'), await kept()]).toEqual([png(4), []]);
});

test('a ZIP is put back into exports, where it is not unpacked again', async () => {
  const { install, library, putBack } = await launched();
  install.put('game/levels/Frost.zip', 'archive');
  await install.calls.refreshLibrary(null);
  await install.calls.removeArchive(library.current.archives[0].id);
  expect(await putBack(0)).toEqual({ status: 'added', file: 'exports/Frost.zip' });
  expect([String(install.read('game/exports/Frost.zip')), library.current.archives]).toEqual(['archive', []]);
});
