import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REQUIRED_TEXTURES } from '../../shared/asset-names.ts';
import { caveOn, packXml, solidPng } from './support/caves.ts';
import { drop, zip } from './support/drops.ts';
import { launch, SILENT } from './support/launch.ts';
import { shareThatDiffers } from './support/pictures.ts';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const packIn = (theme) =>
  packXml(theme, { rows: ['*..$!', '%'.repeat(20)] }).replace('<levelInfo', `<levelInfo Theme="${theme}"`);
const files = {
  'levels/1.xml': packIn('frost'),
  'levels/2.xml': packIn('Embers'),
  'textures/Frost/SolidWall.png': solidPng(BLUE),
  'textures/Embers/SolidWall.png': solidPng(RED),
};

test('each pack has its own look until one is chosen, loose files beat both, and a theme travels as a ZIP', async (context) => {
  let game = await launch(context, { files, args: ['--level', '1'] });
  let cave = caveOn(game.page);
  const metal = () => cave.colourAt(3, 1);
  const inThemes = async (work) => {
    await game.page.keyboard.press('p');
    await cave.customise('Themes');
    await work();
    for (const key of ['Escape', 'Escape']) await game.page.keyboard.press(key);
  };
  const inHome = (...path) => join(game.folders.assets, ...path);
  await game.openNoFolders();
  await expect.poll(metal).toEqual(BLUE);
  await game.page.keyboard.press('Space+ArrowRight');
  await expect.poll(metal).toEqual(RED);
  await inThemes(() => cave.button('Frost').click());
  await expect.poll(metal).toEqual(BLUE);

  game.write({ 'textures/SolidWall.png': solidPng(GREEN) });
  await expect.poll(metal).toEqual(GREEN);
  await inThemes(async () => {
    await expect.poll(cave.focused).toBe('Frost');
    await cave.button('Keep as a theme').click();
    await game.page.keyboard.type('frost\n');
    await game.page.getByText('Another theme has this name.').waitFor();
    await game.page.getByRole('textbox').fill('Moss');
    await game.page.keyboard.press('Enter');
    await cave.button('Moss').waitFor();
  });
  await expect.poll(metal).toEqual(BLUE);

  await inThemes(async () => {
    await cave.button('Start a theme').click();
    await cave.button('Make it').click();
    await expect.poll(() => cave.button('My theme').getAttribute('aria-pressed')).toBe('true');
    await cave.button('Moss').click();
    await cave.button('Export as ZIP').dblclick();
    await expect.poll(cave.notices).toContain('exports/Moss.zip');
  });
  const started = [...REQUIRED_TEXTURES, 'Pop', 'README'].map((name) => expect.stringMatching(`^${name}[._]`));
  expect(readdirSync(inHome('textures/My theme'))).toEqual(expect.arrayContaining(started));
  expect(readFileSync(inHome('textures/My theme/SolidWall.png'))).toEqual(solidPng(BLUE));

  await game.close();
  expect(readdirSync(inHome('exports'))).toEqual(['Moss.zip']);
  rmSync(inHome('textures/Moss'), { recursive: true });
  game = await launch(context, { folders: game.folders, args: ['--level', '1', '--theme', 'embers'] });
  cave = caveOn(game.page);
  await expect.poll(metal).toEqual(RED);
  expect(game.readSaved('settings').theme).toBe('Moss');
  await drop(context, game, { 'Moss.zip': readFileSync(inHome('exports/Moss.zip')) });
  await expect.poll(metal).toEqual(GREEN);
});

test('a pack that names a theme which is not there gets a notice, on the title screen too, and plays', async (context) => {
  const game = await launch(context, { files: { 'levels/1.xml': packIn('Nowhere') } });
  const cave = caveOn(game.page);
  await expect.poll(cave.notices).toContain('There is no theme named “Nowhere”.');
  await cave.button('Play Caves').click();
  await cave.ready();
});

test('previews fill from the first card on', async (context) => {
  const { page } = await launch(context, { files });
  await page.evaluate(() => {
    window.filled = [];
    new MutationObserver((changes) => {
      const previews = [...document.querySelectorAll('.theme-card .preview')];
      window.filled.push(...changes.map(({ target }) => previews.indexOf(target)).filter((index) => index >= 0));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await caveOn(page).customise('Themes');
  await expect.poll(() => page.evaluate(() => window.filled.slice(0, 6))).toEqual([0, 1, 2, 3, 4, 5]);
});

const SCENE = ['..@..   $   == !', '.$..#           ', '.& *.@ ##  ..... ', '....>.##.<%%%%%%', '%'.repeat(20)];
const STILL = { 'settings.json': '{"format":1,"musicOn":false,"reducedMotion":"on"}' };

async function inScene(context, world, files = {}) {
  const pack = packXml('Scene', { rows: SCENE }).replace('<levelInfo', `<levelInfo Theme="${world}"`);
  const game = await launch(context, {
    files: { 'levels/1.xml': pack, ...files },
    saved: STILL,
    args: ['--level', '1'],
  });
  const cave = caveOn(game.page);
  // A small window draws the game's own pictures from halved ones, and a player's from the whole.
  await game.resize(1400, 900);
  await expect.poll(cave.tick).toBeGreaterThan(8);
  await game.openNoFolders();
  async function inThemes(work) {
    await game.page.keyboard.press('p');
    await cave.customise('Themes');
    await work();
    for (const key of ['Escape', 'Escape']) await game.page.keyboard.press(key);
  }
  async function board() {
    await expect.poll(cave.notices).toBe('');
    return game.page.locator('.stage').screenshot();
  }
  return { game, cave, inThemes, board };
}

test('a world with loose files, exported and dropped on a clean copy, gives the same picture', async (context) => {
  const mine = { 'textures/Grass.png': solidPng(GREEN), 'textures/Player.png': solidPng(RED) };
  const ann = await inScene(context, 'Quarry', mine);
  await ann.inThemes(async () => {
    await ann.cave.button('Export as ZIP').click();
    await expect.poll(ann.cave.notices).toContain('exports/My theme.zip');
  });
  const picture = await ann.board();
  await ann.game.close();

  const bob = await inScene(context, 'Aerie');
  expect(shareThatDiffers(await bob.board(), picture)).toBeGreaterThan(0.3);
  await drop(context, bob.game, { 'gift.zip': readFileSync(join(ann.game.folders.assets, 'exports/My theme.zip')) });
  await expect.poll(bob.cave.notices).toContain('is now in use');
  await bob.game.page.keyboard.press('Enter');
  await expect.poll(async () => shareThatDiffers(await bob.board(), picture)).toBe(0);
});

test("a started theme keeps the player's hero, and shows a repainted heart", async (context) => {
  const { game, cave, inThemes } = await inScene(context, 'Meadow', { 'textures/Player.png': solidPng(RED) });
  await inThemes(async () => {
    await cave.button('Start a theme').click();
    await cave.button('Make it').click();
    await expect.poll(cave.notices).toContain('The theme is made');
  });
  const copied = readdirSync(join(game.folders.assets, 'textures/My theme'));
  expect(copied.filter((name) => /^(P[LR]Tunnel|ExitWithPlayer|Player|HeartBeat)/.test(name))).toEqual([
    'HeartBeat_strip10.png',
    'Player.png',
  ]);
  game.write({ 'textures/My theme/Heart.png': solidPng(BLUE) });
  await expect.poll(() => cave.colourAt(1, 1)).toEqual(BLUE);
});

test("a friend's theme of the same name is never merged: it is kept apart, left out, or replaces the whole", async (context) => {
  const game = await launch(context, { files: { 'textures/My theme/Heart.png': solidPng(RED) }, saved: SILENT });
  const cave = caveOn(game.page);
  const inTheme = (name) => readdirSync(join(game.folders.assets, 'textures', name));
  const theirs = { 'gift.zip': await zip({ 'My theme/Stone.png': solidPng(BLUE) }) };
  await cave.button('Make it yours').waitFor();
  for (const answer of ['Keep mine', 'Keep both']) {
    await drop(context, game, theirs);
    await game.page.getByText('You already have the theme “My theme”.').waitFor();
    await cave.button(answer).click();
  }
  await expect.poll(cave.notices).toContain('“My theme 2” is now in use');
  expect([inTheme('My theme'), inTheme('My theme 2')]).toEqual([['Heart.png'], ['Stone.png']]);
  await drop(context, game, theirs);
  await cave.button('Replace it').click();
  await expect.poll(cave.notices).toContain('“My theme” is now in use');
  expect(inTheme('My theme')).toEqual(['Stone.png']);

  await cave.customise('Put back');
  await cave.button('textures/My theme').click();
  await cave.button('Put it back').click();
  await expect.poll(cave.notices).toContain('It is back');
  expect(inTheme('My theme')).toEqual(['Heart.png']);
});
