import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { caveOn, PAIR_OF_LEVELS as files } from './support/caves.ts';
import { type Grip, plugIn } from './support/gamepad.ts';
import { launch } from './support/launch.ts';

const HAT_AT_REST = 9 / 7;
/** A stick, a pedal and a hat. */
const OLD_PAD = { id: 'Old Pad (Vendor: 0079 Product: 0006)', mapping: '', axes: [0, 0, 1, HAT_AT_REST] } as const;
const HAT = { up: { axes: { 3: -1 } }, right: { axes: { 3: -3 / 7 } }, down: { axes: { 3: 1 / 7 } } };
const PEDAL = { axes: { 2: -1 } };
const [CHOOSE, BACK] = [{ buttons: [2] }, { buttons: [0] }];

/** The game and the dialog take turns to poll, and both must see it. */
const slowly = (grip: Grip) => [{}, {}, {}, grip, grip, grip, {}];

/** Lets the real requests through, and tells of each whether it is still held. */
async function watchWakeLocks(page: Page) {
  const locks = await page.evaluateHandle(() => {
    const granted = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => granted[granted.push(await request(type)) - 1];
    return granted;
  });
  return () => locks.evaluate((granted) => granted.map((lock) => !lock.released));
}

test('a standard pad works all, keeps the display awake, and pedals are ignored: %s', async (context) => {
  const { page } = await launch(context, { files });
  const cave = caveOn(page);
  await cave.button('Play Caves').waitFor();
  const locksHeld = await watchWakeLocks(page);
  const pedals = await plugIn(page, { id: 'Pedals', mapping: '', axes: [1, -1] });
  const pad = await plugIn(page);
  await pedals.hold({ buttons: [0] }, { axes: { 1: 1 } }, {});
  expect([await cave.focused(), await locksHeld()]).toEqual([expect.stringContaining('Play Caves'), []]);

  await pad.tap('Down');
  expect(await cave.focused()).toBe('Levels');
  await expect.poll(locksHeld).toEqual([true]);
  await pad.tap('A', 'Right');
  expect(await cave.focused()).toBe('2. Second, not solved');
  await pad.tap('A');
  await expect.poll(cave.name).toBe('Second');
  await pad.tap('RB');
  await expect.poll(() => cave.row(0)).toBe('*....$.!');
  await cave.walk('R', () => pad.tap('Right'));
  await cave.walk('R', () => pad.hold({ axes: { 0: 1 } }, {}));
  await pad.tap('Start');
  expect(await cave.focused()).toBe('Resume');
  await pad.tap('B');
  await expect.poll(cave.banner).toBe('');

  await pad.unplug();
  await expect.poll(cave.banner).toContain('Paused');
  await expect.poll(locksHeld).toEqual([false]);
  // Left alone, the pedals still steer nothing.
  await pedals.hold({ axes: { 0: -1 } }, {}, {});
  expect([await cave.row(0), await cave.banner()]).toEqual(['  *..$.!', expect.stringContaining('Paused')]);
});

test('an unknown pad is set up with nothing but itself, and is known at the next launch', async (context) => {
  const before = await launch(context, { files });
  const dialog = before.page.getByRole('dialog', { name: 'Set up this gamepad' });
  const prompt = () => dialog.getByRole('status').textContent();
  await caveOn(before.page).button('Play Caves').waitFor();
  const pad = await plugIn(before.page, OLD_PAD);
  const teach = async (grip: Grip, next: string) => {
    await pad.hold(...slowly(grip));
    await expect.poll(prompt).toContain(next);
  };
  await pad.hold({ buttons: [5] }, {});
  await expect.poll(prompt).toContain('for: Up');
  await teach(HAT.up, 'for: Down');
  await teach(HAT.up, 'That is Up already');
  await teach(HAT.down, 'for: Left');
  await teach({ axes: { 3: 5 / 7 } }, 'for: Right');
  await teach(HAT.right, 'for: Choose');
  await teach(CHOOSE, 'for: Back');
  await teach(BACK, 'for: Pause menu');
  await teach(PEDAL, 'for: Rewind');
  await teach(CHOOSE, 'for: Hint');
  await teach(BACK, 'That is all');
  await pad.hold(...slowly(CHOOSE));
  await dialog.waitFor({ state: 'detached' });
  const binding = {
    PadUp: ['hat 3 up'],
    PadDown: ['hat 3 down'],
    PadLeft: ['hat 3 left'],
    PadRight: ['hat 3 right'],
    PadA: ['button 2'],
    PadB: ['button 0'],
    PadStart: ['axis 2 -'],
  };
  await expect.poll(() => before.readSaved('settings').pads).toEqual({ [OLD_PAD.id]: binding });
  await before.close();

  const { page, readSaved } = await launch(context, { folders: before.folders });
  const cave = caveOn(page);
  await cave.button('Play Caves').waitFor();
  const again = await plugIn(page, OLD_PAD);
  await again.hold(CHOOSE, {});
  await cave.ready();
  await cave.walk('R', () => again.hold(HAT.right, {}));

  // A device that only poses as a pad interrupts once.
  const mouse = await plugIn(page, { id: 'Mouse', mapping: '' });
  await mouse.hold({ buttons: [0] }, {});
  await cave.button('Ignore this device').click();
  await expect.poll(() => readSaved('settings').pads).toEqual({ [OLD_PAD.id]: binding, Mouse: {} });
  await mouse.hold({ buttons: [0] }, {});
  await again.hold(PEDAL, {});
  await cave.button('Settings').click();
  await cave.button('Change keys').click();
  await cave.button('Set up a gamepad').click();
  await cave.button('Old Pad').click();
  // Its old B must not close the dialog, but unplugging does, and what was known stays.
  await page.getByText('what you want for: Up').waitFor();
  await again.hold(...slowly(BACK));
  await page.getByText('what you want for: Down').waitFor();
  await again.unplug();
  await page.getByRole('dialog', { name: 'Set up this gamepad' }).waitFor({ state: 'detached' });
  expect(readSaved('settings').pads[OLD_PAD.id]).toEqual(binding);
});
