import { mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test } from 'vitest';
import { startServices } from '../../../electron/services/services.ts';
import { Saves } from '../../../renderer/state/saves.ts';
import type { Host } from '../../../shared/contract.ts';
import { createEventQueue } from '../../../shared/host-events.ts';
import { freshFolders } from '../../e2e/support/folders.ts';
import { win } from '../../electron/saves/wins.ts';

function connect(context: TestContext, folders = freshFolders(context)) {
  const { on, emit } = createEventQueue();
  const transport = { host: 'browser' as const, emit, async openPath() {}, toggleFullScreen() {}, quit() {} };
  const services = startServices({ ...folders, request: {}, browser: true, switches: [] }, false, transport);
  context.onTestFinished(services.close);
  const host = { on, call: services.call } as Host;
  return { host, openPage: async () => new Saves(host, (await host.call('start', null)).saved, () => {}) };
}

const winsIn = (saves: Saves) => Object.values(saves.get('progress').value.levels).flatMap(({ wins }) => wins);

test('a file that was unreadable at launch reaches the page, under what was changed meanwhile', async (context) => {
  const folders = freshFolders(context);
  const path = join(folders.userData, 'settings.json');
  mkdirSync(path, { recursive: true });
  const page = await connect(context, folders).openPage();
  page.change('settings', { keys: { pause: ['KeyO'] } });
  rmdirSync(path);
  writeFileSync(path, JSON.stringify({ format: 1, speed: 2, keys: { hint: ['KeyJ'] } }));
  await expect
    .poll(() => page.get('settings').value)
    .toMatchObject({ speed: 2, keys: { hint: ['KeyJ'], pause: ['KeyO'] } });
});

test('a page gets what the one before it saved as it went, and keeps its own changes, once each', async (context) => {
  const { host, openPage } = connect(context);
  const page = await openPage();
  for (let number = 0; number < 20; number++) {
    const parting = { document: 'progress' as const, change: win(`old ${number}`), stamp: { page: 'old', number } };
    await host.call('saveAll', [parting]);
    // Lets some changes fall while a reading is under way.
    for (let turns = number % 4; turns > 0; turns--) await null;
    page.change('progress', win(`new ${number}`));
  }
  await expect.poll(() => winsIn(page)).toHaveLength(40);
  expect(winsIn(page)).toEqual(winsIn(await openPage()));
});

test('a change that a closing page sends again counts once', async (context) => {
  const { host, openPage } = connect(context);
  const [first, second] = [1, 2].map((number) => ({
    document: 'progress' as const,
    change: win(String(number)),
    stamp: { page: 'old', number },
  }));
  await host.call('save', first);
  expect(await host.call('saveAll', [first, second])).toEqual([true, true]);
  expect(winsIn(await openPage())).toHaveLength(2);
});
