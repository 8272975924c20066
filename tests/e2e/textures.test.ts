import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { fixture, ON_LINUX } from '../electron/library/support.ts';
import { need } from '../support/reference.ts';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';
import { encode } from './support/media.ts';

const SHOWCASE = { Name: 'Showcase', rows: ['*..$.#=<>@&!0%', FLOOR] };
const showcase = { files: { 'levels/show.xml': packXml('Show', SHOWCASE) }, saved: SILENT, args: ['--level', '1'] };
const near = (colour) => colour.map((value) => expect.toSatisfy((actual) => Math.abs(actual - value) <= 6));

test('pictures of every kind and size are scaled to the tile', async (context) => {
  const one = (...options) => ['-frames:v', '1', ...options];
  const made = encode(context, 'color=0x3399cc:size=40x40:duration=0.04,format=rgb24', {
    'Grass.png': one('-pix_fmt', 'rgb48be'),
    'wall.PNG': one('-flags', '+ildct'),
    'Plasm.png': one('-s', '64x20'),
    'LTunnel.png': one('-s', '8x8'),
    'RTunnel.png': one('-s', '1024x1024'),
    'Stone.png': one('-c:v', 'mjpeg', '-q:v', '1'),
    'Bomb.png': one('-vf', 'split[a][b];[a]palettegen[p];[b][p]paletteuse'),
    'Exit.png': one('-pix_fmt', 'gray'),
  });
  expect([made['Grass.png'][24], made['wall.PNG'][28], made['Bomb.png'][25], made['Exit.png'][25]]).toEqual([
    16, 1, 3, 0,
  ]);
  const game = await launch(context, showcase);
  const cave = caveOn(game.page);
  await cave.ready();
  game.write(Object.fromEntries(Object.entries(made).map(([name, bytes]) => [`Textures/${name}`, bytes])));
  for (const column of [1, 5, 6, 7, 8, 9, 10])
    await expect
      .poll(() => cave.colourAt(column, 0), { message: `column ${column}` })
      .toEqual(near([0x33, 0x99, 0xcc]));
  await expect.poll(() => cave.colourAt(11, 0)).toEqual(near([128, 128, 128]));
  expect(await cave.notices()).toBe('');
});

test('swapping, animating, damaging and deleting a texture never disturbs play', async (context) => {
  const game = await launch(context, showcase);
  const { page } = game;
  const cave = caveOn(page);
  await cave.ready();
  await cave.walk('R');
  const metal = () => cave.colourAt(3, 1);
  const own = await metal();

  game.write({ 'textures/SolidWall.png': solidPng([255, 0, 0]) });
  await expect.poll(metal).toEqual([255, 0, 0]);
  game.write({ 'textures/SolidWall0.png': solidPng([0, 255, 0]), 'textures/SolidWall1.png': solidPng([0, 0, 255]) });
  // By the test's own clock: screenshots at a steady pace can fall in step with two frames, and only ever see one.
  await cave.takeTheClock();
  const nextLook = () => page.evaluate(() => window.nextFrame(125)).then(metal);
  await expect.poll(nextLook).toEqual([0, 255, 0]);
  expect(await nextLook()).toEqual([0, 0, 255]);
  await expect.poll(cave.notices).toMatch(/SolidWall\.png.*SolidWall0\.png/);

  rmSync(join(game.folders.assets, 'textures'), { recursive: true });
  await expect.poll(nextLook).toEqual(own);
  // Its chunks are in order, so only the decoder can tell.
  const garbled = solidPng([255, 0, 0]).fill(7, 41, 60);
  game.write({ 'textures/SolidWall.png': garbled, 'textures/Haert.png': solidPng([1, 2, 3]) });
  await expect.poll(cave.notices).toContain('It is damaged or cut short.');
  expect([await metal(), await cave.row(0)]).toEqual([own, ' *.$.#=<>@&!0%']);

  await page.keyboard.press('p');
  await cave.customise('Your files');
  await cave.button('Problems').click();
  const listed = () => page.locator('.problems li').allTextContents();
  await expect
    .poll(listed)
    .toEqual([expect.stringMatching(/Haert\.png.*Heart\.png/), expect.stringContaining('SolidWall.png')]);
  rmSync(join(game.folders.assets, 'textures'), { recursive: true });
  await expect.poll(listed).toEqual(['None. All your files work.']);
});

test('editing another level leaves play alone, editing this one reloads it, and markup stays text', async (context) => {
  const game = await launch(context, showcase);
  const cave = caveOn(game.page);
  await cave.ready();
  await cave.walk('R');
  const Name = '<img src=x onerror=alert(1)>';
  game.write({ 'levels/show.xml': packXml('Show', { Name: 'Heroless', rows: ['$!'] }, { ...SHOWCASE, Name }) });
  await expect.poll(cave.status).toContain(`${Name}Show · 2 of 2`);
  expect(await cave.notices()).toMatch(/show\.xml, line 2.*Heroless.*hero/);
  expect(await cave.row(0)).toBe(' *.$.#=<>@&!0%');

  game.write({ 'levels/show.xml': packXml('Show', { Name, rows: ['*$!', FLOOR] }) });
  await expect.poll(() => cave.row(0)).toBe('*$!');
});

test('a wide picture is taken for a strip only if that would not have too many frames', async (context) => {
  const files = {
    ...showcase.files,
    'textures/Grass.png': solidPng([0, 200, 0], 257 * 2, 2),
    'textures/Wall.png': solidPng([200, 0, 0], 256 * 2, 2),
  };
  const cave = caveOn((await launch(context, { ...showcase, files })).page);
  await expect.poll(cave.notices).toContain('name it Wall_strip256.png');
  expect(await cave.notices()).not.toContain('Grass');
});

test('a strip is cut into frames only if it is named as one', async (context) => {
  const strip = fixture('awkward/strip-of-four.png');
  const game = await launch(context, { ...showcase, files: { ...showcase.files, 'textures/SolidWall.png': strip } });
  const cave = caveOn(game.page);
  await expect.poll(cave.notices).toContain('name it SolidWall_strip4.png');
  renameSync(
    join(game.folders.assets, 'textures/SolidWall.png'),
    join(game.folders.assets, 'textures/SolidWall_strip4.png'),
  );
  const { data, width, height } = PNG.sync.read(strip);
  const colours = [0, 1, 2, 3]
    .map((frame) => 4 * ((height >> 1) * width + (width >> 2) * frame + (width >> 3)))
    .map((at) => [...data.subarray(at, at + 3)]);
  await cave.takeTheClock();
  const seen = [];
  async function look() {
    await game.page.evaluate(() => window.nextFrame(125));
    seen.push(await cave.colourAt(3, 1));
    return seen;
  }
  await expect.poll(look).toEqual(expect.arrayContaining(colours.map(near)));
  expect(new Set(colours.map(String)).size).toBe(4);
});

test('a film of huge frames neither stops the game nor fills the memory', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const huge = fixture('awkward/huge-frame.png');
  const film = Object.fromEntries(Array.from({ length: 64 }, (_, frame) => [`textures/Heart${frame}.png`, huge]));
  const game = await launch(context, { ...showcase, files: { ...showcase.files, ...film } });
  const cave = caveOn(game.page);
  await expect.poll(cave.notices).toMatch(/Heart1\.png.*320 million pixels.*Only the first frame/);
  await cave.walk('R');
  if (!game.app) return;
  const peaks = await game.app.evaluate(({ app }) =>
    app.getAppMetrics().map(({ memory }) => memory.peakWorkingSetSize / 1024),
  );
  expect(Math.max(...peaks)).toBeGreaterThan(100);
  expect(Math.max(...peaks)).toBeLessThan(700);
});

test('a level card keeps the focus when a picture changes behind the help', async (context) => {
  const game = await launch(context, { files: showcase.files, saved: SILENT });
  const cave = caveOn(game.page);
  await cave.button('Levels').click();
  await expect.poll(cave.focused).toContain('Showcase');
  await game.page.keyboard.press('F1');
  const thumbnail = () => game.page.locator('.level-card canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await thumbnail();
  game.write({ 'textures/Grass.png': solidPng([0, 200, 0]) });
  await expect.poll(thumbnail).not.toBe(before);
  await game.page.keyboard.press('F1');
  expect(await cave.focused()).toContain('Showcase');
});
