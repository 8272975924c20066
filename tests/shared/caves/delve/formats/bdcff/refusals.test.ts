import { describe, expect, test } from 'vitest';
import { readSet } from '../../../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { startRows } from '../../../../../../shared/caves/delve/play.ts';
import { replayWarnings } from '../../../../../../shared/caves/delve/solutions.ts';
import { LIMITS } from '../../../../../../shared/limits.ts';
import { createRandom, nextBelow } from '../../../../../../shared/random.ts';
import { wordsOf } from '../../../../../../shared/words/wording.ts';
import { CROWDED, entryOf, fileOf, LATER_CROWDED, readText } from '../../support.ts';

const CASES = [...CROWDED, ...LATER_CROWDED];
const FILL = 'RandomFillC64=0 0 1 1 1 2 3 4 5';

describe('a cave is refused, at its last line here,', () => {
  test.for(
    [
      ['[map]\n.@', 'the character "@"'],
      ['[map]\n.💎', 'the character "💎"'],
      ['[map]\n.\t', 'the character U+0009'],
      ['[map]\n.\n[/map]\nInitialBorder=Magma', 'the element Magma'],
      ['InitialFill=SCANN_DIRT', 'the element SCANN_DIRT'],
      ['RandomFill=DIRT 9 ACORN 1', 'the element ACORN'],
      ['[objects]\n[Level=5]\nPoint=-9 -9 WATCH', 'the element WATCH'],
      ['[objects]\nFillRect=1 1 5 5 WALL WATER0', 'the element WATER0'],
      [`[objects]\n${FILL} DIRT MINE 1`, 'the element MINE'],
      ['[objects]\nSpiral=1 1 9 9', 'the object Spiral'],
      ['[objects]\nMaze=1 1 9 9', 'A part of its Maze object'],
      ['[objects]\nBoundaryFill=1 1 DIRT FENCE', 'A part of its BoundaryFill object'],
      ['[objects]\nMaze=0 0 999 999 1 1 50 1 2 3 4 5 WALL DIRT braid', 'With this Maze'],
      ['[objects]\nCopyPaste=0 0 9999 9999 1 1', 'With this CopyPaste'],
      ['[objects]\nconstructor', 'the object constructor'],
      ['[objects]\nLine=1 1 2 WALL', 'A part of its Line object'],
      ['[objects]\npoint=1 1', 'A part of its point object'],
      ['[objects]\nRaster=0 0 4000000000 1 4000000000 1 WALL', 'A part of its Raster object'],
      ['[objects]\nLine=0 0 2000000000 0 WALL', 'With this Line, its objects cover more than 1,000,000 cells'],
      ['[objects]\nRectangle=0 0 4000000000 4000000000 WALL', 'With this Rectangle'],
      [`[objects]${'\nAdd=1 0 WALL WALL'.repeat(1137)}`, 'With this Add'],
      [`[objects]${'\nPoint=1 1 WALL'.repeat(20_001)}`, 'too many objects: the limit is 20,000'],
      ['Size=2 22', 'Its Size is 2 by 22, but each side must be from 3 to 128'],
      ['Size=40 129', 'Size is 40 by 129'],
      ['Size=2000000000 -2000000000', 'Size is 2000000000 by -2000000000'],
      ['SnapExplosions=false', 'the property SnapExplosions'],
      ['BD1Scheduling=', 'the property BD1Scheduling'],
      ['AmoebaProperties=BOULDER DIAMOND', 'the property AmoebaProperties'],
      ['Effect=RainbowEffect DIRT', 'the effect RainbowEffect'],
      ['Gravitation=upleft', 'It sets Gravitation to upleft'],
      ['Gravitation=None', 'It sets Gravitation to None'],
    ].map(([lines, reason]) => [reason, lines]),
  )('for: %s', ([reason, lines]) => {
    const { refusal } = entryOf(lines);
    expect(wordsOf(refusal.message)).toContain(reason);
    expect(refusal.line).toBe(4 + lines.split('\n').length);
  });
});

test.for([
  'Size=3 3\nInitialBorder=MAGMA\nInitialFill=MAGMA\nRandomFill=MAGMA 9\n[map]\n...@\n...\n...\n@',
  'RandomFill=ACORN 0',
  `[objects]\n${FILL} NONE MINE 0 MAGMA\nAdd=0 0 MAGMA NONE`,
  'Effect=AMOEBABOULDEReffect TOFFEE',
  'Size=3 128',
  'PneumaticHammer.wallsreappear=true',
  'MagicWallProperties=DIRT\nSlimeProperties=DIRT\nFireflyExplodeTo=DIRT\nButterflyExplodeTo=DIRT',
  'InitialFill=MAGICWALL\nMagicWallProperties=SCANN_BOULDERf diamondF surplus\nMagicWallProperties.sound=false',
  'InitialFill=FIREFLYl\nFireflyExplodeTo=EXPLOSION0\nSnapEffect=space',
  'DiagonalMovement=true\nDiagonalMovement=off\nEnemyDirectionProperties.time=+0\nGravitation=DOWN',
  'Effect=DIRTLOOKSLIKEeffect ACID\nEffect=AMOEBA2EXPLOSIONeffect NUT\nEffect=NITROEXPLOSIONeffect NUT',
  'Unheard.of=1\n__proto__=1\ntoString\nColors=none\nEffect=',
])('a cave is not refused for %j', (lines) => {
  expect(entryOf(lines).refusal).toBeUndefined();
});

test('a cave can take back a value of [game], but not an old property, and one cave does not infect the next', () => {
  const playable = (game) =>
    readText(fileOf('Gravitation=down\n[/cave]\n[cave]\nSnapExplosions=1\n[/cave]\n[cave]', game)).caves.map(
      (entry) => entry.playable,
    );
  expect(playable('')).toEqual([true, false, true]);
  expect(playable('Gravitation=none')).toEqual([true, false, false]);
  expect(playable('BD1Scheduling=1')).toEqual([false, false, false]);
});

describe('a file is refused', () => {
  const caves = (count, game = '') => fileOf('[cave]\n'.repeat(count - 1), game);

  test.for([
    ['does not start with [BDCFF]', ''],
    ['does not start with [BDCFF]', `Hello\n${fileOf('')}`],
    ['holds no caves', '[BDCFF]\n[game]\n[/game]'],
    ['says Length=2', fileOf('', '[mapcodes]\nLength=2\n[/mapcodes]')],
    ['the limit for a level file is 8 MiB', fileOf('').padEnd(LIMITS.levelFileBytes + 1)],
    ['too many caves: the limit is 10,000', caves(LIMITS.levelsInFile + 1)],
    ['too many lines', fileOf(`[objects]${'\nPoint=1 1 DIRT'.repeat(500_000)}`)],
    ['cover more than 20,000,000 cells', caves(2000, 'Size=128 128')],
  ])('if it %s', ([reason, text]) => {
    const { caves, problems } = readText(text);
    expect([caves, problems.map(({ message }) => wordsOf(message))]).toEqual([[], [expect.stringContaining(reason)]]);
  });

  test('but not for having just as many caves as it may', () => {
    expect(readText(caves(LIMITS.levelsInFile)).caves).toHaveLength(LIMITS.levelsInFile);
  });
});

test('a long word in [game] is not copied into every cave', () => {
  const word = 'x'.repeat(1_000_000);
  const set = readText(fileOf('[cave]\n'.repeat(999), `Author=${word}\nInitialFill=${word}\nGravitation=${word}`));
  expect(JSON.stringify(set).length).toBeLessThan(word.length);
});

test('a damaged file gives plain data, a worded problem for each refused cave, and caves that start', () => {
  const random = createRandom(14);
  const any = (list) => list[nextBelow(random, list.length)];
  const JUNK = [
    '',
    ' ',
    '\n',
    '=',
    '[',
    ']',
    '-1',
    '0',
    '-0',
    '129',
    '4294967295',
    '1e9',
    '0.5',
    'NONE',
    '\0',
    '\ud800',
  ];
  const anyLine = () => `\n${any(any(CASES).bdcff.split('\n'))}\n`;
  const counts = { playable: 0, refused: 0 };
  for (let run = 0; run < 1500; run++) {
    const pieces = any(CASES).bdcff.split(/([\s=])/);
    for (let damage = nextBelow(random, 6); damage >= 0; damage--) {
      pieces.splice(nextBelow(random, pieces.length), any([0, 1, 1, 9]), any([any(JUNK), any(pieces), anyLine()]));
    }
    const bytes = Buffer.from(pieces.join(''));
    if (run % 5 === 0) bytes[nextBelow(random, bytes.length)] = nextBelow(random, 256);
    const set = readSet('set.bd', bytes);
    expect(JSON.parse(JSON.stringify(set))).toEqual(set);
    for (const { line, message } of [...set.problems, ...set.warnings, ...replayWarnings(set)]) {
      expect(line).toBeGreaterThan(0);
      expect(wordsOf(message)).toMatch(/^\P{Cc}+\.$/u);
    }
    for (const { playable, cave, refusal } of set.caves) {
      counts[playable ? 'playable' : 'refused']++;
      if (!playable) expect(set.problems).toContain(refusal);
      else expect(startRows(cave, { difficulty: 1 + (run % 5) }).join('')).toMatch(/^\P{C}{9,}$/u);
    }
  }
  expect(Math.min(counts.playable, counts.refused)).toBeGreaterThan(200);
});
