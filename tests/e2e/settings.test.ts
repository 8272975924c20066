import { expect, test } from 'vitest';
import { caveOn, FLOOR, PAIR_OF_LEVELS as files, packXml } from './support/caves.ts';
import { launch } from './support/launch.ts';

test('settings are worked by keyboard, catch a key conflict, and are there at the next launch', async (context) => {
  const before = await launch(context, { files });
  const cave = caveOn(before.page);
  const press = async (...keys) => {
    for (const key of keys) await before.page.keyboard.press(key);
  };
  await cave.button('Settings').click();
  await press('ArrowDown', 'ArrowLeft', 'ArrowLeft', 'F7');
  await before.page.getByRole('slider', { name: 'Cave speed' }).fill('2');
  await before.page.getByRole('radio', { name: 'Cell by cell' }).click();
  await cave.button('Change keys').click();
  await cave.button('Right, key 2').click();
  await press('p');
  await before.page.getByRole('dialog', { name: 'P is in use' }).waitFor();
  await cave.button('Use it here').click();
  await cave.button('Hint, key 2').click();
  await press('F10');
  await before.page.getByText('F10 is the only key for Quit.').waitFor();
  await expect
    .poll(() => before.readSaved('settings'))
    .toMatchObject({
      format: 1,
      musicVolume: 0.5,
      effectsOn: false,
      speed: 2,
      glide: false,
      keys: { right: ['ArrowRight', 'KeyP'], pause: ['KeyD'] },
    });
  await before.close();

  const { page } = await launch(context, { folders: before.folders, args: ['--level', '1'] });
  const again = caveOn(page);
  await again.ready();
  await again.walk('R', () => page.keyboard.press('p'));
  expect(await page.locator('.cave footer').textContent()).toContain('DMenu');
  await page.keyboard.press('d');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
});

test('blocks glide unless the player turns it off, and reduced motion follows the system', async (context) => {
  const { page } = await launch(context, { files, args: ['--level', '1'] });
  const cave = caveOn(page);
  await cave.ready();
  await cave.takeTheClock();
  const picturesInATick = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => {
      const pictures = new Set();
      window.nextFrame();
      for (let frame = 0; frame < 7; frame++) {
        pictures.add(document.querySelector('.stage').toDataURL());
        window.nextFrame(1000 / 60);
      }
      return pictures.size;
    });
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('html.reduced-motion').waitFor({ state: 'attached' });
  await cave.frame();
  expect(await picturesInATick('Shift')).toBe(1);
  expect(await picturesInATick('ArrowRight')).toBe(7);

  await page.keyboard.press('p');
  await cave.button('Settings').click();
  await page.getByRole('radio', { name: 'Cell by cell' }).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  expect(await picturesInATick('ArrowRight')).toBe(1);
  expect(await cave.row(0)).toBe('  *..$.!');
});

test('whatever Esc and Enter are bound to, they still work the menus', async (context) => {
  const keys = { pause: ['Escape'], giveUp: ['KeyP'], manual: ['Enter'] };
  const spare = packXml('Spare', { Solution: 'RRRRR', rows: ['*.!', FLOOR] });
  const { page } = await launch(context, {
    files: { 'levels/spare.xml': spare },
    saved: { 'settings.json': JSON.stringify({ format: 1, keys }) },
  });
  const cave = caveOn(page);
  await cave.button('Play Caves').waitFor();
  await page.keyboard.press('Enter');
  await cave.ready();
  await cave.more('Escape');
  await cave.button('Watch the solution').click();
  await cave.button('Watch').click();
  await expect.poll(cave.outcome).toBe('won');
  await page.keyboard.press('Escape');
  await cave.button('Watch the solution').click();
  await expect.poll(cave.outcome).toBe('won');
  // The solution's spare moves must not hand over a cave that is already won.
  await cave.button('Take over').click();
  await expect.poll(() => cave.row(0)).toBe(' *!');
});
