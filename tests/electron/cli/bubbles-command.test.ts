import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { addBubblesCommand } from '../../../electron/cli/bubbles-command.ts';
import { after, gameOf } from '../../shared/bubbles/boards.ts';

const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-bubbles-'));
const file = join(folder, 'boards.txt');
const TWO_BOARDS = '# 1\n102\n102\n# 2\n0001100\n';

afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function run(content: string | Buffer, ...args: string[]) {
  writeFileSync(file, content);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addBubblesCommand(program);
  await program.parseAsync(['bubbles', file, ...args], { from: 'user' });
  return write.mock.calls.map(([text]) => String(text));
}

test.each([
  ['plain', TWO_BOARDS],
  ['with a BOM, CRLF and trailing spaces', `\ufeff${TWO_BOARDS.replaceAll('\n', '  \r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${TWO_BOARDS}`, 'utf16le')],
])('moves are played on the first board of a file saved %s', async (_, content) => {
  expect(await run(content, '--moves', '1,0', '--json')).toEqual([
    '{"score":2,"over":false,"moves":[[1,0]],"rows":[".12",".12"]}\n',
  ]);
});

test('an empty list of moves is played, not searched', async () => {
  const [line, ...more] = await run(TWO_BOARDS, '--moves', '', '--json');
  expect([JSON.parse(line), more]).toEqual([{ score: 0, over: false, moves: [], rows: ['102', '102'] }, []]);
});

test('without --json the result is for people', async () => {
  const text = (await run('000', '--style', 'samegame', '--moves', '0,0')).join('');
  expect(text).toBe('Board 1: score 1001 after 1 move, game over\nMoves: 0,0\n...\n');
});

test('a search gives a line for each good board, and names a bad one', async () => {
  const error = vi.spyOn(console, 'error').mockReturnValue();
  const lines = await run(`${TWO_BOARDS}# 3\n09\n`, '--seconds', '0.05', '--json');
  expect(lines).toHaveLength(2);
  for (const [index, rows] of ['102 102', '0001100'].entries()) {
    const { score, over, moves } = JSON.parse(lines[index]);
    expect(after(gameOf(rows), moves.join(' '))).toMatchObject({ score, over: true });
    expect(over).toBe(true);
  }
  expect(error).toHaveBeenCalledWith(expect.stringContaining(`${file}:7: "9" in column 1`));
  expect(process.exitCode).toBe(1);
});

test.each([
  ['01\n0', '0,0', `${file}:2: this row is 1 wide`],
  [TWO_BOARDS, '1,0 0,0', `${file}: move 2 (0,0) is illegal: that cell is empty.`],
])('problem %# fails with status 1 and is named', async (content, moves, message) => {
  await expect(run(content, '--moves', moves)).rejects.toMatchObject({
    status: 1,
    message: expect.stringContaining(message),
  });
});

test.each([
  ['--style', 'tetris'],
  ['--moves', '1;2'],
  ['--seconds', '0'],
])('%s %s is a wrong call', async (...args) => {
  await expect(run(TWO_BOARDS, ...args)).rejects.toMatchObject({ code: 'commander.invalidArgument' });
});
