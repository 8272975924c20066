// A sound server of the test's own, which records what really leaves the game.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext } from 'vitest';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';
import { freshFolders } from './folders.ts';

const RATE = 48_000;
/** Two channels. */
const SAMPLES_PER_SECOND = 2 * RATE;

export async function startSpeakers(context: TestContext) {
  for (const program of ['pulseaudio', 'parec', 'ffmpeg']) need(context, findProgram(program), program);
  const { root } = freshFolders(context);
  const socket = join(root, 'socket');
  const ownEnv = { PATH: process.env.PATH, HOME: root, XDG_RUNTIME_DIR: root };
  function start(program: string, args: string[]) {
    const child = spawn(program, args, { env: ownEnv, stdio: ['ignore', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    context.onTestFinished(async () => {
      child.kill();
      await exited;
    });
    return child;
  }

  start('pulseaudio', [
    ...['-n', '--exit-idle-time=-1', '--use-pid-file=no'],
    ...['-L', `module-null-sink rate=${RATE} format=float32le norewinds=1`],
    ...['-L', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`],
  ]);
  await expect.poll(() => existsSync(socket)).toBe(true);
  const chunks: Buffer[] = [];
  let bytes = 0;
  const format = ['--format=float32le', `--rate=${RATE}`, '--channels=2', '--latency-msec=50'];
  start('parec', ['-s', `unix:${socket}`, '-d', 'null.monitor', ...format]).stdout.on('data', (chunk) => {
    chunks.push(chunk);
    bytes += chunk.length;
  });
  /** The seconds recorded so far. */
  const now = () => bytes / Float32Array.BYTES_PER_ELEMENT / SAMPLES_PER_SECOND;
  await expect.poll(now).toBeGreaterThan(0);

  return {
    /** For the game. */
    env: { PULSE_SERVER: `unix:${socket}` },
    now,
    /** Waits until the recording has reached `to`. */
    async heard(from: number, to: number) {
      await expect.poll(now).toBeGreaterThan(to);
      const { buffer } = new Uint8Array(Buffer.concat(chunks));
      const [first, length] = [from, to - from].map((seconds) => 2 * Math.round(seconds * RATE));
      return new Float32Array(buffer, 0, Math.floor(now() * SAMPLES_PER_SECOND)).slice(first, first + length);
    },
  };
}

/** In LUFS, by FFmpeg. */
export function loudnessOf(sound: Float32Array) {
  const args = [
    '-f',
    'f32le',
    '-ar',
    `${RATE}`,
    '-ac',
    '2',
    '-i',
    '-',
    '-af',
    'ebur128=framelog=verbose',
    '-f',
    'null',
    '-',
  ];
  const { stderr } = spawnSync('ffmpeg', args, { input: new Uint8Array(sound.buffer), encoding: 'utf8' });
  return Number([...stderr.matchAll(/ I: +(\S+) LUFS/g)].at(-1)[1]);
}

/** The peak of each stretch of so many seconds, in dBFS. */
export function peaksOf(sound: Float32Array, seconds: number) {
  const size = Math.round(seconds * SAMPLES_PER_SECOND);
  return Array.from({ length: Math.floor(sound.length / size) }, (_, index) => {
    const stretch = sound.subarray(index * size, (index + 1) * size);
    return 20 * Math.log10(stretch.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
  });
}
