import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { addHintCommand } from '../../../electron/cli/hint-command.ts';

const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-hint-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const pack = join(folder, 'pack.xml');
const rows = ['.%%@', '*..$', '%%%.', '%%% .!', '%%%%%%'].map((row) => `<row data="${row.padEnd(20, '%')}"/>`);
writeFileSync(
  pack,
  `<level Name="Shaft" Hint="Mind your head." Solution="R.........RRDDRR">${rows.join('')}</level><level><row data="*.$.!"/><row data="%%%%%"/></level>`,
);

async function hint(moves, ...args) {
  const out = vi.spyOn(process.stdout, 'write').mockReturnValue(true).mockClear();
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addHintCommand(program);
  await program.parseAsync(['hint', pack, '--level', '1', '--moves', moves, ...args], { from: 'user' });
  return out.mock.calls.join('');
}

test('--json gives the status, and the moves from there to the win or null', async () => {
  const ask = async (...args) => JSON.parse(await hint(...args, '--json'));
  expect(await ask('')).toEqual({ status: 'solved', moves: 'RRRDDRR' });
  expect(await ask('U')).toEqual({ status: 'solved', moves: 'DRRRDDRR' });
  expect(await ask('RRRDDRR')).toEqual({ status: 'solved', moves: '' });
  expect(await ask('RRRD...')).toEqual({ status: 'unwinnable', moves: null });
});

test('the readable form gives the three steps', async () => {
  expect((await hint('U')).split('\n')).toEqual([
    'The author says: Mind your head.',
    'Go for this heart: column 4, row 2.',
    'Down, right 3. Hurry: down 2, right 2.',
    'To the win, in 8 moves: DRRRDDRR',
    '',
  ]);
  expect(await hint('RRRD...')).toBe('There is no win from here: the hero is lost.\n');
});

test('running out of time is not called a loss', async () => {
  const unsolved = ['--level', '2', '--seconds', '0.000001'];
  expect(JSON.parse(await hint('', ...unsolved, '--json'))).toEqual({ status: 'unknown', moves: null });
});

test('wrong moves are refused', async () => {
  await expect(hint('RX')).rejects.toThrow('Move 2 is not one of');
});
