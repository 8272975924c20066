import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/support/bundle.ts';
import { bubblesOn } from './support/bubbles.ts';
import { caveOn } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

/** Names, keys, and words that Polish shares. */
const THE_SAME = /Heartbreaker|Bubble Breaker|Backspace|Ctrl|Dash|dash|classic|Esc|Menu|Metal|System|English|Polski/g;

const langOf = (page: Page) => page.locator('html').getAttribute('lang');
const front = (page: Page) => page.locator('.screen:not([inert])');
const click = (page: Page, name: string | RegExp) => front(page).getByRole('button', { name, exact: true }).click();
const choose = (page: Page, name: string) =>
  page
    .getByRole('radiogroup', { name: /^(Language|Język)$/ })
    .getByRole('radio', { name })
    .click();

/** All that the screens in sight show or tell a screen reader. */
const wordsOn = (page: Page) =>
  page
    .locator('.screen:not([hidden]), .screen:not([hidden]) *')
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...['aria-label', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []),
      ]),
    );

async function expectNoneOf(page: Page, earlier: string[], ...exceptions: string[]) {
  const isWord = (text: string) => /\p{L}{3}/u.test(text.replace(THE_SAME, '')) && !exceptions.includes(text);
  expect(earlier.filter(isWord).length).toBeGreaterThan(5);
  await expect
    .poll(async () => (await wordsOn(page)).filter((text) => earlier.includes(text) && isWord(text)))
    .toEqual([]);
}

test('the game follows a Polish system, until the player chooses English', async (context) => {
  const game = await launch(context, { systemLanguage: 'pl-PL', saved: SILENT });
  const { page } = game;
  await front(page).getByText('Serduszko · Pierwsze kroki · 1 z 10').waitFor();
  expect(await langOf(page)).toBe('pl');
  const loadedRanges = () =>
    page.evaluate(() => [...document.fonts].flatMap((face) => (face.status === 'loaded' ? face.unicodeRange : [])));
  await expect.poll(loadedRanges).toContain('U+100-2BA');

  await click(page, /Bubble Breaker/);
  const bubbles = bubblesOn(page);
  await click(page, 'Podpowiedź');
  await expect.poll(async () => (await bubbles.data()).hint).not.toBe('');
  await expect
    .poll(async () => page.keyboard.press('Enter').then(async () => (await bubbles.data()).moves))
    .not.toBe('0');
  const { board, score } = await bubbles.data();
  await click(page, /Menu$/);
  const paused = await wordsOn(page);
  await click(page, 'Ustawienia');
  await choose(page, 'English');
  await expect.poll(() => langOf(page)).toBe('en');
  await page.keyboard.press('Escape');
  await expectNoneOf(page, paused);
  expect(await bubbles.data()).toMatchObject({ board, score });

  await expect.poll(() => game.readSaved('settings')).toMatchObject({ format: 1, language: 'en' });
  const catalogue = readdirSync(join(ROOT, 'dist/renderer/assets')).filter((name) => name.startsWith('pl-'));
  expect(catalogue).not.toEqual([]);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.reload();
  await front(page).getByText('Sweetheart').waitFor();
  expect(requests.filter((url) => /\.js$/.test(url))).not.toEqual([]);
  expect(requests.filter((url) => catalogue.some((name) => url.endsWith(name)))).toEqual([]);
});

test('the switch rewords every screen under Settings and the host, and loses nothing', async (context) => {
  const game = await launch(context, { saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  await front(page).getByText('Sweetheart').waitFor();
  const title = await wordsOn(page);
  await click(page, /Play Caves/);
  await cave.skipWorldCard();
  await cave.ready();
  await cave.walk('LDD');
  await click(page, /Menu$/);
  const [paused, board] = [await wordsOn(page), await cave.board()];
  await click(page, 'More…');
  await click(page, 'Edit a copy');
  await page.locator('.drawing-board').waitFor();
  const editor = await wordsOn(page);
  await click(page, 'Test play');
  await cave.ready();
  await click(page, /Menu$/);
  const testing = await wordsOn(page);
  await click(page, 'Settings');
  const settings = await wordsOn(page);

  await choose(page, 'Polski');
  await expectNoneOf(page, settings);
  expect([await langOf(page), await cave.focused()]).toEqual(['pl', 'Polski']);
  await page.keyboard.press('Escape');
  expect(await cave.focused()).toBe('Ustawienia');
  // The copy in the editor is the player's own by now.
  await expectNoneOf(page, testing, 'Sweetheart', ...testing.filter((text) => text.startsWith('Dig with')));
  await click(page, 'Wróć do edytora');
  await expectNoneOf(page, editor, ...editor.filter((text) => text.includes('Sweetheart')));
  await click(page, 'Wróć');
  await page.getByRole('dialog', { name: 'Więcej' }).getByRole('button', { name: 'Wróć' }).click();
  await expectNoneOf(page, paused);
  expect([await cave.board(), await page.title()]).toEqual([board, 'Heartbreaker: Serduszko']);

  await click(page, 'Wznów');
  await front(page).locator('.level-hint').click();
  await page.getByRole('dialog', { name: 'Serduszko' }).getByText('Zbierz wszystkie serca').waitFor();
  await click(page, 'Zamknij');
  await cave.walk('RRDDRRRDDRUURRRUURRLU');
  await page.keyboard.press('ArrowUp');
  await page.getByRole('dialog', { name: 'Udało się!' }).waitFor();
  await expect.poll(() => Object.values(game.readSaved('progress').levels)).toMatchObject([{ name: 'Sweetheart' }]);
  await click(page, 'Menu główne');
  await expectNoneOf(page, title);

  if (!game.app) return;
  const question = await game.app.evaluate(({ BrowserWindow, dialog }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    webContents.reload = () => {};
    return new Promise((resolve) => {
      dialog.showMessageBox = (_window, { message }) => new Promise(() => resolve(message));
      for (let crash = 0; crash < 4; crash++) webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    });
  });
  expect(question).toBe('Gra ciągle przestaje działać.');
});
