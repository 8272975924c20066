import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { addSolveCommand } from '../../../electron/cli/solve-command.ts';
import { wins } from '../../../shared/caves/heartlight/play.ts';
import { board, levelFixture } from '../../support/levels.ts';

const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-solve-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const WINNABLE = board('*.$.!', '%%%%%');
const SHUT_IN = board('*.%!', '%%%%');
const pack = join(folder, 'pack.hl');
writeFileSync(pack, [WINNABLE, SHUT_IN].map((rows) => `{\n${rows.join('\n')}\n}\n`).join(''));

async function solve(...args) {
  const out = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const program = new Command().exitOverride();
  addSolveCommand(program);
  await program.parseAsync(['solve', ...args], { from: 'user' });
  return out.mock.calls.map(([line]) => line);
}

test('--json gives a line a level, with null where there is no win', async () => {
  const lines = (await solve(pack, '--json')).map((line) => JSON.parse(line));
  expect(lines).toEqual([
    { level: 1, moves: expect.any(String) },
    { level: 2, moves: null },
  ]);
  expect(wins({ rules: 'classic', rows: WINNABLE }, lines[0].moves)).toBe(true);
  expect(process.exitCode).toBeUndefined();
});

test('--level picks one level, and a proof is put in words', async () => {
  expect(await solve(pack, '--level', '2')).toEqual([
    expect.stringMatching(/^Level 2.*: cannot be won: a heart or the exit is out of reach\.\n$/),
  ]);
});

test('running out of time is not called a loss', async () => {
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => 5000 * time++);
  const file = join(folder, 'field.hl');
  // The stone can only be pushed up to the exit, but there are too many ways to dig to prove it.
  const rows = ['*.........@ !', ...Array(11).fill('..........')].map((row) => row.padEnd(20, '%'));
  writeFileSync(file, `{\n${rows.join('\n')}\n}\n`);
  expect(await solve(file, '--seconds', '2')).toEqual([expect.stringContaining('no win found in 2 seconds')]);
});

test('a level that cannot be played is named, and sets the exit status', async () => {
  const error = vi.spyOn(console, 'error').mockReturnValue();
  await solve(levelFixture('damaged.xml'), '--seconds', '0.01');
  expect(error).toHaveBeenCalledWith(expect.stringContaining('Level 2 "No hero"'));
  expect(process.exitCode).toBe(1);
});
