import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { need } from '../support/reference.ts';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { launch, testIn } from './support/launch.ts';

const STROLL = { 'levels/stroll.xml': packXml('Stroll', { rows: ['*.$.!', FLOOR] }) };
const WALL = { 'levels/wall.xml': packXml('Wall', { rows: ['*$!'.padEnd(20, '%'), ...Array(11).fill(FLOOR)] }) };

testIn('electron').for([1.25, 1.5])(
  'at a pixel density of %d every tile is the same whole pixels',
  async (density, context) => {
    const stripes = new PNG({ width: 2, height: 2 });
    stripes.data.set([255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 255, 255, 255, 0, 0, 255]);
    const { page, ...game } = await launch(context, {
      files: { ...WALL, 'textures/SolidWall.png': PNG.sync.write(stripes) },
      args: ['--level', '1', `--force-device-scale-factor=${density}`],
    });
    await caveOn(page).ready();
    const size = await page.locator('.stage').evaluate((canvas) => canvas.width);
    await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(843, 577));
    await expect.poll(() => page.locator('.stage').evaluate((canvas) => canvas.width)).not.toBe(size);
    const tile = await page.locator('.stage').evaluate((canvas) => canvas.width / 20);
    const capture = await game.app.evaluate(async ({ BrowserWindow }) =>
      (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
    );
    const shot = PNG.sync.read(Buffer.from(capture, 'base64'));
    const y = Math.round(shot.height / 2) + 5;
    const line = Array.from({ length: shot.width }, (_, x) => shot.data.readUInt32BE((y * shot.width + x) * 4));
    const board = line
      .slice(line.findIndex((pixel) => (pixel & 0xff0000) === 0))
      .filter((pixel) => (pixel & 0xff0000) === 0);
    expect(Number.isInteger(tile)).toBe(true);
    expect(board).toEqual(Array(20).fill(board.slice(0, tile)).flat());
  },
);

test('smoke that is in the air at a win clears', async (context) => {
  const [SMOKE, AIR] = [
    [250, 0, 0],
    [0, 0, 90],
  ];
  const rows = ['*.$.!   &', '%%%%%%%% ', '%%%%%%%% ', FLOOR];
  const { page } = await launch(context, {
    files: {
      'levels/blast.xml': packXml('Blast', { rows }),
      'textures/Boom.png': solidPng(SMOKE),
      'textures/Empty.png': solidPng(AIR),
    },
  });
  const cave = caveOn(page);
  await cave.button('Play Caves').waitFor();
  await cave.takeTheClock();
  await cave.button('Play Caves').press('Enter');
  await page.locator('.stage').waitFor();
  await cave.frame();
  await cave.playExactly('RRRR');
  // It would dim the colours.
  await page.locator('.iris').evaluate((iris) => iris.remove());
  expect(await cave.outcome()).toBe('won');
  await expect.poll(async () => (await cave.colourAt(8, 2))[0]).toBeGreaterThan(100);
  await page.evaluate(() => window.nextFrame(400));
  await expect.poll(() => cave.colourAt(8, 2)).toEqual(AIR);
});

testIn('electron')('resizing again and again does not pile up pictures of the board', async (context) => {
  need(context, process.platform === 'linux', "Linux's /proc");
  const game = await launch(context, { files: STROLL, args: ['--level', '1'] });
  const cave = caveOn(game.page);
  await cave.ready();
  const session = await game.page.context().newCDPSession(game.page);
  const gpu = await game.app.evaluate(({ app }) => app.getAppMetrics().find(({ type }) => type === 'GPU').pid);
  const sharedMegabytes = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return Number(/^RssShmem:\s+(\d+)/m.exec(readFileSync(`/proc/${gpu}/status`, 'utf8'))[1]) / 1024;
  };
  const before = await sharedMegabytes();
  for (let resize = 0; resize < 20; resize++) {
    await game.resize(resize % 2 ? 1120 : 1400, resize % 2 ? 720 : 900);
    const tick = await cave.tick();
    await expect.poll(cave.tick, { interval: 20 }).toBeGreaterThan(tick);
  }
  // Kept pictures would come to more than 100 MB.
  await expect.poll(sharedMegabytes).toBeLessThan(before + 50);
});

testIn('electron')('the board is in every frame while the window is resized', async (context) => {
  const game = await launch(context, {
    files: { ...WALL, 'textures/SolidWall.png': solidPng([0, 255, 0]) },
    args: ['--level', '1'],
  });
  const { app, page } = game;
  const cave = caveOn(page);
  await game.resize(800, 540);
  await expect.poll(() => cave.colourAt(10, 6)).toEqual([0, 255, 0]);
  await app.evaluate(({ BrowserWindow }) => {
    globalThis.greens = [];
    BrowserWindow.getAllWindows()[0].webContents.beginFrameSubscription((frame) => {
      const { width, height } = frame.getSize();
      globalThis.greens.push(frame.crop({ x: width >> 1, y: height >> 1, width: 1, height: 1 }).toBitmap()[1]);
    });
  });
  const greens = () => app.evaluate(() => globalThis.greens);
  for (let step = 1; step <= 8; step++) {
    const seen = (await greens()).length;
    await game.resize(800 + 24 * step, 540 + 16 * step);
    await expect.poll(async () => (await greens()).length).toBeGreaterThan(seen);
  }
  expect((await greens()).filter((green) => green < 200)).toEqual([]);
});
