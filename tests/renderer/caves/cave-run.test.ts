import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../../shared/caves/heartlight/play.ts';
import { playRecording, stepsOf } from '../../../shared/caves/steps.ts';
import { display } from './display.ts';

const CORRIDOR = ['*..................!', '$%%%%%%%%%%%%%%%%%%%'];
const TRAP = ['..@.', '*...', '... ', '%%%%$!'];

describe.for([
  ['dash', 30],
  ['dash', 60],
  ['dash', 144],
  ['dash', 240],
  ['classic', 30],
  ['classic', 60],
  ['classic', 144],
  ['classic', 240],
])('%s at %i Hz', ([rules, hertz]) => {
  test('a minute holds the same number of ticks', () => {
    const game = display(CORRIDOR, { rules, hertz });
    game.wait(60_000);
    expect(Math.abs(game.tickTimes.length - 60 * RULE_SETS[rules].ticksPerSecond)).toBeLessThanOrEqual(1);
  });
});

test.for([0.5, 2])('speed %d scales the ticks', (speed) => {
  const game = display(CORRIDOR, { speed });
  game.wait(20_000);
  expect(Math.abs(game.tickTimes.length - 150 * speed)).toBeLessThanOrEqual(1);
});

test('no stall causes a burst of ticks', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 200 }), fc.integer({ min: 60, max: 5000 }), (before, stall) => {
      const game = display(CORRIDOR);
      game.wait(before);
      game.stall(stall);
      game.wait(500);
      const gaps = game.tickTimes.slice(1).map((time, index) => time - game.tickTimes[index]);
      expect(Math.min(...gaps)).toBeGreaterThan(game.period - 17);
    }),
    { seed: 1 },
  );
});

test('the newest held key counts, and the older one again after it', () => {
  const game = display(['', '', '', '', '', '', '.*.', '%%%$!']);
  game.wait(10);
  game.down('R');
  game.wait(game.period * 2);
  game.down('U');
  game.wait(game.period * 2);
  game.up('U');
  game.wait(game.period * 2);
  expect(game.moves()).toBe('RRUURR');
});

test('two keys for one direction are held and released apart', () => {
  const game = display(CORRIDOR);
  game.wait(10);
  game.down('R', 'ArrowRight');
  game.down('R', 'KeyD');
  game.up('KeyD');
  game.wait(game.period * 4);
  expect(game.moves()).toBe('RRRR');
});

test('two quick taps are both played, and a third does not wait', () => {
  const game = display(CORRIDOR);
  game.wait(10);
  for (const way of 'RLR') game.tap(way);
  game.wait(1000);
  expect(game.moves()).toBe('RL');
});

test.for([0, 1])('a classic tap pushes, %i ticks in', (ticks) => {
  const game = display(['*@   $!', '%%%%%%%'], { rules: 'classic' });
  game.wait(10 + ticks * game.period);
  game.tap('R');
  game.wait(1000);
  expect(game.run.moment.position.text().slice(0, 4)).toBe(' *@ ');
});

test('stopping releases every key and holds the world still', () => {
  const game = display(CORRIDOR);
  game.wait(10);
  game.down('R');
  game.wait(300);
  game.run.stop();
  const { tick } = game.run.moment.position;
  game.wait(2000);
  expect(game.run.moment.position.tick).toBe(tick);
  game.run.resume();
  game.wait(1000);
  expect(game.column()).toBe(2);
  expect(game.run.moment.position.tick).toBeGreaterThan(tick);
});

function crushed() {
  const game = display(TRAP);
  game.wait(10);
  for (const way of 'RRD') {
    game.tap(way);
    game.wait(game.period);
  }
  game.wait(game.period * 3);
  expect(game.run.moment.position.outcome).toBe('lost');
  return game;
}

test('a death is shown, and then the level starts again', () => {
  const game = crushed();
  game.wait(1000);
  expect(game.run.moment.position.outcome).toBe('lost');
  game.wait(1500);
  expect([game.run.moment.position.outcome, game.column(), game.moves()]).toEqual(['playing', 0, '']);
});

test.for([
  ['during the death', 300],
  ['just after the restart', 2500],
])('a tap on rewind %s goes back to the last tick with a way out', ([, delay]) => {
  const game = crushed();
  game.wait(delay);
  game.run.startRewind();
  game.run.releaseRewind();
  while (game.run.activity === 'rewinding') game.wait(10);
  expect([game.run.moment.position.outcome, game.moves()]).toEqual(['playing', 'RRD']);
  game.tap('L');
  game.wait(1000);
  expect([game.run.moment.position.outcome, game.column(), game.run.attempt.help.rewound]).toEqual([
    'playing',
    1,
    true,
  ]);
});

test('rewind glides backwards to the start, and play goes on by itself after the release', () => {
  const game = display(CORRIDOR);
  game.down('R');
  game.wait(1000);
  game.up('R');
  game.run.startRewind();
  const shown = [];
  for (let frame = 0; frame < 90; frame++) {
    game.wait(1000 / 60);
    shown.push(game.run.moment.position.tick - 1 + game.run.progress);
  }
  const steps = shown.slice(1).map((value, index) => shown[index] - value);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps)).toBeLessThan(0.5);
  expect(shown.at(-1)).toBe(0);
  game.run.releaseRewind();
  game.wait(1000);
  expect(game.run.moment.position.tick).toBeGreaterThan(0);
});

test('giving up explodes the hero and restarts, with a clean record', () => {
  const game = display(CORRIDOR);
  game.tap('R');
  game.wait(300);
  game.run.attempt.help.rewound = true;
  game.run.giveUp();
  expect(game.run.moment.position.text().slice(0, 3)).toBe(' +.');
  game.wait(1200);
  expect([game.column(), game.run.attempt.help.rewound]).toEqual([0, false]);
});

test('a guide plays its moves and stops, unless the player takes over', () => {
  const game = display(CORRIDOR);
  game.run.guide('RR.R');
  game.wait(2000);
  expect([game.moves(), game.run.activity]).toEqual(['RR.R', 'stopped']);
  game.run.guide('RRRRRR');
  game.wait(20);
  game.tap('L');
  game.wait(2000);
  expect(game.moves()).toBe('RR.RRL');
});

test('the clock starts at the first move', () => {
  const game = display(CORRIDOR);
  game.wait(5000);
  expect(game.run.moment.milliseconds).toBe(0);
  game.tap('R');
  game.wait(2000);
  expect(game.run.moment.milliseconds / 1000).toBeCloseTo(2, 0);
});

test('a reflex Esc after the restart still leaves the death to rewind, and a hint taken since still counts', () => {
  const game = crushed();
  game.wait(2500);
  game.run.giveUp();
  game.wait(1500);
  game.run.attempt.help.hinted = true;
  game.run.startRewind();
  expect([game.moves(), game.run.attempt.help.hinted]).toEqual(['RRD', true]);
});

test('a tap during a rewind is dropped, but one just after its release is played', () => {
  const game = display(CORRIDOR);
  game.down('R');
  game.wait(1000);
  game.up('R');
  game.run.startRewind();
  game.tap('U');
  game.wait(50);
  game.run.releaseRewind();
  game.tap('L');
  game.wait(300);
  expect(game.moves()).toMatch(/^R+L$/);
});

describe('taking back a step', () => {
  function played(rows, moves) {
    const game = display(rows);
    game.run.takeOver(moves, { rewound: false, hinted: false });
    return game;
  }

  test.for([
    ['a plain step', CORRIDOR, 'RR', 'R'],
    ['waits after it', CORRIDOR, 'R.R....', 'R'],
    ['a key held against a wall', CORRIDOR, 'RRDDDD', 'R'],
    ['a death', TRAP, 'RRD...', 'RR'],
  ])('with %s', ([, rows, moves, left]) => {
    const game = played(rows, moves);
    game.run.takeBackStep();
    game.wait(1000);
    expect([game.moves(), game.run.activity, game.run.attempt.help.rewound]).toEqual([left, 'stopped', true]);
  });

  test('costs nothing before the first step, and leaves a win alone', () => {
    for (const moves of ['..', 'RR']) {
      const { run } = played(['*$!', '%%%'], moves);
      run.takeBackStep();
      expect([run.attempt.timeline.played.join(''), run.attempt.help.rewound]).toEqual([moves, false]);
    }
  });

  test('undoes giving up, and a restart, before any step', () => {
    const game = played(CORRIDOR, 'RRR');
    game.run.giveUp();
    game.wait(3000);
    expect(game.column()).toBe(0);
    game.run.takeBackStep();
    expect(game.column()).toBe(3);
    game.run.restart();
    game.run.takeBackStep();
    expect(game.column()).toBe(3);
  });

  test('takes one from the count of steps, whatever was played', () => {
    const level = { rules: 'dash', rows: ['.@.@.', '.*...', '. .@.', '..  $', '%%%%%!'] };
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'UDLR.'), maxLength: 30 }), (typed) => {
        const { moves, steps, isWin } = playRecording(level, { moves: typed });
        fc.pre(steps > 0 && !isWin);
        const { run } = played(level.rows, moves);
        run.takeBackStep();
        expect(stepsOf(level, { moves: run.attempt.timeline.played.join('') })).toBe(steps - 1);
      }),
      { seed: 1 },
    );
  });
});
