import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type TestContext, test, vi } from 'vitest';
import { acquireLock, type Lock } from '../../../electron/launch/lock.ts';
import type { PlayRequest } from '../../../electron/launch/play-options.ts';
import { freshFolders } from '../../e2e/support/folders.ts';

vi.mock('node:timers/promises', async (original) => {
  const real = await original<typeof import('node:timers/promises')>();
  return { ...real, setTimeout: vi.fn(real.setTimeout) };
});

async function contend(context: TestContext, folder: string, request: PlayRequest = {}) {
  const lock = await acquireLock(folder, request);
  if ('answer' in lock) return lock;
  lock.onLaunch((theirs) => JSON.stringify(theirs));
  context.onTestFinished(lock.release);
  return lock;
}

test('a second launch hands its request to the owner', async (context) => {
  const { userData } = freshFolders(context);
  const request = { file: '/päcks/a #1\n.xml', level: 3 };
  await contend(context, userData);
  expect(await contend(context, userData, request)).toEqual({ answer: JSON.stringify(request) });
});

test('of twelve launches at once, exactly one becomes the owner', async (context) => {
  const { userData } = freshFolders(context);
  const results = await Promise.all(Array.from({ length: 12 }, () => contend(context, userData)));
  expect(results.filter((result) => 'release' in result)).toHaveLength(1);
});

test('the lock follows the folder, however it is named and however deep it lies', async (context) => {
  const { root, assets } = freshFolders(context);
  const deep = 'd'.repeat(120);
  symlinkSync(assets, join(root, 'link'), 'junction');
  await contend(context, join(root, 'link', deep));
  mkdirSync(join(assets, deep));
  expect(await contend(context, join(assets, deep))).toHaveProperty('answer');
  expect(await contend(context, join(assets, `${deep}2`))).toHaveProperty('release');
});

test('a launch during a quit waits, and then takes over', async (context) => {
  const { userData } = freshFolders(context);
  const first = (await contend(context, userData)) as Lock;
  first.refuseLaunches();
  // Only a launch that has been turned away sleeps.
  vi.mocked(sleep).mockClear();
  const settled = vi.fn();
  const second = contend(context, userData).finally(settled);
  await expect.poll(() => vi.mocked(sleep).mock.calls.length).toBeGreaterThanOrEqual(2);
  expect(settled).not.toHaveBeenCalled();
  first.release();
  expect(await second).toHaveProperty('release');
});
