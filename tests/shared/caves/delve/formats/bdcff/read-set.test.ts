import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { settingsAt } from '../../../../../../shared/caves/delve/cave-definition.ts';
import { readSet } from '../../../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { startRows } from '../../../../../../shared/caves/delve/play.ts';
import { wordsOf } from '../../../../../../shared/words/wording.ts';
import { CROWDED, entryOf, fileOf, LATER_CROWDED, readText } from '../../support.ts';

const SAMPLE = `[BDCFF]
Version=0.5
[mapcodes]
Length=1
+=GUY
[/mapcodes]
[game]
Name=Café
Author=Ann
Theme=Geode
[cave]
Name=Porch
Story=Left = right.\\nGo on.
Size=4 3
[map]
WWWW
+ dX
WWWW
[/map]
[/cave]
[cave]
Author=Bob
InitialFill=MAGMA
[/cave]
CaveTime=60
[/game]
[/BDCFF]
`;

const PORCH = { number: 1, name: 'Porch', author: 'Ann', playable: true, key: expect.stringMatching(/^[0-9a-f]{16}$/) };

test('a set has its caves in place, each playable or refused by itself', () => {
  const set = readText(SAMPLE);
  expect(set).toMatchObject({ name: 'Café', author: 'Ann', theme: 'Geode' });
  expect(set.caves[0]).toMatchObject({ ...PORCH, story: 'Left = right.\nGo on.' });
  expect(set.caves[0].cave).toMatchObject({ ground: ['WWWW', '@ dX', 'WWWW'], settings: { caveTime: 60 } });
  expect(set.problems).toEqual([set.caves[1].refusal]);
  expect([set.problems[0].line, wordsOf(set.problems[0].message)]).toEqual([
    23,
    'Cave 2 "Cave 2" cannot be played. It uses the element MAGMA, which this game does not have.',
  ]);
  expect(set.caves).toMatchObject([PORCH, { number: 2, name: 'Cave 2', author: 'Bob', playable: false }]);
});

test("a set without a name takes its file's", () => {
  expect(readSet('levels/My.Caves.BD', new TextEncoder().encode(fileOf(''))).name).toBe('My.Caves');
});

test.for([
  ['CR LF', Buffer.from(SAMPLE.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(SAMPLE.replaceAll('\n', '\r'))],
  ['a byte order mark', Buffer.from(`\ufeff${SAMPLE}`)],
  ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['a Ctrl-Z at the end', Buffer.from(`${SAMPLE}\x1a`)],
  ['other letter cases', Buffer.from(SAMPLE.replace(/^\[.*|^\w+=/gm, (text) => text.toUpperCase()))],
  ['spaces round things', Buffer.from(SAMPLE.replace(/^(\w+)=(.*)/gm, '\t$1 = $2 ').replaceAll(']', '] '))],
  ['no end to a map', Buffer.from(SAMPLE.replace('[/map]', ''))],
])('a file with %s reads the same', ([, bytes]) => {
  expect(readSet('set.bd', bytes)).toEqual(readText(SAMPLE));
});

test('a file that is not UTF-8 has the same caves, with a warning', () => {
  const warnings = [{ line: 8, message: { code: 'notUtf8' } }];
  expect(readSet('set.bd', Buffer.from(SAMPLE, 'latin1'))).toEqual({
    ...readText(SAMPLE),
    name: 'Caf\ufffd',
    warnings,
  });
});

test('comments, high scores and demos are passed over, but in a map ";" is a cell', () => {
  const lines = ';Size=9 9\n[highscore]\nCaveTime=1\n[/highscore]\nSize=3 3\n[demo]\nr5\n[/demo]\n[map]\n\n;=#';
  expect(wordsOf(entryOf(lines).refusal.message)).toContain('the character ";"');
  const { cave } = entryOf(lines.replace(';=', '.='), '[mapcodes]\n==WALL\n#=guy\n.=SLIME\n[/mapcodes]');
  expect([startRows(cave), cave.settings]).toEqual([['sw@', 'WWW', 'WWW'], {}]);
});

test('a file that ends inside a cave says so', () => {
  const { caves, warnings } = readText(SAMPLE.slice(0, SAMPLE.indexOf('dX')));
  expect([caves[0].playable, warnings[0].line, warnings[0].message.code]).toEqual([true, 17, 'setCutShort']);
});

describe('a slip that changes a cave is not passed over in silence', () => {
  const warningsOn = (lines) =>
    readText(`[BDCFF]\n[cave]\n${lines}\n[/cave]`).warnings.map(({ line, message }) => `${line} ${wordsOf(message)}`);

  test.for([
    ['Size=40 2x', '2x'],
    ['Size=big', 'big'],
    ['CaveTime=9 8 7.5 6', '7.5'],
    ['CaveTime=soon', 'soon'],
    ['DiamondValue=5 ten', 'ten'],
    ['PALTiming=maybe', 'maybe'],
    ['AmoebaThreshold=2', '2'],
    ['RandomFill=SPACE 9 BOULDER lots', 'lots'],
    ['ActiveGuyIsFirst=first', 'first'],
  ])('%s', ([line, word]) => {
    expect(warningsOn(`Name=A\n${line}`)).toEqual([
      `4 ${line.split('=')[0]} cannot take the value "${word}", so the line is ignored from there on.`,
    ]);
  });

  test('in [game] it is told once, and in many caves only at first', () => {
    expect(readText('[BDCFF]\nCaveTime=x\n[cave]\n[cave]\n[/cave]').warnings).toMatchObject([{ line: 2 }]);
    expect(warningsOn(Array(9).fill('CaveTime=x').join('\n[cave]\n'))).toHaveLength(3);
  });

  test('a property after a map that has no end', () => {
    expect(warningsOn('Size=3 3\n[map]\n...\n...\n...\nCaveTime=5')).toEqual([
      '8 This line was read as a row of the map, because [/map] is missing before it.',
    ]);
  });

  test.for(['CaveTime=5 ;seconds', 'CaveTime=', 'PALTiming=on please', 'Size=3 3\n[map]\n...\n...\n...\nd=d\n[/map]'])(
    '%j is no slip',
    (lines) => expect(warningsOn(lines)).toEqual([]),
  );
});

describe('properties', () => {
  const valuesOf = (name, cave, game = '') =>
    [1, 2, 3, 4, 5].map((difficulty) => settingsAt(entryOf(cave, game).cave, difficulty)[name]);

  test.for([
    ['caveTime', 'CaveTime=9 +8', '', [9, 8, 8, 8, 8]],
    ['caveTime', 'CaveTime=9 8 7.5 6', '', [9, 8, 8, 8, 8]],
    ['caveTime', 'CaveTime=soon', 'CaveTime=1 2 3 4 5 6', [1, 2, 3, 4, 5]],
    ['timeValue', '', '', [1, 2, 3, 4, 5]],
    ['timeValue', 'TimeValue=1', '', [1, 1, 1, 1, 1]],
  ])('%s from %j under %j', ([name, cave, game, values]) => {
    expect(valuesOf(name, cave, game)).toEqual(values);
  });

  test.for([
    ['caveTime', 'CaveTime=1\nCaveTime=2', 'CaveTime=3', 2],
    ['caveTime', 'CaveTime=99999999999', '', 999],
    ['extraDiamondValue', 'DiamondValue=5', 'DiamondValue=1 2', 2],
    ['palTiming', 'PALTiming=YES', '', true],
    ['palTiming', 'PALTiming=maybe', 'PALTiming=on', true],
    ['slowGrowthChance', 'AmoebaGrowthProb=0.0312', '', 31_200],
    ['fastGrowthChance', 'AmoebaGrowthProb=2 0.5', '', 250_000],
    ['amoebaLimit', 'AmoebaThreshold=0.5\nSize=5 5', '', 13],
    ['amoebaLimit', 'Size=5 5', 'AmoebaThreshold=0.5', 440],
    ['amoebaLimit', 'AmoebaThreshold=1.1352', '', 200],
    ['scheduling', 'CaveScheduling=BD2\nFrameTime=1', '', 'bd2'],
    ['scheduling', 'CaveScheduling=odd\nCaveDelay=1', '', 'ms'],
    ['scheduling', 'FrameTime=odd\nCaveDelay=1', 'CaveScheduling=bd1', 'ms'],
    ['scheduling', 'CaveDelay=1', 'CaveScheduling=bd1', 'bd1'],
    ['scheduling', 'CaveDelay=1', 'CaveScheduling=ms', 'plck'],
    ['scheduling', '', 'CaveDelay=1', 'ms'],
    ['slimeByChance', 'SlimePermeability=0.5', 'SlimePermeabilityC64=1', true],
    ['slimeByChance', 'SlimePermeability=0.5\nSlimePermeabilityC64=1', '', false],
    ['slimeByChance', '', 'SlimePermeability=0.5', false],
    ['enclosedAmoebaBecomes', 'InitialFill=AMOEBA', 'Effect=amoebadiamondeffect SCANN_DIAMONDf', 'D'],
  ])('%s from %j under %j is %j', ([name, cave, game, value]) => {
    expect(valuesOf(name, cave, game)[0]).toBe(value);
  });

  test.for([
    ['Size=10 8 7 99 -2 3', [0, 3, 7, 7]],
    ['Size=10 8 1 1 2', [0, 0, 9, 7]],
    ['Size=10', [0, 0, 9, 4]],
    ['Size=big', [1, 1, 2, 2]],
  ])('%s shows %j', ([lines, visible]) => {
    expect(entryOf(lines, 'Size=5 5 1 1 2 2').cave.visible).toEqual(visible);
  });

  test('a short RandomFill keeps the later pairs of the one before', () => {
    const { cave } = entryOf('RandomFill=WALL 9 SLIME', 'RandomFill=DIRT 1 DIRT 2 SPACE 3');
    expect(cave.ground.limits.join(' ')).toBe('w,9 s,2  ,3');
  });
});

describe("a cave's key", () => {
  const keyOf = (lines, game = '') => entryOf(lines, game).key;

  test('ignores words, looks, replays and how the properties are written', () => {
    const other =
      'Name=B\nStory=C\nColors=Red Red Red\nSize=40 22 1 1 5 5\ncavetime=5 5\nTimeValue=1 2 3 4 5\n[replay]\nr';
    expect(keyOf(other, 'PALTiming=1')).toBe(keyOf('PALTiming=true\nCaveTime=5'));
  });

  test('follows whatever changes play', () => {
    const caves = ['', 'CaveTime=999 999 999 999 5', 'Size=40 21', '[map]\n.', '[objects]\nPoint=1 1 WALL'];
    expect(new Set(caves.map((lines) => keyOf(lines))).size).toBe(caves.length);
  });

  test.for([
    ['BonusTime=5', 'CLOCK'],
    ['BonusTime=5', 'BLADDERSPENDER'],
    ['AcidProperties=WALL 0.5', 'ACID'],
    ['PushingBoulderProb=0.25 0.5', 'GHOST'],
    ['ActiveGuyIsFirst=false', 'WAITINGBOULDER'],
    ['Effect=BOMBEXPLOSIONeffect NUT', 'BOMB'],
    ['Effect=AMOEBADIAMONDeffect NUT\nNut.whencrushed=WALL', 'AMOEBA'],
  ])('follows %j only where it can matter, as with %s', ([lines, element]) => {
    const others = '[objects]\nPoint=1 1 SLIME\nPoint=1 2 MAGICWALL\nPoint=1 3 FIREFLYl\nPoint=1 4 INBOX';
    expect(keyOf(`${lines}\n${others}`)).toBe(keyOf(others));
    expect(keyOf(`${lines}\nInitialFill=${element}`)).not.toBe(keyOf(`InitialFill=${element}`));
  });

  test('ignores disguises, and tells apart elements whose characters differ only above the low byte', () => {
    expect(keyOf('Effect=DIRTLOOKSLIKEeffect WALL')).toBe(keyOf(''));
    expect(keyOf('InitialFill=GRAVITY_SWITCH')).not.toBe(keyOf('InitialFill=BOMB'));
  });

  test('is the same for every object that searches in vain', () => {
    const keys = ['ACID', 'NONE', 'SCANN_BOULDER', 'MAGMA'].map((sought) => keyOf(`[objects]\nAdd=1 0 ${sought} WALL`));
    expect(new Set(keys)).toEqual(new Set(['c0909649709e93be']));
  });

  test('never changes for the later elements either', () => {
    const keys = LATER_CROWDED.map(({ bdcff, cave }) => readText(bdcff).caves[cave - 1].key);
    expect(createHash('sha256').update(keys.join()).digest('hex').slice(0, 16)).toBe('1cd9c30c78559093');
  });

  test('never changes, since saved wins are filed under it', () => {
    const keys = CROWDED.map(({ bdcff, cave }) => readText(bdcff).caves[cave - 1].key);
    expect(createHash('sha256').update(keys.join()).digest('hex').slice(0, 16)).toBe('d5eab98676a0fe31');
  });
});
