import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isStill } from '../../../renderer/caves/play/timeline.ts';
import { display } from './display.ts';

/** The hero has room to the right and above. In a busy cave, balloons take turns to rise through the last column. */
function field(busy) {
  const rows = Array.from({ length: 12 }, (_, row) => `${(row === 11 ? '*' : '').padEnd(17, '.')}%% `);
  return rows.with(0, `$!${rows[0].slice(2)}`).with(11, rows[11].slice(0, 19) + (busy ? '0' : ' '));
}

const between = (min, max) => fc.double({ min, max, noNaN: true });
/** Evenly spread, which fast-check's doubles are not. */
const evenly = (min, max) =>
  fc.oneof(
    between(min, max),
    fc.noBias(fc.nat(1000)).map((n) => min + ((max - min) * n) / 1000),
  );

const anySetting = fc.record({
  rules: fc.constantFrom('dash', 'classic'),
  hertz: fc.constantFrom(30, 60, 75, 144, 240),
  speed: fc.constantFrom(0.5, 0.75, 1, 1.25, 1.5, 1.75, 2),
  busy: fc.boolean(),
  phase: evenly(1, 2),
});

/** Checks games that have stood for a tick and `phase` of the next, in every setting. */
function check(...rest) {
  const assertion = rest.pop();
  fc.assert(
    fc.property(anySetting, ...rest, (setting, ...values) => {
      const game = display(field(setting.busy), setting);
      game.wait(setting.phase * game.period);
      expect(isStill(game.run.moment)).toBe(!setting.busy);
      assertion(game, ...values, setting);
    }),
    { seed: 11, numRuns: 600 },
  );
}

test('from a standstill a tap of up to 190 ms moves one cell', () => {
  check(fc.oneof(fc.constant(190), evenly(0, 190)), (game, length) => {
    game.tap('R', length);
    game.wait(3 * game.period);
    expect(game.moves()).toBe('R');
  });
});

test('so does each of a series, however soon it follows the last', () => {
  check(fc.array(fc.tuple(evenly(0, 190), evenly(0, 200)), { minLength: 2, maxLength: 8 }), (game, taps) => {
    for (const [length, gap] of taps) {
      game.tap('R', length);
      // Taps that outrun the ticks are dropped on purpose.
      game.wait(Math.max(gap, game.period - length));
    }
    game.wait(4 * game.period);
    expect(game.column()).toBe(taps.length);
  });
});

test('a hero held against a wall is at a standstill', () => {
  check((game) => {
    game.down('D');
    game.wait(200 + 3 * game.period);
    game.up('D');
    game.tap('R', 190);
    game.wait(3 * game.period);
    expect(game.column()).toBe(1);
  });
});

test('a held key moves in every tick, at full pace from its second step, and nothing follows its release', () => {
  check((game) => {
    const pressedAt = game.now();
    game.tap('R', 205 + 6 * game.period);
    const atRelease = game.moves();
    const steps = game.tickTimes.slice(-atRelease.length);
    game.wait(3 * game.period);
    expect(game.moves()).toBe(atRelease);
    expect(atRelease).toMatch(/^R{6,8}$/);
    expect(steps[1]).toBeLessThanOrEqual(Math.max(pressedAt + 205, steps[0] + game.period) + 2 * game.frame);
    expect(Math.abs(steps.at(-1) - steps[1] - (steps.length - 2) * game.period)).toBeLessThanOrEqual(game.frame + 1e-6);
  });
});

test('a turn on the run loses no tick, whether the keys overlap or leave a gap', () => {
  check(evenly(0, 1), evenly(-100, 55), (game, share, gap) => {
    game.down('R');
    game.wait(205 + (3 + share) * game.period);
    const before = game.tickTimes.length - 1;
    if (gap > 0) game.up('R');
    else game.down('U');
    game.wait(Math.abs(gap));
    if (gap > 0) game.down('U');
    else game.up('R');
    game.wait(4 * game.period);
    expect(game.moves()).toMatch(/^R+U{3,}$/);
    const steps = game.tickTimes.slice(before);
    const delay = steps.at(-1) - steps[0] - (steps.length - 1) * game.period;
    expect(delay).toBeLessThanOrEqual(Math.max(0, gap) + 3 * game.frame);
  });
});

test('on the run, a press shorter than a tick is one step aside', () => {
  check(evenly(0, 1), evenly(0, 0.99), (game, share, length) => {
    game.down('R');
    game.wait(205 + (3 + share) * game.period);
    game.tap('U', length * game.period);
    game.wait(4 * game.period);
    expect(game.moves()).toMatch(/^R+UR+$/);
  });
});

test('in a still cave the very next frame shows a press, and in a busy one no tick is cut short', () => {
  check((game, { busy }) => {
    const last = game.tickTimes.length - 1;
    game.tap('R');
    game.wait(busy ? game.period + game.frame : game.frame + 1e-6);
    expect(game.column()).toBe(1);
    if (busy)
      expect(game.tickTimes[last + 1] - game.tickTimes[last]).toBeGreaterThan(0.94 * game.period - game.frame - 1e-6);
    else expect(game.run.progress).toBeGreaterThan(0.05);
  });
});

test.for([0, 1])('so it does a classic push, %i ticks in', (ticks) => {
  const game = display(['*@   $!', '%%%%%%%'], { rules: 'classic' });
  game.wait(10 + ticks * game.period);
  game.down('R');
  game.wait(game.frame);
  expect(game.column()).toBe(1);
  game.wait(190 - game.frame);
  game.up('R');
  game.wait(1000);
  expect(game.run.moment.position.text().slice(0, 4)).toBe(' *@ ');
});

test('the first step of a held key glides on without a halt', () => {
  const game = display(field(false));
  game.wait(300);
  game.down('R');
  const shown = Array.from({ length: 30 }, () => {
    game.wait(game.frame);
    return game.column() + game.run.progress;
  });
  expect(Math.min(...shown.slice(1).map((place, frame) => place - shown[frame]))).toBeGreaterThan(0.07);
});
