// Every expected board and figure here comes from running GDash.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test, vi } from 'vitest';
import { readSet } from '../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { parseMovements } from '../../../../shared/caves/delve/formats/bdcff/replays.ts';
import { formatBoard } from '../../../../shared/caves/delve/game.ts';
import { figuresOf, playMoves, replay, startRows } from '../../../../shared/caves/delve/play.ts';
import { solutionsOf } from '../../../../shared/caves/delve/solutions.ts';
import { startGame } from '../../../../shared/caves/delve/start.ts';
import { referenceFile } from '../../../support/reference.ts';
import { readTraces } from '../../../support/traces.ts';
import { CROWDED, LATER_CROWDED, readText } from './support.ts';

/** Some 300,000 ticks in all, which a loaded machine must not fail. */
vi.setConfig({ testTimeout: 300_000 });

const shortDigest = (hash) => hash.digest('hex').slice(0, 16);

/** Each case with the entry that we read for its cave, through JSON as the page gets it. */
function outsideCases(context, name) {
  const path = referenceFile(context, `boulder/${name}.jsonl.gz`);
  const sets = new Map();
  return readTraces(path).map((expected) => {
    const { file, cave } = expected;
    if (!sets.has(file)) {
      sets.set(file, JSON.parse(JSON.stringify(readSet(file, readFileSync(join(dirname(path), file))))));
    }
    return { expected, entry: sets.get(file).caves[cave - 1], label: `${file}, cave ${cave}` };
  });
}

function expectRun(cave, run, label) {
  const game = startGame(cave, run);
  const boardSha = shortDigest(createHash('sha256').update(formatBoard(game)));
  const frames = createHash('sha256');
  playMoves(game, run.moves, () => frames.update(formatBoard(game)));
  expect(run, label).toMatchObject({ boardSha, ticks: game.tick, sha: shortDigest(frames), ...figuresOf(game) });
}

test.for([
  ['basic', CROWDED, 420],
  ['later', LATER_CROWDED, 802],
])('the crowded caves of the %s elements match frame for frame', ([, cases, count]) => {
  expect(cases).toHaveLength(count);
  const wrong = cases.filter((expected) => {
    const { caves } = readText(expected.bdcff);
    const { cave, replays } = caves[expected.cave - 1];
    if (!cave || (caves[0].playable === expected.name.startsWith('after-refused') && cases === LATER_CROWDED))
      return true;
    const tickMilliseconds = [];
    playMoves(startGame(cave, expected), expected.moves, (game) => tickMilliseconds.push(game.tickMilliseconds));
    const { width, height } = cave;
    const board = startRows(cave, expected).join('');
    const played = { width, height, board, tickMilliseconds, ...replay(cave, expected.moves, expected) };
    if (expected.replay) {
      const { difficulty, seed, movements } = replays[expected.replay - 1];
      const moves = parseMovements(movements, cave.settings.diagonalMoves);
      // The basic cases write fire alone as a wait.
      Object.assign(played, { difficulty, seed, moves: cases === CROWDED ? moves.replaceAll('f', '.') : moves });
    }
    return !isDeepStrictEqual({ ...expected, ...played }, expected);
  });
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test.for([
  ['caves', 1206],
  ['later-caves', 276],
])('fan-made sets play cave by cave, as in %s', ([name, count], context) => {
  const cases = outsideCases(context, name).filter(({ expected }) => expected.inScope);
  expect(cases).toHaveLength(count);
  for (const { expected, entry, label } of cases) {
    const { name, width, height, visible, runs } = expected;
    expect(entry, label).toMatchObject({ playable: true, ...(name && { name }), cave: { width, height, visible } });
    for (const run of runs) expectRun(entry.cave, run, label);
  }
});

test.for([
  ['replays', 89],
  ['later-replays', 13],
])('the recorded games of %s play as recorded, and a win gives its cave a solution', ([name, count], context) => {
  const cases = outsideCases(context, name).filter(({ expected }) => expected.inScope);
  expect(cases).toHaveLength(count);
  for (const { expected, entry, label } of cases) {
    const { difficulty, seed, movements } = entry.replays[expected.replay - 1];
    const moves = parseMovements(movements, entry.cave.settings.diagonalMoves);
    expect(expected, label).toMatchObject({ difficulty, seed, moves });
    expectRun(entry.cave, expected, label);
    if (expected.outcome !== 'won') continue;
    expect(solutionsOf(entry), label).toContainEqual(expect.objectContaining({ difficulty }));
  }
});

/** The digest is of the keys that the game gave before it had the later elements. Stored wins are filed under them. */
test('every cave that has only the basic elements keeps its key', (context) => {
  const keysOf = (entries) => shortDigest(createHash('sha256').update(entries.map(({ key }) => key).join()));
  const cases = ['caves', 'replays'].flatMap((name) => outsideCases(context, name));
  expect(keysOf(cases.filter(({ expected }) => expected.inScope).map(({ entry }) => entry))).toBe('9a5ca9c6edda8b16');
});

test('no real cave is refused', (context) => {
  const folder = referenceFile(context, 'boulder');
  const files = readdirSync(folder, { recursive: true }).filter((file) => /^(caves|replays).*\.bd$/.test(file));
  expect(files).toHaveLength(68);
  expect(files.flatMap((file) => readSet(file, readFileSync(join(folder, file))).problems)).toEqual([]);
});
