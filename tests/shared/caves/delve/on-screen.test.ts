import { describe, expect, test } from 'vitest';
import { packOfSet } from '../../../../shared/caves/any-pack.ts';
import { engineOf, startOf } from '../../../../shared/caves/engines.ts';
import { walkTo } from '../../../../shared/caves/walking.ts';
import { ENGLISH } from '../../../../shared/words/phrase.ts';
import { translate } from '../../../../shared/words/wording.ts';
import { LATER_CROWDED, levelOf, readText } from './support.ts';

const play = (rows, properties = '', moves = '') =>
  [...moves].reduce((at, move) => at.after(move), startOf(levelOf(rows, properties)));
const wordsOf = ({ text, values = {} }) =>
  translate(
    ENGLISH,
    text,
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value.join?.(', ') ?? value])),
  );
const manualOf = (rows, properties = '') => engineOf({ rules: 'boulder' }).manualFor(levelOf(rows, properties), {});

test('the screens are shown the frames of the later traces, with a look for every cell and mover', () => {
  for (const { name, bdcff, cave, difficulty, seed, moves, frames, outcome } of LATER_CROWDED) {
    const level = packOfSet(readText(bdcff)).levels.find(({ number }) => number === cave);
    let position = startOf(level, { difficulty, seed });
    const [seen, looks] = [[], new Set(position.board().looks)];
    while (position.outcome === 'playing' && seen.length < frames.length) {
      position = position.after(moves[seen.length]);
      seen.push(position.text());
      for (const look of position.board().looks) looks.add(look);
      for (const event of position.events) if (event.type === 'moved') looks.add(event.look);
    }
    expect(seen, name).toEqual(position.outcome === 'lost' ? frames.slice(0, seen.length) : frames);
    expect(looks.has(undefined), name).toBe(false);
    // A loss is shown early, but never in a game that goes on to be won.
    expect(position.outcome === 'won', name).toBe(outcome === 'won');
    const { twists, entries } = engineOf(level).manualFor(level, { difficulty });
    expect([...twists, ...entries].map(wordsOf).join(), name).not.toMatch(/undefined|NaN|[{}]/);
  }
});

describe('looks', () => {
  const textures = (position, count) =>
    position
      .board()
      .looks.slice(0, count)
      .map(({ texture, prefers }) => prefers?.[0] ?? texture);

  test('what passes for something else has its very look', () => {
    const { looks } = play(['wfŇňWþ?rz œ']).board();
    expect(looks.slice(0, 11).map((look) => looks.indexOf(look))).toEqual([0, 0, 0, 0, 4, 4, 4, 7, 7, 9, 9]);
  });

  test('a cave can disguise dirt, growing brick and the second amoeba', () => {
    const disguises =
      'Effect=DIRTLOOKSLIKEeffect DIAMOND, Effect=EXPANDINGWALLLOOKSLIKEeffect DIRT, Effect=AMOEBA2LOOKSLIKEeffect AMOEBA';
    expect(textures(play(['.xA'], disguises), 3)).toEqual(['Heart', 'Grass', 'Amoeba']);
  });

  test('a switch shows its setting, and a belt the way that it runs', () => {
    expect(textures(play(['ğ@Ġ>']), 4)).toEqual(['BeltSwitchOn', 'Player', 'BeltTurnSwitch', 'BeltActive']);
    const switched = play(['ğ@Ġ>'], '', 'LR');
    expect(textures(switched, 4)).toEqual(['BeltSwitch', 'Player', 'BeltTurnSwitchOn', 'Belt']);
    expect(switched.board().looks[3].mirrored).toBe(true);
  });
});

describe('the status bar', () => {
  const badges = (...game) =>
    play(...game)
      .badges()
      .map(({ icon, value, degrees }) => [icon, value, degrees].join(' ').trim());

  test('shows what is carried, for as long as it is', () => {
    expect(badges(['@āāăył!Ą '], '', 'RRRRRR')).toEqual(['RoundKey 2', 'TriangleKey 1', 'Bomb', 'Sweet', 'Hammer']);
    expect(badges(['@āāăył!Ą '], '', 'RRRRRRRr')).toEqual(['RoundKey 1', 'TriangleKey 1', 'Sweet', 'Hammer']);
  });

  test('shows gravity only where it can be other than down, and counts down to a change', () => {
    const armed = 'GravitationSwitchActive=true, GravitationChangeDelay=2, FrameTime=1000';
    expect(badges(['@r'])).toEqual([]);
    expect(badges(['@r'], 'Gravitation=up')).toEqual(['Gravity  180']);
    expect(badges(['ġ@'], armed, 'L')).toEqual(['Gravity  0', 'Gravity 1 90']);
    expect(badges(['ġ@'], armed, 'L.')).toEqual(['Gravity  90', 'GravitySwitch']);
  });

  test('a clock reports what it really did to the time', () => {
    const change = (properties) =>
      play(['@t'], properties, 'R').events.find(({ type }) => type === 'tookClock').seconds;
    expect(['CaveTime=60', 'CaveTime=60, BonusTime=-99', 'CaveTime=990'].map(change)).toEqual([30, -60, -969]);
  });
});

describe('a loss', () => {
  test.for([
    [['@_X'], '', 'R', 'Lost in the lava!'],
    [['@ÝX'], 'BiterProperties=0 GUY', '.', 'Eaten!'],
    [['V', '@', 'W', 'X'], '', '.', 'Crushed!'],
  ])('in %j says why', ([rows, properties, moves, trouble]) => {
    expect(play(rows, properties, moves).trouble()).toBe(trouble);
  });

  test('waits for the rules where another hero may yet appear, and keeps its cause', () => {
    const cave = ['@_XWgW'];
    expect(play(cave, '', 'R')).toMatchObject({ outcome: 'playing', hero: undefined });
    expect(play(cave, '', `R${'.'.repeat(16)}`).trouble()).toBe('Lost in the lava!');
    const reborn = play(['R', '@', 'W', 'X'], 'Effect=EXPLOSIONEffect GUY', '.'.repeat(20));
    expect([reborn.outcome, reborn.hero !== undefined]).toEqual(['playing', true]);
  });
});

describe('the manual', () => {
  test('lists what is in the cave, then what it leads to, then the familiar', () => {
    expect(manualOf(['@^#X']).entries.map(({ textures }) => textures[0])).toEqual([
      'BladderDispenser',
      'Box',
      'Bladder',
      'Clock',
      'SolidWall',
      'Grass',
      'SolidWall',
    ]);
  });

  test('says how the cave bends the rules, but only where that can show', () => {
    const bent =
      'Gravitation=left, Effect=BOULDERfallingeffect BOULDER, FireflyExplodeTo=NUT, ButterflyExplodeTo=NUT, DummyProperties.penalty=true';
    expect(manualOf(['@rQ'], bent).twists.map(wordsOf)).toEqual([
      'Things fall to the left',
      'Stone, on starting to fall → Stone, at rest',
      'Firefly, on exploding → Nut',
    ]);
    expect(manualOf(['@rQa'], 'Effect=AMOEBADIAMONDeffect DIAMONDBIRTH1').twists).toEqual([]);
    expect(manualOf(['@rds'], 'SlimeProperties=BOULDER BOULDERf GUY STEELWALLBIRTH1').twists.map(wordsOf)).toEqual([
      'Hero, through slime → Steel',
      'Heart does not pass through slime',
    ]);
    expect(wordsOf(manualOf(['@%'], 'AcidProperties=WALL').entries[0])).toContain('Its food here: Brick.');
  });

  test('introduces what is near, the nearest first, and gives no disguise away', () => {
    const near = (...game) =>
      play(...game)
        .introductions()
        .map(({ id }) => id);
    expect(near(['#.@y....t', 'zxfMrd'])).toEqual(['sweet', 'box']);
    expect(near(['@A'], 'Effect=AMOEBA2LOOKSLIKEeffect AMOEBA')).toEqual([]);
    expect(near(['@R', '.M'], '', '.')).toEqual(['magicWall']);
  });
});

test.for([
  ['goes diagonally where he may', ['@..', '...', '...'], 'DiagonalMovement=true', [2, 2], 'CC'],
  ['slips between two walls', ['@W.', 'W..'], 'DiagonalMovement=true', [1, 1], 'C'],
  ['keeps a straight line straight', ['...', '@..', '...'], 'DiagonalMovement=true', [2, 1], 'RR'],
  ['goes round lava', ['@_.', '...'], '', [2, 0], 'DRRU'],
  ['will not walk into lava', ['@_'], '', [1, 0], ''],
  ['will not do so even where a ghost might replace him', ['@_WgW'], '', [1, 0], ''],
  ['throws a switch once', ['@..]'], '', [3, 0], 'RRR'],
  ['throws the one beside him once', ['@]'], '', [1, 0], 'R'],
  ['takes a clock', ['@.t'], '', [2, 0], 'RR'],
  ['pushes the box beside him with a snap', ['@# '], '', [1, 0], 'r'],
  ['only walks up to a box further off', ['@.# '], '', [2, 0], 'R'],
  ['goes through a teleporter', ['@*W* .'], '', [5, 0], 'RR'],
  ['enters the teleporter that is clicked', ['@.*W* '], '', [2, 0], 'RR'],
  ['keeps his key if there is a way round', ['@āĄ.', 'W...'], '', [3, 0], 'RDRRU'],
  ['uses it if there is none', ['@āĄ.'], '', [3, 0], 'RRR'],
  ['does not trample a switch with a bomb in hand', ['&].', '...'], '', [2, 0], 'DRRU'],
])('sent to a cell, the hero %s', ([, rows, properties, [column, row], moves]) => {
  expect(walkTo(play(rows, properties), { column, row })).toBe(moves);
});
