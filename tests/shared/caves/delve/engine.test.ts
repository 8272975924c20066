import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packOfSet, parseAnyPack } from '../../../../shared/caves/any-pack.ts';
import { cutOutCave } from '../../../../shared/caves/delve/formats/written-set.ts';
import { engineOf, movesToWin, solutionOf, startOf } from '../../../../shared/caves/engines.ts';
import { formatCode } from '../../../../shared/caves/trades.ts';
import { levelKey } from '../../../../shared/saves/progress.ts';
import { CROWDED, fileOf, levelOf, readText } from './support.ts';

const GEODE = readFileSync(new URL('../../../../levels/07-geode.bd', import.meta.url));

const play = (level, moves, options = {}) => [...moves].reduce((at, move) => at.after(move), startOf(level, options));
const textures = (position, count) =>
  position
    .board()
    .looks.slice(0, count)
    .map(({ texture }) => texture)
    .join(' ');

test('the screens are shown the frames and the scores of the traces', () => {
  for (const { name, bdcff, cave, difficulty, seed, moves, frames, outcome, score } of CROWDED) {
    const level = packOfSet(readText(bdcff)).levels.find(({ number }) => number === cave);
    let position = startOf(level, { difficulty, seed });
    const seen = [];
    while (position.outcome === 'playing' && seen.length < frames.length) {
      position = position.after(moves[seen.length]);
      seen.push(position.text());
    }
    // A loss is shown before the rules call it.
    expect(seen, name).toEqual(position.outcome === 'lost' ? frames.slice(0, seen.length) : frames);
    expect(position.board().looks, name).not.toContain(undefined);
    expect(position.outcome === 'won', name).toBe(outcome === 'won');
    if (outcome === 'won') expect(position.score, name).toBe(score);
  }
});

test('shut and hidden exits pass for steel, and growing and idle magic walls for brick', () => {
  const start = startOf(levelOf(['WXHZwxveMY']));
  const [steel, brick] = [start.board().looks[0], start.board().looks[4]];
  expect(start.board().looks.slice(0, 9)).toEqual([...Array(4).fill(steel), ...Array(5).fill(brick)]);
  expect(start.board().looks[9].texture).toBe('ExitOpen');
  const magic = levelOf(['MR', '.M', '. '], 'MagicWallTime=1');
  expect([textures(play(magic, '.'), 1), textures(play(magic, '.'.repeat(8)), 1)]).toEqual(['MagicWall', 'Wall']);
});

test('the sparks of an opening gate do not give a hidden exit away', () => {
  const openedAt = (row) =>
    play(levelOf([row], 'DiamondsRequired=1'), 'R').events.find(({ type }) => type === 'opened').at;
  expect([openedAt('@d..X').column, openedAt('@d..H').column]).toEqual([4, 1]);
});

test('only the visible area is shown, and all of the cave plays', () => {
  const level = levelOf(['r.....', ' .@d..', ' ....X'], 'Size=6 4 1 1 4 2');
  const position = play(level, 'R');
  expect(position.board()).toMatchObject({ columns: 4, rows: 2 });
  expect(textures(position, 4)).toBe('Grass Empty Player Grass');
  expect(position.hero).toEqual({ column: 2, row: 0 });
  expect(position.events.map(({ type }) => type)).toEqual(['collected', 'moved']);
  expect(position.text().slice(0, 12)).toBe(' .....R. @..');
});

test('a step over an edge leaves at one side and comes in at the other', () => {
  const { events } = play(levelOf(['X..', '@. '], 'Size=3 3'), 'L');
  expect(events.map(({ from, to }) => [from.column, to.column])).toEqual([
    [0, -1],
    [3, 2],
  ]);
});

test.for([
  [['R', '@', 'W', 'X'], '', '.', 'Crushed!'],
  [['Q@..X'], '', '.', 'Caught in the blast!'],
  [['QF...@X'], '', '..', 'The doll was hurt!'],
  [['@X'], 'CaveTime=1, FrameTime=500', '...', 'Out of time!'],
])('%j is lost at once, and says why', ([rows, properties, moves, trouble]) => {
  const level = levelOf(rows, properties);
  expect(play(level, moves.slice(1)).outcome).toBe('playing');
  const lost = play(level, moves);
  expect([lost.outcome, lost.hero, lost.trouble()]).toEqual(['lost', undefined, trouble]);
  expect(lost.after('.').after('R').counters()).toEqual(lost.counters());
});

test('a game goes on while one of several players lives, and warns once no exit is left', () => {
  const position = play(levelOf(['R...@', '@X...']), '..');
  expect(position).toMatchObject({ outcome: 'playing', hero: { column: 4, row: 0 } });
  expect(position.trouble()).toBe('There is no exit left');
});

test('the counters give a quota that depends on the board before hatching, and warn of the last ten seconds', () => {
  const level = levelOf(['Pddd.X'], 'DiamondsRequired=-1, CaveTime=11, FrameTime=1000');
  expect(startOf(level).counters()).toMatchObject([{ value: 11, isShort: false }, { value: 0 }, { value: 0, goal: 2 }]);
  expect(play(level, '..').counters()).toMatchObject([{ value: 10, isShort: true }, { value: 0 }, { goal: 2 }]);
});

test('the solution is a stored replay that really wins, at the difficulty if there is one', () => {
  const replay = (level, moves) =>
    `[replay], Level=${level}, RandomSeed=${level}, Success=true, Movements=${moves}, [/replay]`;
  const level = levelOf(['@.Y'], [replay(1, 'l'), replay(2, 'r5'), replay(3, '. r2')].join(', '));
  expect(solutionOf(level, { difficulty: 3 })).toEqual({ difficulty: 3, seed: 3, moves: '.RR' });
  expect(solutionOf(level, { difficulty: 1 })).toEqual({ difficulty: 2, seed: 2, moves: 'RR' });
  expect(solutionOf(levelOf(['@.Y'], replay(1, 'l')))).toBeUndefined();
});

test('a cave keeps its luck from visit to visit, unless its board is left to chance', () => {
  const seedOf = (cave) => {
    const [level] = packOfSet(readText(fileOf(cave))).levels;
    return engineOf(level).deal(level, 2, 99);
  };
  expect(seedOf('RandomFill=BOULDER 99')).toEqual({ difficulty: 2, seed: 0 });
  expect(seedOf('RandomFill=BOULDER 99\nRandSeed=-1').seed).toBe(99);
  expect(seedOf('[replay]\nLevel=2\nRandomSeed=7\nSuccess=true\n[/replay]').seed).toBe(7);
});

test("a level's key is pinned, and follows its properties but not its words", () => {
  const keyOf = (properties) => levelKey(levelOf(['Pd.X'], properties));
  expect(keyOf('CaveTime=60')).toBe('637f2625e7f09479');
  expect(keyOf('CaveTime=60, Name=Other, Story=Once')).toBe(keyOf('CaveTime=60'));
  expect(keyOf('CaveTime=60 60 60 60 59')).not.toBe(keyOf('CaveTime=60'));
});

test('a cave that is cut out of its set plays the same', () => {
  const files = [GEODE, ...CROWDED.map(({ bdcff }) => Buffer.from(bdcff))];
  for (const bytes of files) {
    for (const { number, key, name } of parseAnyPack('set.bd', bytes).levels) {
      expect(readText(cutOutCave('set.bd', bytes, number)).caves, name).toMatchObject([{ key }]);
    }
  }
});

test('every cave of Geode is won through the seam at each difficulty, and fits in a line with that win', () => {
  for (const level of parseAnyPack('07-geode.bd', GEODE).levels) {
    for (const difficulty of [1, 2, 3, 4, 5]) {
      const replay = solutionOf(level, { difficulty });
      expect(replay, level.name).toMatchObject(engineOf(level).deal(level, difficulty, 99));
      expect(movesToWin(level, replay), level.name).toBe(replay.moves);
      expect(formatCode({ type: 'bd', level: cutOutCave('set.bd', GEODE, level.number), replay })?.length).toBeLessThan(
        2000,
      );
    }
  }
}, 60_000);
