import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { filesIn } from '../../tools/support/built-in.ts';
import { fixture } from '../electron/library/support.ts';
import { auditOf } from './support/axe.ts';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { drop } from './support/drops.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, SILENT } from './support/launch.ts';
import { encode } from './support/media.ts';

const awkward = (name) => fixture(`awkward/${name}`);
const PHOTO = awkward('IMG_2041.jpg');
const strongest = (colour) => ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];

async function start(context, files = {}, args = ['--level', '1']) {
  const level = { Name: 'Row', rows: ['*.$@#=&!', FLOOR] };
  const game = await launch(context, { files: { 'levels/a.xml': packXml('A', level), ...files }, saved: SILENT, args });
  const { page } = game;
  const cave = caveOn(page);
  await (args.length > 0 ? cave.ready() : cave.button('Play Caves').waitFor());
  const read = (name) => readFileSync(join(game.folders.assets, name));
  return {
    game,
    page,
    cave,
    read,
    slot: (name) => page.getByRole('group', { name, exact: true }),
    mine: () => filesIn(game.folders.assets).filter((file) => !file.startsWith('levels')),
    /** A point of the cave, in cells. */
    async at(column, row) {
      const { x, y, width } = await page.locator('.stage').boundingBox();
      return { x: x + (column * width) / 20, y: y + (row * width) / 20 };
    },
    /** A written picture, with the colour at any share of its width and height. */
    picture(name) {
      const { width, height, data } = PNG.sync.read(read(name));
      const colour = (x, y) =>
        [...data.subarray(4 * (Math.floor(y * height) * width + Math.floor(x * width)))].slice(0, 4);
      return { width, height, colour };
    },
  };
}

test('a phone photo is the hero in two clicks, upright and without its background, and that can be undone', async (context) => {
  const { game, page, cave, mine, picture, read } = await start(
    context,
    { 'textures/Player.bmp': solidPng([0, 255, 0]) },
    [],
  );
  const { check } = auditOf(page);
  await drop(context, game, { 'IMG_2041.jpg': PHOTO });
  await check('What should this be?');
  await cave.button(/^Hero$/).click();
  await check('Hero');
  await cave.button('Use it').click();
  await expect.poll(cave.notices).toContain('textures/Player.png');
  expect(mine()).toEqual(['textures/Player.png']);
  const { width, height, colour } = picture('textures/Player.png');
  expect([width, height, colour(0.1, 0.3)[3], colour(0.25, 0.02)[3]]).toEqual([256, 256, 0, 0]);
  expect([colour(0.5, 0.1), colour(0.5, 0.8)].map((rgba) => strongest(rgba.slice(0, 3)))).toEqual(['red', 'blue']);
  await cave.button('Play Caves').click();
  await cave.ready();
  await expect.poll(async () => strongest(await cave.colourAt(0, 0.3))).toBe('blue');
  await page.keyboard.press('p');
  await cave.customise('Pictures');
  await cave.button('Undo').click();
  await expect.poll(cave.notices).toContain('undone');
  expect(read('textures/Player.bmp')).toEqual(solidPng([0, 255, 0]));
  await expect
    .poll(() => page.getByRole('group', { name: 'Hero', exact: true }).textContent())
    .toContain('Player.bmp · yours');
});

test('a picture dropped on a block is for that block, and its crop is dragged, zoomed, flipped and cut round', async (context) => {
  const { game, page, cave, at, picture } = await start(context);
  const halves = encode(context, 'color=red:s=200x200,pad=400:200:0:0:blue', {
    'my cat.webp': ['-frames', '1', '-lossless', '1'],
  });
  await drop(context, game, halves, await at(4.5, 0.5));
  await page.getByRole('heading', { name: 'Brick' }).waitFor();
  const box = await page.locator('.cropper:not(.loading)').boundingBox();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(...middle);
  await page.mouse.down();
  await page.mouse.move(middle[0] + box.width / 4, middle[1], { steps: 4 });
  await page.mouse.up();
  await cave.button('Zoom in').click();
  for (const name of ['Flip it', 'Cut it round', 'Take out the background'])
    await page.getByRole('switch', { name }).click();
  await cave.button('Undo').click();
  await cave.button('Use it').click();
  await expect.poll(cave.notices).toContain('textures/Wall.png');
  const { width, colour } = picture('textures/Wall.png');
  expect([width, colour(0.02, 0.02)[3]]).toEqual([174, 0]);
  expect([0.15, 0.3, 0.9].map((x) => strongest(colour(x, 0.5).slice(0, 3)))).toEqual(['blue', 'red', 'red']);
  await expect.poll(cave.banner).toContain('Paused');
});

test('a sheet in the folder is offered by its notice, and gives one cell or several frames to each block', async (context) => {
  const { game, page, cave, read, picture } = await start(context, {}, []);
  const sheet = awkward('sheet-16px-on-black.png');
  game.write({ 'textures/sprites.png': sheet });
  await page.locator('.notices').getByRole('button', { name: 'What should this be?' }).click();
  await cave.button(/^Stone/).click();
  expect(await page.locator('.sprite-sheet button').count()).toBe(32);
  await auditOf(page).check('Stone');
  await cave.button('Column 3, row 4').click();
  await cave.button('Use it').click();
  await cave.button('Balloon').click();
  await cave.button('Column 1, row 3').click();
  await cave.button('Column 4, row 3').click({ modifiers: ['Shift'] });
  await cave.button('Use it').click();
  await expect.poll(cave.notices).toContain('textures/Balloon_strip4.png');
  const [stone, balloon] = ['Stone.png', 'Balloon_strip4.png'].map((name) => picture(`textures/${name}`));
  expect([stone.width, stone.colour(0, 0)[3], strongest(stone.colour(0.5, 0.5).slice(0, 3))]).toEqual([16, 0, 'blue']);
  expect([balloon.width, balloon.height, strongest(balloon.colour(0.125, 0.5).slice(0, 3))]).toEqual([64, 16, 'green']);
  expect(read('textures/sprites.png')).toEqual(sheet);
});

test('every format is a texture, an animation gives its frames, and nothing is squashed', async (context) => {
  const still = ['-frames', '1'];
  const files = {
    ...encode(context, 'color=blue:s=64x64', { 'Wall.bmp': still, 'Plasm.avif': still, 'Exit.webp': still }),
    ...encode(context, 'color=blue:s=64x64,pad=160:64:48:0:red', { 'SolidWall.jpg': still }),
    'Player.jpg': PHOTO,
    ...encode(context, "color=s=32x32:r=1:d=3,format=gbrp,geq=r='255*eq(N,0)':g='255*eq(N,1)':b='255*eq(N,2)'", {
      'Heart.gif': [],
    }),
    'Bomb.jpg': PHOTO.subarray(0, 4000),
    'Empty.png': solidPng([0, 255, 0]),
  };
  const { cave } = await start(
    context,
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`textures/${name}`, bytes])),
  );
  await expect.poll(cave.notices).toMatch(/^textures\/Bomb.jpgIt is damaged/);
  const seen = async (...cells) => {
    const colours = [];
    for (const [column, row] of cells) colours.push(strongest(await cave.colourAt(column, row)));
    return colours;
  };
  await expect.poll(() => seen([4, 0], [5, 0], [7, 0])).toEqual(['blue', 'blue', 'blue']);
  // The wide metal is cropped to its middle. The hero stands upright, with the backdrop on either side.
  expect(await seen([2.6, 1], [3.4, 1])).toEqual(['blue', 'blue']);
  expect(await seen([0, -0.2], [0, 0.3], [-0.4, 0.3])).toEqual(['red', 'blue', 'green']);
  const hearts = new Set();
  await expect.poll(async () => hearts.add(strongest(await cave.colourAt(2, 0))).size, { interval: 30 }).toBe(3);
});

test('a short sound is asked about, a rightly named one is not, and a slot chooses, resets and takes a paste', async (context) => {
  const { game, page, cave, mine, slot } = await start(context, {}, []);
  const bang = awkward('Bomb.mp3');
  await drop(context, game, { 'Bomb.mp3': bang, 'bang.mp3': bang, 'jingle.mp3': bang });
  await cave.button('An effect').click();
  await cave.button('Popping bubbles').click();
  await cave.button(/^Music$/).click();
  await expect.poll(mine).toEqual(['sounds/Bomb.mp3', 'sounds/Pop.mp3', 'sounds/jingle.mp3']);
  await cave.customise('Sounds');
  await expect.poll(() => slot('Explosion').textContent()).toContain('Bomb.mp3 · yours');
  const choose = async (name, file) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      slot(name).getByRole('button', { name: 'Choose' }).click(),
    ]);
    await chooser.setFiles({ mimeType: 'application/octet-stream', ...file });
  };
  await choose('Digging', { name: 'song.ogg', buffer: encode(context, 'sine=d=11', { 'a.ogg': [] })['a.ogg'] });
  await expect.poll(cave.notices).toContain('at most 10 seconds');
  await choose('Digging', { name: 'dig.flac', buffer: encode(context, 'sine=d=1', { 'a.flac': [] })['a.flac'] });
  await expect.poll(() => slot('Digging').textContent()).toContain('Dig.flac · yours');
  const { x, y } = await slot('Pushing').boundingBox();
  await drop(context, game, { 'Heart.mp3': bang }, { x: x + 70, y: y + 10 });
  await expect.poll(() => slot('Pushing').textContent()).toContain('Push.mp3 · yours');
  await slot('Explosion').getByRole('button', { name: 'Reset' }).press('Enter');
  await expect.poll(() => slot('Explosion').textContent()).toContain('Bomb.wav · the game’s own');

  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...solidPng([0, 0, 255])],
  );
  await expect.poll(cave.focused).toBe('Hero');
  const pad = await plugIn(page);
  await pad.tap('Right', 'A', 'A');
  await expect.poll(mine).toContain('textures/Heart.png');
});

test('a rarer block is chosen from its group, and a theme without the rarer pictures shows ours', async (context) => {
  const theme = { 'textures/Old/Grass.png': solidPng([255, 0, 0]) };
  const { game, page, cave, mine, slot } = await start(context, theme, ['--level', '1', '--theme', 'Old']);
  const { check } = auditOf(page);
  const middleOf = (name) =>
    slot(name)
      .locator('canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 3, 1, 1).data]);
  await drop(context, game, { 'IMG_2041.jpg': PHOTO }, { x: 2, y: 2 });
  await cave.button('Creatures').click();
  await check('What should this be?');
  await cave.button(/^Biter$/).click();
  await cave.button('Use it').click();
  await page.locator('.block-chooser').waitFor({ state: 'detached' });
  await page.locator('.crop-page').waitFor({ state: 'detached' });
  expect(mine()).toContain('textures/Biter.png');
  await page.keyboard.press('p');
  await cave.customise('Pictures');
  await cave.button('Finds').click();
  expect(strongest((await middleOf('Square door')).slice(0, 3))).toBe('blue');
  expect(strongest((await middleOf('Triangle door')).slice(0, 3))).toBe('green');
  await cave.button('Creatures').click();
  expect(await slot('Biter').textContent()).toContain('Biter.png · yours');
  await check('Make it yours');
});
