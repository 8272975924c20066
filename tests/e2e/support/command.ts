import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type TestContext, vi } from 'vitest';
import { CLI } from '../../../tools/support/bundle.ts';

export interface CommandOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** A packaged executable, in place of the built `heartbreaker` command. */
  executable?: string;
}

/** Starts the command, which opens no browser unless `env` names one, and stops it when the test ends. */
export function startCommand(context: TestContext, args: string[], { cwd, env, executable }: CommandOptions = {}) {
  const child = spawn(executable ?? process.execPath, executable ? args : [CLI, ...args], {
    cwd,
    env: { ...process.env, BROWSER: 'none', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const status = once(child, 'close').then(([code]) => code as number | null);
  async function stop() {
    child.kill();
    await status;
  }
  context.onTestFinished(stop);

  function printedUrl() {
    const url = /http:\/\/127\.0\.0\.1:\d+\/\w+\//.exec(output)?.[0];
    if (!url) throw new Error(`The browser host printed no address: ${output}`);
    return url;
  }
  return { child, status, stop, output: () => output, url: () => vi.waitFor(printedUrl, { timeout: 60_000 }) };
}
