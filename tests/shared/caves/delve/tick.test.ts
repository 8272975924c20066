import { describe, expect, test } from 'vitest';
import { cellOfChar } from '../../../../shared/caves/delve/elements.ts';
import { copyGame, formatBoard, giveUp, hasPlayer, outcomeOf, paceOf } from '../../../../shared/caves/delve/game.ts';
import { DOWN, RIGHT } from '../../../../shared/caves/delve/grid.ts';
import { figuresOf, playMoves } from '../../../../shared/caves/delve/play.ts';
import { tick } from '../../../../shared/caves/delve/tick.ts';
import { gameOf } from './support.ts';

const played = (rows, properties, moves) => playMoves(gameOf(rows, properties), moves);

function eventsOf(rows, properties, moves) {
  const game = gameOf(rows, properties);
  const events = [];
  for (const move of moves) tick(game, move, events);
  return events;
}

describe('the clock and the score', () => {
  test('diamonds past the quota pay the second value, and a win pays for each second begun', () => {
    const game = played(['@ddX'], 'DiamondsRequired=1, DiamondValue=10 25, CaveTime=5, TimeValue=100', 'RRR');
    expect(figuresOf(game)).toEqual({ outcome: 'won', heartsLeft: 0, score: 535, millisecondsLeft: 4640 });
  });

  test('the clock stands until hatching, and a PAL second is longer', () => {
    expect(played(['P'], 'HatchingDelay=3, CaveTime=2, PALTiming=true', '....').clock).toBe(2400 - 180);
  });

  test('running out of time beats the exit, and no win is reported', () => {
    const properties = 'CaveTime=1, FrameTime=1000';
    expect(played(['@ Y'], properties, 'RR').player).toBe('timeout');
    expect(eventsOf(['@ Y'], properties, 'RR').map(({ type }) => type)).toEqual(['moved', 'moved', 'timedOut']);
  });

  test('a countdown that starts at nothing never hatches', () => {
    expect(played(['P'], 'HatchingDelay=0', '.'.repeat(40)).hatched).toBe(false);
  });

  test.for([
    ['MagicWallTime=0', 'active'],
    ['MagicWallTime=0, MagicWallProperties.zeroisinfinite=false', 'expired'],
    ['MagicWallTime=1, HatchingDelay=99', 'expired'],
    ['MagicWallTime=1, HatchingDelay=99, MagicWallProperties.waitforhatching=true', 'active'],
  ])('with %s a magic wall ends up %s', ([properties, state]) => {
    expect(played(['R', 'M'], properties, '.'.repeat(8)).magicWall).toBe(state);
  });

  test.for([
    ['a', '', true],
    ['a', 'AmoebaProperties.immediately=false', false],
    ['a.', 'AmoebaProperties.immediately=false', true],
    ['a.', 'AmoebaProperties.immediately=false, AmoebaProperties.waitforhatching=true', false],
  ])('before hatching, the timer of "%s" with "%s" runs: %s', ([row, properties, runs]) => {
    expect(played([row], `HatchingDelay=9, AmoebaTime=0, ${properties}`, '.').amoeba.isFast).toBe(runs);
  });
});

// The board's load is 2,256 µs, and its firefly adds 2,600 µs where extras count.
test.for([
  ['ms', 'FrameTime=77', 77],
  ['bd1', 'CaveDelay=10', 88 + 36 + 4],
  ['bd1', 'CaveDelay=10, Intermission=true', 60 + 36 + 4],
  ['bd1atari', 'CaveDelay=10', 74 + 32 + 2],
  ['bd1atari', 'CaveDelay=10, Intermission=true', 65 + 28 + 2],
  ['bd2', 'CaveDelay=1', 60 + 4],
  ['plck', 'CaveDelay=1', 65 + 2],
  ['plck', 'CaveDelay=10', 200],
  ['bd2ckatari', 'CaveDelay=1', 40 + 2],
  ['crdr7', 'CaveDelay=1', 130 + 2],
])('a tick under %s with %s lasts %i ms', ([scheduling, properties, length]) => {
  expect(played(['rrrrrrddddddQ'], `CaveScheduling=${scheduling}, ${properties}`, '.').tickMilliseconds).toBe(length);
});

test('a screen is never asked for a pace that it cannot keep', () => {
  expect([-5, 0, 150, 9e6].map((length) => paceOf(gameOf(['@'], `FrameTime=${length}`)))).toEqual([20, 20, 150, 2000]);
});

describe('the end of a game', () => {
  test('a crushed player is gone at once, but the game is lost on the sixteenth tick', () => {
    const game = played(['R', '@'], '', '.');
    expect([hasPlayer(game), outcomeOf(game)]).toEqual([false, 'playing']);
    expect(playMoves(game, '.'.repeat(99))).toMatchObject({ player: 'died', tick: 16 });
  });

  test('after a win nothing changes', () => {
    const game = played(['@Yr', 'WW ', 'WW '], '', 'R');
    const won = copyGame(game);
    tick(game, 'L');
    expect(game).toEqual(won);
  });

  test('after a loss the cave goes on, but the player can do nothing', () => {
    const game = played(['@Yr', 'WW ', 'WW ', 'WW '], 'CaveTime=1, FrameTime=1000', '..');
    tick(game, 'R');
    expect([game.player, formatBoard(game).slice(0, 16)]).toEqual(['timeout', '@Y WWW WWW WWWRW']);
  });

  test('giving up loses at once, stops the clock and blows the player up', () => {
    const game = played(['.@.'], '', '.');
    const { clock } = game;
    giveUp(game);
    expect(outcomeOf(game)).toBe('lost');
    tick(game, 'R');
    expect([formatBoard(game).slice(0, 3), game.clock]).toEqual(['222', clock]);
  });
});

test('the view follows the first or the last player, and stays where he died', () => {
  expect(played(['@ @ '], '', 'R').focus).toBe(1);
  expect(played(['@ @ '], 'ActiveGuyIsFirst=false', 'R').focus).toBe(3);
  expect(gameOf(['.P P'], 'ActiveGuyIsFirst=false').focus).toBe(3);
  expect(played(['@ Q.'], '', 'R...').focus).toBe(1);
});

describe('events', () => {
  const [player, boulder, fallingBoulder, fallingDiamond] = [...'@rRD'].map(cellOfChar);

  test('tell of the player', () => {
    expect(eventsOf(['.@dX'], 'DiamondsRequired=1', 'lRR')).toEqual([
      { type: 'snapped', at: 1, direction: 0 },
      { type: 'dug', at: 0 },
      { type: 'collected', at: 2 },
      { type: 'gateOpened' },
      { type: 'moved', from: 1, to: 2, direction: RIGHT, cell: player },
      { type: 'moved', from: 2, to: 3, direction: RIGHT, cell: player },
      { type: 'won', at: 3 },
    ]);
    expect(eventsOf(['P'], '', '....')).toEqual([{ type: 'hatched', at: 0 }]);
  });

  test('tell of a push, whether or not it works', () => {
    expect(eventsOf(['@r '], 'PushingBoulderProb=0', 'R')).toEqual([{ type: 'strained', at: 0, direction: RIGHT }]);
    expect(eventsOf(['@r '], 'PushingBoulderProb=1', 'R')).toEqual([
      { type: 'moved', from: 1, to: 2, direction: RIGHT, cell: boulder },
      { type: 'pushed', at: 1 },
      { type: 'moved', from: 0, to: 1, direction: RIGHT, cell: player },
    ]);
  });

  test('tell of weights', () => {
    expect(eventsOf(['r', ' '], '', '...')).toEqual([
      { type: 'moved', from: 0, to: 3, direction: DOWN, cell: fallingBoulder },
      { type: 'landed', at: 3, cell: boulder },
    ]);
    expect(eventsOf(['R', '@'], '', '.')).toEqual([
      { type: 'crushed', at: 3 },
      { type: 'exploded', at: 3, cell: player },
    ]);
    expect(eventsOf(['r', 's', ' '], '', '.')).toEqual([
      { type: 'seeped', from: 0, at: 3, to: 6, was: boulder, cell: fallingBoulder },
    ]);
    expect(eventsOf(['R', 'F'], 'DummyProperties.penalty=true', '.')).toEqual([
      { type: 'crushed', at: 3 },
      { type: 'penalised', at: 3 },
    ]);
  });

  test('tell of a magic wall', () => {
    expect(eventsOf(['RR', 'MM', ' .'], 'MagicWallTime=1, FrameTime=1000', '.')).toEqual([
      { type: 'magicWallStarted' },
      { type: 'converted', from: 0, at: 3, to: 6, was: fallingBoulder, cell: fallingDiamond },
      { type: 'swallowed', at: 1, cell: fallingBoulder },
      { type: 'magicWallExpired' },
    ]);
  });

  test('tell of growth', () => {
    expect(eventsOf(['x '], '', '..')).toEqual([{ type: 'grew', from: 0, to: 1, cell: cellOfChar('x') }]);
    expect(eventsOf(['a.'], 'AmoebaGrowthProb=1 1', '.'.repeat(15))).toEqual([
      { type: 'grew', from: 0, to: 1, cell: cellOfChar('a') },
      { type: 'transformed', at: 0 },
      { type: 'transformed', at: 1 },
    ]);
  });

  test('count the last ten seconds, once each', () => {
    const events = eventsOf(['@'], 'CaveTime=12', '.'.repeat(80));
    expect(events.map(({ type, seconds }) => seconds ?? type)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 'timedOut']);
  });
});
