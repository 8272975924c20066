import type { Page } from 'playwright-core';
import { caveOn } from './caves.ts';

/** From the title screen to a pack's levels. */
export async function openPack(page: Page, name: string) {
  await caveOn(page).button('Levels').click();
  await page.getByRole('tab', { name }).click();
}

/** From the title screen to the page where a set's game with lives begins. */
export async function openSet(page: Page, name: string) {
  await openPack(page, name);
  await page.locator('.play-set').click();
  await page.locator('.set-page').waitFor();
}
