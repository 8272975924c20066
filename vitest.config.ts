import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { findChromium } from './tools/support/chromium.ts';

/** Long, because a poll that succeeds returns at once and a loaded machine must not fail one. */
const expect = { poll: { timeout: 20_000 } };

const journeys = {
  globalSetup: 'tests/e2e/support/build-first.ts',
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect,
};

/** Long journeys that are about the page alone. They run once, in Chromium if there is one, to keep the whole run short. */
const PAGE_ONLY =
  'tests/e2e/{accessibility,cave-menus,delve-editor,gamepads,journey,looks,marks,pointer,results}.test.ts';

export default defineConfig({
  test: {
    // Journeys mostly wait, so even two cores carry two of them.
    maxWorkers: Math.max(2, Math.min(4, availableParallelism() - 1)),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**'],
          globalSetup: 'tests/support/built-in-first.ts',
          testTimeout: 60_000,
          expect,
        },
      },
      // The game's other journeys run once in each host.
      {
        test: {
          ...journeys,
          name: 'electron',
          include: ['tests/e2e/*.test.ts'],
          exclude: findChromium() ? [PAGE_ONLY] : [],
          provide: { host: 'electron' },
        },
      },
      { test: { ...journeys, name: 'chromium', include: ['tests/e2e/*.test.ts'], provide: { host: 'browser' } } },
      // These are about the hosts themselves, and name the one that they mean.
      { test: { ...journeys, name: 'hosts', include: ['tests/e2e/host/*.test.ts'], provide: { host: 'electron' } } },
    ],
  },
});
