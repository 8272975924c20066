import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Long, because a poll that succeeds returns at once and a loaded machine must not fail one. */
const expect = { poll: { timeout: 20_000 } };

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
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/support/build-first.ts',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // A real window on a shared machine can stall. The run's summary names each journey that needed this.
          retry: 1,
          expect,
        },
      },
    ],
  },
});
