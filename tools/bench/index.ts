// `npm run bench -- [PART...]`. docs/performance.md has the methods and the figures.

import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { bundlePart, ROOT } from '../support/bundle.ts';
import { machineTicks } from '../support/process-tree.ts';
import { findProgram } from '../support/virtual-display.ts';
import { benchCollection } from './collection.ts';
import { benchEditor } from './editor.ts';
import { benchLatency, benchTaps } from './keys.ts';
import { benchLaunch, benchLongTrack, benchSize } from './launch.ts';
import { benchColours, benchFrames, benchIdle, benchScrolling } from './play.ts';
import { Rig } from './rig.ts';

const APP_PARTS: Record<string, (rig: Rig) => Promise<void> | void> = {
  size: benchSize,
  launch: benchLaunch,
  collection: (rig) => benchCollection(rig, 1),
  'collection-x10': (rig) => benchCollection(rig, 10),
  'long-track': benchLongTrack,
  frames: benchFrames,
  scrolling: benchScrolling,
  colours: benchColours,
  latency: benchLatency,
  taps: benchTaps,
  idle: benchIdle,
  editor: benchEditor,
};
const SOLVER_PARTS = [
  'saves',
  'ticks',
  'caves',
  'hints',
  'delve-ticks',
  'delve-solver',
  'delve-hints',
  'bubbles',
  'bubbles-long',
  'puzzles',
];
const ALL_PARTS = [...Object.keys(APP_PARTS), ...SOLVER_PARTS];

function node(...args: string[]): void {
  execFileSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
}

/** A virtual machine can be idle and still not have its cores to itself. */
function reportStolenSince(before: ReturnType<typeof machineTicks>): void {
  const now = machineTicks();
  const [worked, stolen] = [now.worked - before.worked, now.stolen - before.stolen];
  if (stolen > 0)
    console.log(`       The host withheld ${Math.round((100 * stolen) / (worked + stolen))}% of the CPU time wanted.`);
}

async function benchApp(parts: string[]): Promise<void> {
  const missing = ['Xvfb', 'openbox', 'xdotool', 'ffmpeg'].filter((program) => !findProgram(program));
  if (process.platform !== 'linux' || missing.length > 0) {
    console.log(`Skipped ${parts.join(', ')}: these need Linux with Xvfb, openbox, xdotool and FFmpeg.`);
    return;
  }
  node('tools/run.js', 'package', '--dir');
  const rig = await Rig.start();
  try {
    for (const part of parts) {
      const before = machineTicks();
      await APP_PARTS[part](rig);
      reportStolenSince(before);
    }
  } finally {
    rig.stop();
  }
}

async function benchSolvers(parts: string[]): Promise<void> {
  const outDir = join(ROOT, 'node_modules', '.cache', 'bench');
  await bundlePart('bench', { build: { outDir } });
  for (const part of parts) node(join(outDir, 'solvers.cjs'), part);
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : ALL_PARTS;
const unknown = asked.find((part) => !ALL_PARTS.includes(part));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${ALL_PARTS.join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.versions.node}`);
const appParts = asked.filter((part) => part in APP_PARTS);
if (appParts.length > 0) await benchApp(appParts);
if (appParts.length < asked.length) await benchSolvers(asked.filter((part) => SOLVER_PARTS.includes(part)));
