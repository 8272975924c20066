import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { launch } from '../support/launch.ts';

const titleShows = (page: Page) => page.getByRole('button', { name: 'Editor', exact: true }).waitFor();
const hasGivenWay = (page: Page) =>
  page.getByRole('heading', { name: 'Heartbreaker is open in another tab' }).waitFor();

function stallSaves() {
  const real = fetch;
  window.fetch = (url, options) => (url === 'call/save' ? new Promise(() => {}) : real(url, options));
}

test('in the browser, saves outlive a reload, and only the newest tab plays', async (context) => {
  const { page, readSaved } = await launch(context, { host: 'browser' });
  await titleShows(page);
  // The first save is never answered, so the second is still waiting its turn when the page goes.
  await page.evaluate(stallSaves);
  for (const key of ['F6', 'F7']) await page.keyboard.press(key);
  await page.reload();
  await expect.poll(() => readSaved('settings')).toMatchObject({ musicOn: false, effectsOn: false });
  await titleShows(page);

  await page.evaluate(stallSaves);
  await page.keyboard.press('F6');
  const second = await (page.context().browser() ?? expect.fail()).newPage({ locale: 'en-US' });
  await second.goto(page.url());
  await Promise.all([titleShows(second), hasGivenWay(page)]);
  await second.getByRole('button', { name: 'Settings' }).click();
  await second.getByRole('switch', { name: /^Music/, checked: true }).waitFor();
  await second.keyboard.press('F7');

  // Neither its keys nor a reload bring the older tab back: only its button does.
  await page.bringToFront();
  await page.keyboard.press('F6');
  await page.reload();
  await hasGivenWay(page);
  expect(second.url()).not.toContain('?');
  await page.keyboard.press('Enter');
  await Promise.all([titleShows(page), hasGivenWay(second)]);
  expect(readSaved('settings')).toMatchObject({ musicOn: true, effectsOn: true });
  await page.keyboard.press('F7');
  await expect.poll(() => readSaved('settings')).toMatchObject({ musicOn: true, effectsOn: false });

  const mended = await fetch(`${page.url()}events`, { headers: { 'Last-Event-ID': '1' } });
  expect(await mended.text(), 'what an old tab hears when its stream comes back').toContain('give-way');
  await page.keyboard.press('F6');
  await expect.poll(() => readSaved('settings').musicOn).toBe(false);
});
