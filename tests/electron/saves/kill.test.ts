import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { acquireLock, type Lock } from '../../../electron/launch/lock.ts';
import { openSaves } from '../../../electron/saves/saves.ts';
import { createRandom, nextBelow } from '../../../shared/random.ts';
import { freshFolders } from '../../e2e/support/folders.ts';
import { marksIn } from './wins.ts';

const LANES = 4;
const KILLS_A_LANE = 50;

/** Gives the marks that the writer had acknowledged when it died. */
async function killWriter(script: string, folder: string, round: number, delay: number) {
  const writer = spawn(process.execPath, [script, folder, String(round)], { stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  writer.stdout.once('data', () => setTimeout(() => writer.kill('SIGKILL'), delay));
  writer.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await once(writer, 'close');
  expect(writer.killed).toBe(true);
  return output.split('\n').slice(0, -1);
}

test('a writer killed at 200 random moments loses nothing it acknowledged', { timeout: 240_000 }, async (context) => {
  const { root } = freshFolders(context);
  // Bundled once, because compiling at each start would take most of the time.
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL('endless-writer.ts', import.meta.url)),
      outDir: root,
      rolldownOptions: { output: { entryFileNames: 'writer.mjs' } },
    },
  });

  async function runLane(lane: number) {
    const folder = join(root, `lane-${lane}`);
    const random = createRandom(lane);
    const acknowledged: string[] = [];
    for (let round = 0; round < KILLS_A_LANE; round++) {
      acknowledged.push(...(await killWriter(join(root, 'writer.mjs'), folder, round, nextBelow(random, 16))));
      const saves = await openSaves(folder);
      expect(saves.problems()).toEqual([]);
      const found = new Set(marksIn(saves));
      expect(acknowledged.filter((mark) => !found.has(mark))).toEqual([]);
    }
    expect(acknowledged.length).toBeGreaterThanOrEqual(KILLS_A_LANE);
    ((await acquireLock(folder, {})) as Lock).release();
  }
  await Promise.all(Array.from({ length: LANES }, (_, lane) => runLane(lane)));
});
