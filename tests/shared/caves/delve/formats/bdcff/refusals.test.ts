import { describe, expect, test } from 'vitest';
import { readSet } from '../../../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { startRows } from '../../../../../../shared/caves/delve/play.ts';
import { replayWarnings } from '../../../../../../shared/caves/delve/solutions.ts';
import { LIMITS } from '../../../../../../shared/limits.ts';
import { createRandom, nextBelow } from '../../../../../../shared/random.ts';
import { wordsOf } from '../../../../../../shared/words/wording.ts';
import { CROWDED, entryOf, fileOf, readText } from '../../support.ts';

const FILL = 'RandomFillC64=0 0 1 1 1 2 3 4 5';

describe('a cave is refused, at its last line here,', () => {
  test.for(
    [
      ['[map]\n..\n.E', 'the element STEELWALLDESTRUCTABLE'],
      ['[map]\n.@', 'the character "@"'],
      ['[map]\n.💎', 'the character "💎"'],
      ['[map]\n.\t', 'the character U+0009'],
      ['[map]\n.\n[/map]\nInitialBorder=Lava', 'the element Lava'],
      ['InitialFill=NONE', 'the element NONE'],
      ['InitialFill=SCANN_BOULDER', 'the element SCANN_BOULDER'],
      ['RandomFill=DIRT 9 NUT 1', 'the element NUT'],
      ['InitialFill=AMOEBA\nEffect=AMOEBABOULDEReffect SWEET', 'Its AMOEBABOULDEReffect turns amoeba into SWEET'],
      ['[objects]\n[Level=5]\nPoint=-9 -9 CLOCK', 'the element CLOCK'],
      ['[objects]\nFillRect=1 1 5 5 WALL EXPLOSION0', 'the element EXPLOSION0'],
      [`[objects]\n${FILL} DIRT BOMB 1`, 'the element BOMB'],
      ['[objects]\nMaze=1 1 9 9', 'the object Maze'],
      ['[objects]\nconstructor', 'the object constructor'],
      ['[objects]\nLine=1 1 2 WALL', 'A part of its Line object'],
      ['[objects]\npoint=1 1', 'A part of its point object'],
      ['[objects]\nRaster=0 0 4000000000 1 4000000000 1 WALL', 'A part of its Raster object'],
      ['[objects]\nRandomFillC64=0 0 1 1 1 2 3 4 -1 DIRT', 'Its RandomFillC64 object has a negative seed'],
      ['[objects]\nLine=0 0 2000000000 0 WALL', 'With this Line, its objects cover more than 1,000,000 cells'],
      ['[objects]\nRectangle=0 0 4000000000 4000000000 WALL', 'With this Rectangle'],
      [`[objects]${'\nAdd=1 0 WALL WALL'.repeat(1137)}`, 'With this Add'],
      [`[objects]${'\nPoint=1 1 WALL'.repeat(20_001)}`, 'too many objects: the limit is 20,000'],
      ['Size=2 22', 'Its Size is 2 by 22, but each side must be from 3 to 128'],
      ['Size=40 129', 'Size is 40 by 129'],
      ['Size=2000000000 -2000000000', 'Size is 2000000000 by -2000000000'],
      ['Engine=BD1', 'the property Engine'],
      ['SnapExplosions=false', 'the property SnapExplosions'],
      ['BD1Scheduling=', 'the property BD1Scheduling'],
      ['AmoebaProperties=BOULDER DIAMOND', 'the property AmoebaProperties'],
      ['CaveScheduling=crdr7\nPneumaticHammer.wallsreappear=on', 'PneumaticHammer.wallsreappear to true'],
      ['Effect=RainbowEffect DIRT', 'the effect RainbowEffect'],
      ['DiagonalMovement=1', 'It sets DiagonalMovement to true, but this game only plays false'],
      ['Gravitation=up', 'Gravitation to up'],
      ['SnapEffect=EXPLOSION1', 'SnapEffect to EXPLOSION1'],
      ['EnemyDirectionProperties.startbackwards=true', 'startbackwards to true'],
      ['EnemyDirectionProperties.time=5', 'time to 5'],
      ['Effect=EXPLOSIONEffect DIRT', 'EXPLOSIONEffect to DIRT'],
      ['Effect=EXPLOSION3S SPACE', 'EXPLOSION3S to SPACE'],
      ['Effect=DIAMONDBIRTHEffect WALL', 'DIAMONDBIRTHEffect to WALL'],
      ['Effect=BOULDERfallingeffect BOULDER', 'BOULDERfallingeffect to BOULDER'],
      ['Effect=BOULDERbouncingeffect WALL', 'BOULDERbouncingeffect to WALL'],
      ['Effect=DIAMONDfallingeffect WALL', 'DIAMONDfallingeffect to WALL'],
      ['Effect=DIAMONDbouncingeffect WALL', 'DIAMONDbouncingeffect to WALL'],
      ['InitialFill=MAGICWALL\nMagicWallProperties=DIAMONDf', 'MagicWallProperties to DIAMONDf DIAMONDf'],
      ['InitialFill=SLIME\nSlimeProperties=SCANN_DIAMOND', 'SlimeProperties to SCANN_DIAMOND DIAMONDf'],
      ['InitialFill=FIREFLYd\nFireflyExplodeTo=DIRT', 'FireflyExplodeTo to DIRT'],
      [
        'InitialFill=AMOEBA\nEffect=AMOEBADIAMONDeffect BUTTERFLYu\nButterflyExplodeTo=DIRT',
        'ButterflyExplodeTo to DIRT',
      ],
    ].map(([lines, reason]) => [reason, lines]),
  )('for: %s', ([reason, lines]) => {
    const { refusal } = entryOf(lines);
    expect(wordsOf(refusal.message)).toContain(reason);
    expect(refusal.line).toBe(4 + lines.split('\n').length);
  });
});

test.for([
  'Size=3 3\nInitialBorder=LAVA\nInitialFill=LAVA\nRandomFill=LAVA 9\n[map]\n...E\n...\n...\nE',
  'RandomFill=NUT 0',
  `[objects]\n${FILL} NONE BOMB 0 LAVA\nAdd=0 0 LAVA NONE`,
  'Effect=AMOEBABOULDEReffect SWEET',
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

test('a cave can take back a value of [game], but not an Engine, and one cave does not infect the next', () => {
  const playable = (game) =>
    readText(fileOf('Gravitation=down\n[/cave]\n[cave]\nEngine=PLCK\n[/cave]\n[cave]', game)).caves.map(
      (entry) => entry.playable,
    );
  expect(playable('')).toEqual([true, false, true]);
  expect(playable('Gravitation=left')).toEqual([true, false, false]);
  expect(playable('Engine=BD1')).toEqual([false, false, false]);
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
  const anyLine = () => `\n${any(any(CROWDED).bdcff.split('\n'))}\n`;
  const counts = { playable: 0, refused: 0 };
  for (let run = 0; run < 1500; run++) {
    const pieces = any(CROWDED).bdcff.split(/([\s=])/);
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
      else expect(startRows(cave, { difficulty: 1 + (run % 5) }).join('')).toMatch(/^[\w .@]{9,}$/);
    }
  }
  expect(Math.min(counts.playable, counts.refused)).toBeGreaterThan(200);
});
