import type { Page } from 'playwright-core';

/** What the real clipboard holds. The page may not read it, so it is pasted where the game does not hear. */
export async function copiedText(page: Page) {
  await page.evaluate(() => {
    window.pasted = new Promise((resolve) => {
      const take = (event: ClipboardEvent) => {
        event.stopImmediatePropagation();
        resolve(event.clipboardData.getData('text/plain'));
      };
      addEventListener('paste', take, { capture: true, once: true });
    });
  });
  await page.keyboard.press('ControlOrMeta+v');
  return page.evaluate(() => window.pasted as Promise<string>);
}

export function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}
