import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createPackage, extractAll, extractFile } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { findElectron } from '../../../electron/launch/electron-binary.ts';
import { parsePack } from '../../../shared/caves/heartlight/formats/pack.ts';
import { buildDeb } from '../../../tools/packaging/deb.ts';
import { tryOut } from '../../../tools/packaging/try-out.ts';
import { filesIn, writeIndex } from '../../../tools/support/built-in.ts';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';
import { caveOn, packXml, solidPng } from '../support/caves.ts';
import { assetsIn, copyCheckout, shell } from '../support/checkout.ts';
import { displayEnvironment } from '../support/display.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';
import { needElectron } from '../support/hosts.ts';
import { launch } from '../support/launch.ts';
import { encode, tags } from '../support/media.ts';

const READMES = ['levels/README.txt', 'sounds/README.txt', 'textures/README.txt'];
const RED = [255, 0, 0];
const BLUE = [0, 0, 255];

const checkout = realpathSync(mkdtempSync(join(tmpdir(), 'heartbreaker-checkout-')));
const unpacked = join(checkout, 'release', process.platform === 'win32' ? 'win-unpacked' : 'linux-unpacked');
const executableIn = (folder) => join(folder, process.platform === 'win32' ? 'Heartbreaker.exe' : 'heartbreaker');
const asarIn = (folder) => join(folder, 'resources', 'app.asar');
const read = (...path) => readFileSync(join(...path));

async function packageCheckout() {
  const ownFiles = await copyCheckout(checkout);
  const stone = read(checkout, 'textures/Stone.png');
  writeFiles(checkout, { 'textures/Stone.png': solidPng(RED), 'textures/Stone1.png': solidPng(RED) });
  await shell('npm run package:dir', checkout, { ELECTRON_OVERRIDE_DIST_PATH: dirname(findElectron()) });
  return { ownFiles, stone };
}

let packaged: ReturnType<typeof packageCheckout>;
beforeEach(async (context) => {
  needElectron(context);
  need(context, process.arch === 'x64' && process.platform !== 'darwin', 'Linux or Windows, on x64');
  packaged ??= packageCheckout();
  await packaged;
}, 240_000);
afterAll(() => rmSync(checkout, { recursive: true, force: true, maxRetries: 10 }));

test("a package holds the game's own files and its licences, and nothing of a developer's", async (context) => {
  const { ownFiles, stone } = await packaged;
  expect(assetsIn(unpacked)).toEqual(READMES);
  expect(readdirSync(join(unpacked, 'resources'))).toEqual(['app.asar']);
  expect(readdirSync(join(unpacked, 'locales')).sort()).toEqual(['en-GB.pak', 'en-US.pak', 'pl.pak']);
  expect(statSync(asarIn(unpacked)).size).toBeLessThan(25_000_000);

  const app = freshFolders(context).assets;
  extractAll(asarIn(unpacked), app);
  expect(filesIn(app).filter((file) => !file.startsWith('dist/'))).toEqual(['package.json']);
  expect(assetsIn(join(app, 'dist/built-in'))).toEqual(ownFiles);
  expect(read(app, 'dist/built-in/textures/Stone.png')).toEqual(stone);

  expect(read(unpacked, 'LICENSE.txt')).toEqual(read('LICENSE'));
  const notices = read(unpacked, 'THIRD-PARTY-NOTICES.txt').toString();
  // Imported by the page, imported on demand by main, and a dependency's dependency.
  for (const licence of ['pixi.js/LICENSE', 'music-metadata/LICENSE.txt', 'earcut/LICENSE'])
    expect(notices).toContain(read('node_modules', licence).toString().trim());
});

test('the executable cannot be turned into plain Node, or made to load another app', async () => {
  const wire = await getCurrentFuseWire(executableIn(unpacked));
  const fuse = (name) => String.fromCharCode(wire[FuseV1Options[name]]);
  expect(['RunAsNode', 'EnableNodeOptionsEnvironmentVariable'].map(fuse)).toEqual(['0', '0']);
  expect(['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'].map(fuse)).toEqual(['1', '1']);
});

test("a portable copy keeps a relative --user-data beside its exe, and no package's launcher may drop the sandbox", async (context) => {
  const stick = freshFolders(context).assets;
  const game = await launch(context, {
    executable: executableIn(unpacked),
    ownAssets: true,
    args: ['--user-data', 'saves'],
    env: { PORTABLE_EXECUTABLE_DIR: stick },
  });
  await caveOn(game.page).button('Play Caves').click();
  await game.close();
  expect(readdirSync(join(stick, 'saves'))).toContain('bookmark.json');
  expect(readdirSync(game.folders.root)).not.toContain('saves');

  await expect(shell('npm run package -- --test AppImage', checkout)).rejects.toThrow(/Allowed choices are deb/);
  expect(read('electron-builder.yml').toString()).not.toMatch(/appimage|snap/i);
});

test('the deb sets the sandbox up, owns four file types, and plays', async (context) => {
  const programs = ['dpkg-deb', 'desktop-file-validate', 'update-mime-database'];
  need(
    context,
    programs.every((program) => findProgram(program)),
    'dpkg, desktop-file-utils and shared-mime-info',
  );
  const { root, assets: system } = freshFolders(context);
  const deb = await buildDeb(unpacked, root, root, 'none');
  const listing = (await shell(`dpkg-deb --contents "${deb}"`, root)).stdout.trim().split('\n');
  expect(listing.filter((line) => !/^(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root\/root/.test(line))).toEqual([
    expect.stringMatching(/^-rwsr-xr-x root\/root .* \.\/opt\/Heartbreaker\/chrome-sandbox$/),
    expect.stringMatching(/\.\/usr\/games\/heartbreaker -> \/opt\/Heartbreaker\/heartbreaker$/),
  ]);
  expect(listing.join()).not.toContain('README.txt');

  await shell(`dpkg-deb --extract "${deb}" .`, system);
  const { desktopName } = JSON.parse(extractFile(asarIn(unpacked), 'package.json').toString());
  const entry = `usr/share/applications/${desktopName}`;
  const tools = `desktop-file-validate ${entry} && update-desktop-database ${dirname(entry)}`;
  expect((await shell(`${tools} && update-mime-database usr/share/mime`, system)).stdout).toBe('');
  const globs = [
    ...read(system, 'usr/share/mime/globs')
      .toString()
      .matchAll(/^([^#].*):(.*)$/gm),
  ];
  expect(globs.map(([, , glob]) => glob).sort()).toEqual(['*.bd', '*.gds', '*.hbreplay', '*.hl']);
  for (const [, type] of globs)
    expect(read(system, dirname(entry), 'mimeinfo.cache').toString()).toContain(`${type}=${desktopName};`);

  const [, executable] = /^Exec=(\S+) %f$/m.exec(read(system, entry).toString());
  await tryOut(join(system, executable), await displayEnvironment(context));
  await expect(tryOut(process.execPath)).rejects.toThrow('ended before it opened a window');
});

test('`npm run package` refuses an old Electron', async (context) => {
  const { assets } = freshFolders(context);
  writeFiles(assets, { version: '25.1.1' });
  await expect(shell('npm run package', checkout, { ELECTRON_OVERRIDE_DIST_PATH: assets })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Electron 25\.1\.1, which is too old.*--test/),
  });
});

test('a player unpacks the game, wins, swaps a texture, drops music, and keeps it all in an update', async (context) => {
  const { ownFiles } = await packaged;
  const titles = ['One', 'Two', 'Three'];
  const songs = Object.fromEntries(titles.map((title) => [`${title}.mp3`, tags(title, 'Band')]));
  const music = encode(context, 'sine=440:sample_rate=22050:duration=120', songs);
  const folders = freshFolders(context);
  const home = join(folders.root, 'Mes jeux', 'Cœur brisé');
  cpSync(unpacked, home, { recursive: true });
  const start = (...args) => launch(context, { executable: executableIn(home), ownAssets: true, folders, args });

  let game = await start();
  let cave = caveOn(game.page);
  await cave.button('Play Caves').waitFor();
  await expect.poll(() => assetsIn(home)).toEqual(ownFiles);
  expect(readdirSync(folders.root)).not.toContain('levels');

  const [first, second] = parsePack('first.xml', read(home, ownFiles[0])).levels;
  await cave.takeTheClock();
  await game.page.keyboard.press('Enter');
  await cave.skipWorldCard();
  await cave.playExactly(first.solution);
  expect(await cave.banner()).toContain('Solved!');
  for (const key of ['Enter', 'Enter']) await game.page.keyboard.press(key);
  await expect.poll(() => cave.frame().then(cave.name), { interval: 20 }).toBe(second.name);

  const metal = (await cave.board()).indexOf('%');
  writeFiles(home, { 'textures/SolidWall.png': solidPng(RED) });
  await expect.poll(() => cave.frame().then(() => cave.colourAt(metal % 20, Math.floor(metal / 20)))).toEqual(RED);

  async function trackAfter(action) {
    await game.page.evaluate(() => document.querySelector('[data-topic="track"]')?.remove());
    await action();
    const words = await game.page.locator('[data-topic="track"]').textContent();
    await expect.poll(() => game.page.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);
    return words;
  }
  const heard = [await trackAfter(() => writeFiles(join(home, 'sounds'), music))];
  // A notice of a track can come before the game has seen all three files.
  await game.page.keyboard.press('p');
  await cave.customise('Your files');
  await game.page.getByText('3 tracks.').waitFor();
  for (const key of ['Escape', 'Escape']) await game.page.keyboard.press(key);
  for (const key of ['Space+ArrowLeft', 'Space+ArrowRight'])
    heard.push(await trackAfter(() => game.page.keyboard.press(key).then(cave.frame)));
  expect(heard.sort()).toEqual(titles.map((title) => `♪ ${title}Band`).sort());
  await game.close();

  rmSync(join(home, ownFiles[0]));
  const newPack = packXml('New', { Name: 'Fresh', rows: ['*.#$!', '%%%%%'] });
  const app = join(folders.root, 'next-version');
  extractAll(asarIn(home), app);
  const builtIn = join(app, 'dist/built-in');
  writeFiles(builtIn, {
    'textures/SolidWall.png': solidPng(BLUE),
    'textures/Wall.png': solidPng(BLUE),
    'levels/99-new.xml': newPack,
  });
  // These would be drawn over the blue.
  for (const file of filesIn(builtIn)) if (/^worlds\/.*Wall(Edges|Variants)/.test(file)) rmSync(join(builtIn, file));
  writeIndex(builtIn);
  await createPackage(app, asarIn(home));

  game = await start(join(builtIn, 'levels/99-new.xml'));
  cave = caveOn(game.page);
  await cave.ready();
  await expect.poll(() => cave.colourAt(2, 0)).toEqual(BLUE);
  expect(await cave.colourAt(2, 1)).toEqual(RED);
  const added = ['levels/99-new.xml', ...titles.map((title) => `sounds/${title}.mp3`)];
  await expect.poll(() => assetsIn(home)).toEqual([...ownFiles.slice(1), ...added].sort());
  await expect.poll(() => read(home, 'textures/Wall.png')).toEqual(solidPng(BLUE));
  expect(read(home, 'textures/SolidWall.png')).toEqual(solidPng(RED));
  expect(Object.values(game.readSaved('progress').levels)).toContainEqual(
    expect.objectContaining({ name: first.name, wins: [expect.objectContaining({ moves: first.solution })] }),
  );
});
