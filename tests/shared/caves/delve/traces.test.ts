// Every expected board and figure here comes from running GDash.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readSet } from '../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { parseMovements } from '../../../../shared/caves/delve/formats/bdcff/replays.ts';
import { figuresOf, playMoves, replay, startRows } from '../../../../shared/caves/delve/play.ts';
import { solutionsOf } from '../../../../shared/caves/delve/solutions.ts';
import { startGame } from '../../../../shared/caves/delve/start.ts';
import { wordsOf } from '../../../../shared/words/wording.ts';
import { referenceFile } from '../../../support/reference.ts';
import { readTraces } from '../../../support/traces.ts';
import { CROWDED, readText } from './support.ts';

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
  const boardSha = shortDigest(createHash('sha256').update(game.cells));
  const frames = createHash('sha256');
  playMoves(game, run.moves, ({ cells }) => frames.update(cells));
  expect(run, label).toMatchObject({ boardSha, ticks: game.tick, sha: shortDigest(frames), ...figuresOf(game) });
}

function expectRefusal(entry, { refused }, label) {
  expect(entry.playable, label).toBe(false);
  const reason = wordsOf(entry.refusal.message.values.reason).toLowerCase();
  expect(refused.some((name) => reason.includes(name.toLowerCase())) || reason, label).toBe(true);
}

test('the crowded caves match frame for frame', () => {
  expect(CROWDED).toHaveLength(420);
  for (const expected of CROWDED) {
    const { caves } = readText(expected.bdcff);
    const { cave, replays } = caves[expected.cave - 1];
    expect(caves[0].playable, expected.name).toBe(expected.cave === 1);
    const tickMilliseconds = [];
    playMoves(startGame(cave, expected), expected.moves, (game) => tickMilliseconds.push(game.tickMilliseconds));
    const { width, height } = cave;
    const board = startRows(cave, expected).join('');
    const played = { width, height, board, tickMilliseconds, ...replay(cave, expected.moves, expected) };
    expect(expected, expected.name).toMatchObject(played);
    if (expected.replay) {
      const { difficulty, seed, movements } = replays[expected.replay - 1];
      expect(expected).toMatchObject({ difficulty, seed, moves: parseMovements(movements) });
    }
  }
});

test('sixty fan-made sets play or are refused, cave by cave', (context) => {
  const cases = outsideCases(context, 'caves');
  expect(cases).toHaveLength(1448);
  for (const { expected, entry, label } of cases) {
    if (expected.name) expect(entry.name, label).toBe(expected.name);
    if (!expected.inScope) expectRefusal(entry, expected, label);
    else {
      const { width, height, visible, runs } = expected;
      expect(entry, label).toMatchObject({ playable: true, cave: { width, height, visible } });
      for (const run of runs) expectRun(entry.cave, run, label);
    }
  }
});

test('recorded games are read and play as recorded, and a win gives its cave a solution', (context) => {
  const cases = outsideCases(context, 'replays');
  expect(cases).toHaveLength(102);
  for (const { expected, entry, label } of cases) {
    if (!expected.inScope) expectRefusal(entry, expected, label);
    else {
      const { difficulty, seed, movements } = entry.replays[expected.replay - 1];
      expect(expected, label).toMatchObject({ difficulty, seed, moves: parseMovements(movements) });
      expectRun(entry.cave, expected, label);
      if (expected.outcome !== 'won') continue;
      expect(solutionsOf(entry), label).toContainEqual(expect.objectContaining({ difficulty }));
    }
  }
});
