import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** What axe-core's default rules, and the one on the size of targets, find on the page as it is now, one line each. */
export async function violationsOn(page: Page): Promise<string[]> {
  // Evaluated, since the page's CSP refuses a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  return page.evaluate(async () => {
    // Text that is fading has no settled contrast.
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
    const { violations } = await window.axe.run({
      resultTypes: ['violations'],
      preload: false,
      rules: { 'target-size': { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary.replace(/\s+/g, ' ')}`),
    );
  });
}

/** Goes from screen to screen. A finding fails the test at its end, so that one run lists them all. */
export function auditOf(page: Page) {
  const front = page.locator('.screen:not([inert])');
  const nameInFront = () =>
    front.evaluate((screen) => screen.ariaLabel ?? screen.querySelector('[role=dialog]').ariaLabel);
  const reach = (name: string | RegExp) => expect.poll(nameInFront).toMatch(name);
  async function check(name: string | RegExp) {
    await reach(name);
    // A screen may change while it is read, and a real fault is still there at the second look.
    const found = await violationsOn(page);
    expect.soft(found.length > 0 ? await violationsOn(page) : found, String(name)).toEqual([]);
  }
  const click = (name: string | RegExp) => front.getByRole('button', { name }).first().click();
  /** Opens a screen by its button, checks it, does `there`, and comes back with Esc. */
  async function visit(label: string | RegExp, name: string, there?: () => Promise<unknown>) {
    const from = await nameInFront();
    await click(label);
    await check(name);
    await there?.();
    await page.keyboard.press('Escape');
    await reach(from);
  }
  return { front, reach, check, click, visit };
}
