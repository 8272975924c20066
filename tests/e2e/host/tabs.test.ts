import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { launch } from '../support/launch.ts';

const titleShows = (page: Page) => page.getByRole('button', { name: 'Editor', exact: true }).waitFor();

test('in the browser, saves outlive a reload, and two tabs follow each other', async (context) => {
  const { page, readSaved } = await launch(context, { host: 'browser' });
  await titleShows(page);
  // The first save is never answered, so the second is still waiting its turn when the page goes.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = (url, options) => (url === 'call/save' ? new Promise(() => {}) : real(url, options));
  });
  for (const key of ['F6', 'F7']) await page.keyboard.press(key);
  await page.reload();
  await expect.poll(() => readSaved('settings')).toMatchObject({ musicOn: false, effectsOn: false });
  await titleShows(page);

  const second = await (page.context().browser() ?? expect.fail()).newPage();
  await second.goto(page.url());
  await titleShows(second);
  const followed = page.waitForResponse('**/call/readSaved');
  await second.keyboard.press('F6');
  await (await followed).finished();
  await second.close();
  // A tab that had missed the music coming on would switch it on again.
  await page.bringToFront();
  for (const key of ['F7', 'F6']) await page.keyboard.press(key);
  await expect.poll(() => readSaved('settings')).toMatchObject({ musicOn: false, effectsOn: true });
});

test('a tab too many is turned away before it can starve the others of connections', async (context) => {
  const { page } = await launch(context, { host: 'browser' });
  await titleShows(page);
  const streams = await Promise.all([1, 2, 3].map(() => fetch(`${page.url()}events`)));
  expect(await (await fetch(page.url())).text()).toContain('too many tabs');
  for (const stream of streams) await stream.body?.cancel();
  await expect.poll(async () => (await fetch(page.url())).status).toBe(200);
});
