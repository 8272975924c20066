import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { openSaves } from '../../electron/saves/saves.ts';
import type { Win } from '../../shared/saves/progress.ts';
import { median } from '../support/statistics.ts';
import { report } from './report.ts';

const ROUNDS = 41;
const WINS_A_LEVEL = 10;
const WIN: Win = {
  moves: 'RRD.LU'.repeat(50),
  rules: 'dash',
  rulesVersion: 1,
  rewound: false,
  hinted: false,
  date: '2026-01-31T18:04:11.000Z',
};

const keyOf = (level: number): string => level.toString(16).padStart(16, '0');

/** How long a change of level, and a win, keep the host's main thread busy: with 10,000 wins stored, and with ten. */
export async function benchSaves(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'heartbreaker-bench-'));
  const histories = await Promise.all(
    [10_000, 10].map(async (wins) => {
      const folder = mkdtempSync(join(root, 'saves-'));
      const level = { name: 'Level', wins: Array(WINS_A_LEVEL).fill(WIN) };
      const levels = Object.fromEntries(Array.from({ length: wins / WINS_A_LEVEL }, (_, at) => [keyOf(at), level]));
      writeFileSync(join(folder, 'progress.json'), JSON.stringify({ format: 1, levels }, null, 2));
      return { saves: await openSaves(folder), moving: [] as number[], winning: [] as number[] };
    }),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const { saves, winning } of histories) {
      winning.push(
        await busyTime(() => saves.save('progress', { type: 'win', key: keyOf(0), name: 'Level', win: WIN })),
      );
    }
  }
  for (let number = 0; number < ROUNDS; number++) {
    for (const { saves, moving } of histories) {
      moving.push(await busyTime(() => saves.save('bookmark', { key: keyOf(0), pack: 'pack.xml', number })));
    }
  }
  rmSync(root, { recursive: true });
  const [long, short] = histories.map(({ moving, winning }) => ({ move: median(moving), win: median(winning) }));
  const detail = `${long.move.toFixed(2)} / ${short.move.toFixed(2)} ms`;
  report('a change of level with 10,000 wins, against ten', long.move / short.move, 'x', { atMost: 1.25 }, detail);
  console.log(`       a win: ${long.win.toFixed(2)} / ${short.win.toFixed(2)} ms`);
}

async function busyTime(save: () => Promise<boolean>): Promise<number> {
  const before = performance.eventLoopUtilization();
  if (!(await save())) throw new Error('A change was not saved.');
  return performance.eventLoopUtilization(before).active;
}
