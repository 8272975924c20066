import type { ChildProcess } from 'node:child_process';
import { cpSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { obtainElectron } from '../../electron/launch/electron-binary.ts';
import { FOLDER_NAMES } from '../../shared/library.ts';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { cpuSecondsOf, megabytesOf } from '../support/process-tree.ts';
import { toneMp3 } from '../support/sample-media.ts';
import { median } from '../support/statistics.ts';

import { report } from './report.ts';
import { end, type Files, MUSIC_OFF, PACKAGE, packOf, type Rig, until, WINDOW } from './rig.ts';

const RUNS = 10;
/** With ten, the ratio to an empty window strays by a tenth from one benchmark to the next. */
const RUNS_AGAINST_EMPTY = 30;
const SETTLE_MS = 2000;
const BRICKS = ['*.$.!'.padEnd(20, '.'), ...Array<string>(11).fill('#'.repeat(20))];
const BRICK_LEVEL = { 'levels/00-bench.xml': packOf(BRICKS) };

/** An empty window whose page is the colour of brick, so that both are timed to the same sign on the screen. */
const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.js" }',
  'index.html': '<body bgcolor="#b06a4a">',
  'main.js': `const { app, BrowserWindow, Menu } = require('electron');
    app.setPath('userData', __dirname + '/data');
    Menu.setApplicationMenu(null);
    app.whenReady().then(() =>
      new BrowserWindow({ ...${JSON.stringify(WINDOW)}, useContentSize: true, backgroundColor: '#120f1c',
        webPreferences: { spellcheck: false } }).loadFile('index.html'));`,
};

interface Launch {
  milliseconds: number;
  megabytes: number;
  cpuSeconds: number;
}

interface Launches extends Launch {
  first: number;
  /** The time of each run after the first. */
  each: number[];
}

/** At this spot the level has bricks and the title screen has red bubbles. The window and the scenery are not red. */
function showsRed(rig: Rig): boolean {
  const pixels = rig.pixels(WINDOW.x + 545, WINDOW.y + 275, 40);
  return pixels.some((red, at) => at % 4 === 2 && red > Math.max(pixels[at - 1], pixels[at - 2]) + 25);
}

async function measure(rig: Rig, start: () => ChildProcess, settleMs: number): Promise<Launch> {
  await until(() => !showsRed(rig), 'the last window to close');
  const began = performance.now();
  const child = start();
  try {
    await until(() => showsRed(rig), 'the first frame');
    const milliseconds = performance.now() - began;
    await sleep(settleMs);
    return { milliseconds, megabytes: megabytesOf(child.pid as number), cpuSeconds: cpuSecondsOf(child.pid as number) };
  } finally {
    await end(child);
    await sleep(300);
  }
}

/** Medians of interleaved runs. A first run of each, which fills its folders and caches, is given apart. */
export async function compare(
  rig: Rig,
  starts: (() => ChildProcess)[],
  runs = RUNS,
  settleMs = SETTLE_MS,
): Promise<Launches[]> {
  const results: Launch[][] = starts.map(() => []);
  for (let run = 0; run <= runs; run++) {
    for (const [index, start] of starts.entries()) results[index].push(await measure(rig, start, settleMs));
  }
  return results.map(([first, ...rest]) => ({
    first: first.milliseconds,
    each: rest.map(({ milliseconds }) => milliseconds),
    milliseconds: median(rest.map(({ milliseconds }) => milliseconds)),
    megabytes: median(rest.map(({ megabytes }) => megabytes)),
    cpuSeconds: median(rest.map(({ cpuSeconds }) => cpuSeconds)),
  }));
}

/** Launches straight into the level of bricks. */
function gameWith(rig: Rig, files: Files): () => ChildProcess {
  const folder = rig.makeFolder({ ...BRICK_LEVEL, ...files });
  return () => rig.spawnGame(folder, ['--level', '1']);
}

function largeLibrary(): Files {
  const random = createRandom(1);
  const row = (): string => Array.from({ length: 20 }, () => ' .@$#'[nextBelow(random, 5)]).join('');
  const boards = Array.from({ length: 1000 }, () => [BRICKS[0], ...Array.from({ length: 11 }, row)]);
  const track = toneMp3(4);
  const tracks = Array.from({ length: 1000 }, (_, index) => [`sounds/album ${index % 80}/${index}.mp3`, track]);
  return { 'levels/many.xml': packOf(...boards), ...Object.fromEntries(tracks) };
}

/** Compares each run with its neighbour, since the machine's speed drifts. */
export function ratio(a: Launches, b: Launches): number {
  return median(a.each.map((milliseconds, run) => milliseconds / b.each[run]));
}

export function times(a: Launches, b: Launches): string {
  return `${a.milliseconds.toFixed(0)} / ${b.milliseconds.toFixed(0)} ms; first runs ${a.first.toFixed(0)} / ${b.first.toFixed(0)} ms`;
}

/** A new copy, as the package is. An older copy of the same files can use 30 MB more memory, which would flatter the game. */
async function freshElectron(rig: Rig): Promise<string> {
  const [electron, folder] = [await obtainElectron(), rig.makeFolder({})];
  cpSync(dirname(electron), folder, { recursive: true });
  return join(folder, basename(electron));
}

export async function benchLaunch(rig: Rig): Promise<void> {
  const [electron, emptyApp] = [await freshElectron(rig), rig.makeFolder(EMPTY_APP)];
  const startEmpty = (): ChildProcess => rig.spawn(electron, [emptyApp]);
  const home = rig.makeFolder({});
  const startTitle = (): ChildProcess => rig.spawnGame(home, []);
  const [empty, title, game] = await compare(rig, [startEmpty, startTitle, gameWith(rig, {})], RUNS_AGAINST_EMPTY);
  const [plain, silent, large] = await compare(
    rig,
    [{}, MUSIC_OFF, largeLibrary()].map((files) => gameWith(rig, files)),
  );
  report('the title screen, against an empty window', ratio(title, empty), 'x', { atMost: 1.4 }, times(title, empty));
  report('--level 1, against an empty window', ratio(game, empty), 'x', { atMost: 1.7 }, times(game, empty));
  for (const [name, { megabytes }] of Object.entries({ 'music off': silent, 'the soundtrack': game })) {
    report(
      `memory with ${name}, against an empty window`,
      megabytes / empty.megabytes,
      'x',
      { atMost: 1.4 },
      `${megabytes.toFixed(0)} / ${empty.megabytes.toFixed(0)} MB`,
    );
  }
  report('launch with 1,000 tracks and 1,000 levels', ratio(large, plain), 'x', { atMost: 1.1 }, times(large, plain));
}

export async function benchLongTrack(rig: Rig): Promise<void> {
  const minute = toneMp3(60);
  const games: Files[] = [
    MUSIC_OFF,
    { 'sounds/minute.mp3': minute },
    { 'sounds/hour.mp3': Buffer.concat(Array(60).fill(minute)) },
  ];
  const [silent, short, long] = await compare(
    rig,
    games.map((files) => gameWith(rig, files)),
    3,
    5000,
  );
  report(
    'an hour-long MP3, against no music',
    long.megabytes - silent.megabytes,
    ' MB',
    { atMost: 30 },
    `a one-minute MP3 adds ${(short.megabytes - silent.megabytes).toFixed(1)} MB`,
  );
}

export function benchSize(): void {
  const sizeOf = (path: string): number =>
    statSync(path).isDirectory()
      ? readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0)
      : statSync(path).size;
  const bytes = ['resources', ...FOLDER_NAMES].reduce((sum, name) => sum + sizeOf(join(PACKAGE, name)), 0);
  report("the app's own files", bytes / 1e6, ' MB', { atMost: 25 });
}
