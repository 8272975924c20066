import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { CROWDED } from '../../shared/caves/delve/support.ts';
import { board, levelFixture } from '../../support/levels.ts';

const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-cli-'));
const sample = levelFixture('sample.xml');
const damaged = levelFixture('damaged.xml');

// Bundled once, since each run from source would cost a second.
beforeAll(
  () =>
    build({
      configFile: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL('../../../electron/cli/main.ts', import.meta.url)),
        outDir: folder,
        rolldownOptions: { external: ['electron'], output: { format: 'cjs', entryFileNames: 'cli.cjs' } },
      },
    }),
  60_000,
);
afterAll(() => rmSync(folder, { recursive: true }));

const start = (...args) => spawn(process.execPath, ['--max-old-space-size=256', join(folder, 'cli.cjs'), ...args]);

async function run(...args) {
  const child = start(...args);
  const [out, error, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, out, error };
}

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('--version and --help succeed', async () => {
  expect(await run('--version')).toEqual({ status: 0, out: `${version}\n`, error: '' });
  expect(await run('--help')).toMatchObject({ status: 0, out: expect.stringMatching(/check.*replay/s) });
});

describe('check', () => {
  test('prints a sound pack as JSON', async () => {
    const file = write('one.xml', '<level Name="A" Author="B" Hint="C" Solution="R"><row data="*!"/></level>');
    const { status, out } = await run('check', file, '--json');
    expect(status).toBe(0);
    expect(JSON.parse(out)).toEqual({
      levels: [{ name: 'A', author: 'B', rules: 'dash', rows: board('*!'), solution: 'R' }],
      problems: [],
      warnings: [],
    });
  });

  test('lists warnings, and still succeeds', async () => {
    const file = levelFixture('misspelt-attribute.xml');
    const [json, plain] = await Promise.all([run('check', file, '--json'), run('check', file)]);
    expect([json.status, plain.status]).toEqual([0, 0]);
    expect(JSON.parse(json.out).warnings).toEqual([{ line: 2, message: expect.stringContaining('"Rules"') }]);
    expect(plain.out).toContain(`${file}:2: warning: Level 1 "One": the attribute "Rule"`);
    expect(plain.out).toContain('0 problems, 1 warning.');
  });

  test('lists bad levels and failing solutions by line', async () => {
    const { status, out } = await run('check', damaged, '--json');
    const { levels, problems } = JSON.parse(out);
    expect(status).toBe(1);
    expect(levels.map(({ name }) => name)).toEqual(['Good', 'Wrong way']);
    expect(problems.map(({ line }) => line)).toEqual([3, 6, 8, 10, 12]);
    expect(problems[4].message).toContain('Level 6 "Wrong way": its solution does not win');
  });

  test('tells people the same', async () => {
    const { out } = await run('check', damaged);
    expect(out).toContain('1  Good, by A (dash, solution of 1 move)');
    expect(out).toContain(`${damaged}:3: Level 2 "No hero": no hero (*).`);
    expect(out).toContain('2 playable levels, 5 problems.');
  });

  test('names a file that cannot be read, in JSON too', async () => {
    const { status, out, error } = await run('check', join(folder, 'gone.xml'), '--json');
    expect([status, error]).toEqual([1, expect.stringContaining('gone.xml cannot be read: it does not exist')]);
    expect(JSON.parse(out)).toEqual({ levels: [], problems: [{ line: 1, message: error.trim() }], warnings: [] });
  });

  test('refuses a file that is too large', async () => {
    const file = write('huge.xml', '');
    truncateSync(file, 9 * 2 ** 20);
    expect(await run('check', file)).toMatchObject({ status: 1, out: expect.stringMatching(/huge\.xml.*8 MiB/) });
  });

  test.for([
    ['nested.xml', '', '<a>', ''],
    ['name.xml', '<level Name="', '\x01a', '"/>'],
    ['rows.hl', '{\n', '\n', '.\n}'],
  ])('survives 8 MiB of %s in a small heap', async ([name, head, unit, tail]) => {
    const file = write(name, head + unit.repeat((8 * 2 ** 20 - 20) / unit.length) + tail);
    expect(await run('check', file)).toMatchObject({ status: 1, error: '' });
  });
});

describe('replay', () => {
  test('prints each frame and stops at the win', async () => {
    const file = write('walk.xml', '<level><row data="*.!"/></level>');
    const { status, out } = await run('replay', file, '--level', '1', '--moves', 'R.RLL', '--json');
    const frames = [' *!', ' *!', '  *'].map((row) => row.padEnd(240));
    expect([status, JSON.parse(out)]).toEqual([0, { outcome: 'won', heartsLeft: 0, frames }]);
  });

  test('stops at a loss, which is no error', async () => {
    const file = write('crush.hl', '{\n$!\n\n*\n}');
    const { status, out } = await run('replay', file, '--level', '1', '--moves', '.....');
    expect([status, out]).toEqual([0, expect.stringContaining('Lost after 2 ticks, with 1 heart left.')]);
  });

  test('counts unusable levels, and says why one cannot be played', async () => {
    expect(await run('replay', damaged, '--level', '6', '--moves', 'RR')).toMatchObject({
      out: expect.stringContaining('Won'),
    });
    expect(await run('replay', damaged, '--level', '2', '--moves', 'R')).toEqual({
      status: 1,
      out: '',
      error: `${damaged}:3: Level 2 "No hero": no hero (*).\n`,
    });
  });

  const long = ['replay', sample, '--level', '1', '--moves', '.'.repeat(8000), '--json'];

  test('long output reaches a pipe whole', async () => {
    expect(JSON.parse((await run(...long)).out).frames).toHaveLength(8000);
  });

  test('a reader that leaves early is no error', async () => {
    const child = start(...long);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

test.for([
  [['check'], 'file'],
  [['check', sample, '--fast'], '--fast'],
  [['check', sample, sample], 'too many arguments'],
  [['replay', sample, '--level', '1'], '--moves'],
  [['replay', sample, '--level', '0', '--moves', 'R'], 'from 1'],
  [['replay', sample, '--level', '3', '--moves', 'R'], 'has 2 levels'],
  [['replay', sample, '--level', '1', '--moves', 'RX'], 'Move 2'],
])('wrong call %# has status 2 and says what is wrong', async ([args, cause]) => {
  expect(await run(...args)).toEqual({ status: 2, out: '', error: expect.stringContaining(cause) });
});

test('bubbles and solve are commands of the real entry point', async () => {
  const played = await run('bubbles', write('board.txt', '102\n102'), '--moves', '1,0', '--json');
  expect(played).toEqual({
    status: 0,
    out: '{"score":2,"over":false,"moves":[[1,0]],"rows":[".12",".12"]}\n',
    error: '',
  });
  const solved = await run('solve', write('step.xml', '<level><row data="*!"/></level>'), '--json');
  expect(solved).toEqual({ status: 0, out: '{"level":1,"moves":"R"}\n', error: '' });
});

describe('a .bd set', () => {
  const stale = '[replay]\nSuccess=true\nMovements=l\n[/replay]';
  const first = `Name=One\nSize=5 3\nHatchingDelay=1\nDiamondsRequired=1\nDiamondValue=7\n[map]\nPdX\n[/map]\n${stale}`;
  const fileWith = (name, ...caves) =>
    write(name, `[BDCFF]\n[game]\n${caves.map((cave) => `[cave]\n${cave}\n[/cave]\n`).join('')}[/game]\n[/BDCFF]`);
  const [sound, mixed] = [fileWith('sound.bd', first), fileWith('mixed.bd', 'InitialFill=MAGMA', first)];

  test('is checked: a stale replay is a warning, and a refused cave a problem', async () => {
    const [good, bad] = await Promise.all([run('check', sound, '--json'), run('check', mixed)]);
    expect([good.status, JSON.parse(good.out)]).toEqual([
      0,
      {
        levels: [{ name: 'One', author: '', rules: 'boulder', rows: ['PdXWW', 'WWWWW', 'WWWWW'] }],
        problems: [],
        warnings: [{ line: 12, message: expect.stringContaining('claims a win') }],
      },
    ]);
    expect(bad).toMatchObject({
      status: 1,
      out: expect.stringMatching(/2 {2}One \(boulder\).*:4: Cave 1 .*MAGMA/s),
    });
  });

  test('is replayed as the traces are', async () => {
    const trace = CROWDED.findLast(({ difficulty, seed, moves }) => difficulty > 1 && seed > 0 && /[udlr]/.test(moves));
    const { bdcff, cave, difficulty, seed, moves, outcome, heartsLeft, score, millisecondsLeft, frames } = trace;
    const flags = ['--level', cave, '--difficulty', difficulty, '--seed', seed, '--moves', moves].map(String);
    const { out } = await run('replay', write('trace.bd', bdcff), ...flags, '--json');
    expect(JSON.parse(out)).toEqual({ outcome, heartsLeft, score, millisecondsLeft, frames });
    expect((await run('replay', mixed, '--level', '2', '--moves', '.....rRR')).out).toBe(
      '  @WW\nWWWWW\nWWWWW\nWon after 8 ticks, with 0 hearts left.\nThe score is 1005, with 997740 ms on the clock.\n',
    );
  });

  test('is solved and hinted at the difficulty and with the seed that are given', async () => {
    const cave = 'Size=9 3\nHatchingDelay=1\nDiamondsRequired=1 2 1 1 1\n[map]\nPr  WW\nWW.dXW\n[/map]';
    const file = write('push.bd', `[BDCFF]\nVersion=0.5\n[game]\n[cave]\n${cave}\n[/cave]\n[/game]\n[/BDCFF]\n`);
    const ask = async (command, ...flags) =>
      JSON.parse((await run(command, file, '--level', '1', '--json', ...flags)).out);
    const wins = [];
    for (const seed of ['0', '1', '2']) {
      const { moves } = await ask('solve', '--seed', seed);
      expect(await ask('replay', '--seed', seed, '--moves', moves)).toMatchObject({ outcome: 'won' });
      wins.push(moves);
    }
    expect(new Set(wins).size).toBeGreaterThan(1);
    expect(await ask('hint', '--seed', '1', '--moves', '..')).toEqual({ status: 'solved', moves: wins[1].slice(2) });
    expect(await ask('hint', '--difficulty', '2', '--moves', '')).toEqual({ status: 'unwinnable', moves: null });
    expect((await run('solve', file, '--difficulty', '2')).out).toContain('cannot be won: too few hearts');
  });

  test.for([
    [1, 'MAGMA', 'replay --level 1 --moves R'],
    [2, 'no level 3', 'replay --level 3 --moves R'],
    [2, 'Move 2 is not one of U, D, L, R, u, d, l, r', 'replay --level 2 --moves rx'],
    [2, 'from 1 to 5', 'replay --level 2 --moves R --difficulty 6'],
    [2, 'from 0 to 4294967295', 'replay --level 2 --moves R --seed 4294967296'],
    [2, 'from 1 to 5', 'solve --difficulty 0'],
    [2, 'from 0 to 4294967295', 'hint --level 2 --moves r --seed -1'],
  ])('exits with %i and says "%s"', async ([status, words, line]) => {
    const [command, ...flags] = line.split(' ');
    expect(await run(command, mixed, ...flags)).toEqual({ status, out: '', error: expect.stringContaining(words) });
  });
});
