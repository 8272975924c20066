import { parseCLI, type Reporter, startVitest } from 'vitest/node';
import { bundleIfStale } from './support/bundle.ts';
import { findProgram, startVirtualDisplay } from './support/virtual-display.ts';

/** Names every skipped test, and under CI counts a skip as a failure. */
const skipReporter: Reporter = {
  onTestRunEnd(modules): void {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    // Tests that a name filter left out were not asked for.
    const named = skipped.filter((test) => !options.testNamePattern || test.options.mode === 'run');
    for (const test of named) {
      const result = test.result();
      const reason = (result.state === 'skipped' && result.note) || 'no reason given';
      console.log(`Skipped: ${test.module.relativeModuleId} > ${test.fullName} (${reason})`);
    }
    if (named.length > 0 && process.env.CI && !process.env.HEARTBREAKER_ALLOW_SKIPS) process.exitCode = 1;
  },
};

const { filter, options } = parseCLI(['vitest', 'run', ...process.argv.slice(2)]);
await bundleIfStale();

const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const display = headless && findProgram('Xvfb') ? await startVirtualDisplay() : undefined;
if (display) process.env.DISPLAY = display.name;

const { reporter = ['default'], ...rest } = options as typeof options & { reporter?: string[] };
const vitest = await startVitest('test', filter, { ...rest, reporters: [...reporter, skipReporter] });
await vitest.close();
display?.stop();
