import { basename } from 'node:path';
import { parseCLI, type Reporter, startVitest } from 'vitest/node';
import { bundleIfStale } from './support/bundle.ts';
import { summarise } from './support/skips.ts';
import { findProgram, startVirtualDisplay } from './support/virtual-display.ts';

/** Ends with the skipped tests by cause, and under CI counts a skip as a failure. */
const skipReporter: Reporter = {
  onTestRunEnd(modules): void {
    const skips = modules
      .flatMap((module) => [...module.children.allTests('skipped')])
      // Tests that a name filter left out were not asked for.
      .filter((test) => !options.testNamePattern || test.options.mode === 'run')
      .map((test) => {
        const result = test.result();
        const cause = (result.state === 'skipped' && result.note) || 'gives no reason';
        return { cause, file: basename(test.module.moduleId, '.test.ts') };
      });
    if (skips.length === 0) return;
    console.log(summarise(skips));
    if (process.env.CI && !process.env.HEARTBREAKER_ALLOW_SKIPS) process.exitCode = 1;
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
