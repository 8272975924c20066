import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { parseBoards } from '../../shared/bubbles/board-text.ts';
import { groupsOf } from '../renderer/bubbles/games.ts';
import { bubblesOn } from './support/bubbles.ts';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { launch, SILENT, testIn } from './support/launch.ts';
import { shareThatDiffers } from './support/pictures.ts';
import { filmBoard, RENDERERS, rendererOf, useRenderer } from './support/renderers.ts';

const test = testIn('browser');

/** A bomb falls and explodes, a stone lands, and the hero digs to a heart. */
const BLAST = packXml('Blast', { rows: ['*.$..!  &  @', '%%%%%%%     ', '%%%%%%% #.  ', FLOOR] });
const HALL = [
  ...['[BDCFF]', '[game]', '[cave]', 'Size=60 3', 'HatchingDelay=1', 'FrameTime=60', '[map]'],
  ...['rd.w'.repeat(15), `P${'.d'.repeat(29)}X`, 'W'.repeat(60)],
  ...['[/map]', '[/cave]', '[/game]', '[/BDCFF]'],
].join('\n');

async function open(context, renderer, files) {
  const game = await launch(context, { files, saved: SILENT });
  await game.resize(800, 540);
  // Pictures load in two lots, and the page tells its host after each. A film must not start between them.
  let lots = 0;
  game.page.on('framenavigated', () => {
    lots = 0;
  });
  game.page.on('request', (request) => {
    if (request.url().endsWith('/markLoading') && request.postData() === 'false') lots++;
  });
  await useRenderer(game.page, renderer);
  await expect.poll(() => lots).toBeGreaterThanOrEqual(2);
  return game;
}

/** Holds the right arrow, and takes `count` frames. */
async function filmCave(page, count, milliseconds) {
  const drawAfter = await filmBoard(page);
  await caveOn(page).button('Play Caves').press('Enter');
  await page.locator('.stage').waitFor();
  const frames = [await drawAfter(0)];
  await page.keyboard.down('ArrowRight');
  while (frames.length < count) frames.push(await drawAfter(milliseconds));
  return frames;
}

async function filmBubbles(page) {
  const drawAfter = await filmBoard(page);
  const bubbles = bubblesOn(page);
  await bubbles.enter();
  const frames = [await drawAfter(200), await drawAfter(3000)];
  const [group] = groupsOf(parseBoards((await bubbles.data()).board)[0]);
  const place = (await bubbles.layout())(group[0]);
  for (const _ of ['select', 'pop']) {
    await page.mouse.click(...place);
    for (let frame = 0; frame < 4; frame++) frames.push(await drawAfter(70));
  }
  return frames;
}

test.for([
  ['a cave', { 'levels/blast.xml': BLAST }, (page) => filmCave(page, 14, 70)],
  ['a cave that scrolls', { 'levels/hall.bd': HALL }, (page) => filmCave(page, 40, 60)],
  ['Bubble Breaker', {}, filmBubbles],
])('%s looks the same on both renderers, frame by frame', async ([, files, film], context) => {
  const films = [];
  for (const renderer of RENDERERS) {
    const { page, close } = await open(context, renderer, files);
    films.push(await film(page));
    expect(await rendererOf(page)).toBe(renderer);
    await close();
  }
  const [webgl, canvas] = films;
  // The two blend a few faint pixels differently. One cell is twenty times this share, or more.
  for (const [index, frame] of webgl.entries())
    expect(shareThatDiffers(frame, canvas[index], 4), `frame ${index}`).toBeLessThan(0.0002);
  // Two blank or frozen films would agree too.
  const changes = webgl.slice(1).filter((frame, index) => shareThatDiffers(frame, webgl[index]) > 0);
  expect(changes.length).toBeGreaterThan(webgl.length / 2);
});

test.for(RENDERERS)("on %s, a blast's shake leaves no bars at the edges of the board", async (renderer, context) => {
  const rows = [FLOOR, '%*$!%&%'.padEnd(20, '%'), '%%%%% '.padEnd(20, '%'), ...Array(9).fill(FLOOR)];
  const { page } = await open(context, renderer, {
    'levels/walled.xml': packXml('Walled', { rows }),
    'textures/SolidWall.png': solidPng([0, 200, 100]),
    'textures/Exit.png': solidPng([250, 0, 250]),
  });
  const frames = (await filmCave(page, 24, 30)).map((frame) => PNG.sync.read(frame));
  const { width, height } = frames[0];
  const greenAt = ({ data }, x, y) => data[4 * (Math.round(y) * width + Math.round(x)) + 1];
  const exitStarts = frames.map((frame) =>
    Array.from({ length: width }, (_, x) => greenAt(frame, x, height / 8)).indexOf(0, (width * 2.8) / 20),
  );
  expect(new Set(exitStarts).size, 'places to which the board is shaken').toBeGreaterThan(1);
  const corners = frames.flatMap((frame) => [greenAt(frame, 0, 0), greenAt(frame, width - 1, height - 1)]);
  expect(new Set(corners)).toEqual(new Set([200]));
});

test('the board comes back after every lost context, on WebGL for as long as that is offered', async (context) => {
  const [HERO, AIR, WALL] = [
    [250, 0, 250],
    [0, 0, 90],
    [0, 200, 100],
  ];
  const { page } = await open(context, 'webgl', {
    'levels/stroll.xml': packXml('Stroll', { rows: ['*....$.!', FLOOR] }),
    'textures/Player.png': solidPng(HERO),
    'textures/Empty.png': solidPng(AIR),
    'textures/SolidWall.png': solidPng(WALL),
  });
  const cave = caveOn(page);
  await cave.button('Play Caves').click();
  await cave.ready();
  for (const [column, next] of ['webgl', 'webgl', 'canvas'].entries()) {
    const lost = await page.locator('.stage').elementHandle();
    await lost.evaluate((canvas, offersWebGl) => {
      const gl = canvas.getContext('webgl2');
      window.offersWebGl = offersWebGl;
      gl.getExtension('WEBGL_lose_context').loseContext();
    }, next === 'webgl');
    await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
    expect(await rendererOf(page)).toBe(next);
    await cave.walk('R');
    await expect
      .poll(async () => [await cave.colourAt(column + 1, 0), await cave.colourAt(column, 0), await cave.colourAt(3, 1)])
      .toEqual([HERO, AIR, WALL]);
  }
});

testIn('electron')('a board at rest comes back each time that the GPU process dies', async (context) => {
  // Without a GPU, these make Chromium keep its canvases in the GPU process all the same.
  const { app, page } = await launch(context, {
    args: ['--ignore-gpu-blocklist', '--use-angle=swiftshader'],
    saved: SILENT,
  });
  const gpu = () => app.evaluate(({ app }) => app.getAppMetrics().find(({ type }) => type === 'GPU')?.pid);
  const bubbles = bubblesOn(page);
  await bubbles.enter();
  await page.locator('.stage').waitFor();
  await expect.poll(() => bubbles.framesAfter()).toBe(0);
  // Not Playwright's screenshot, which can make the stage draw a frame.
  const picture = async () =>
    Buffer.from(
      await app.evaluate(async ({ BrowserWindow }) =>
        (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
      ),
      'base64',
    );
  const before = await picture();
  for (const _ of ['first', 'second']) {
    await page.locator('.stage').evaluate((canvas) => {
      window.isLost = false;
      for (const type of ['contextlost', 'webglcontextlost'])
        canvas.addEventListener(type, () => Object.assign(window, { isLost: true }));
    });
    const pid = await gpu();
    process.kill(pid, 'SIGKILL');
    await expect.poll(() => page.evaluate(() => window.isLost)).toBe(true);
    await expect.poll(async () => shareThatDiffers(await picture(), before)).toBeLessThan(0.01);
  }
});
