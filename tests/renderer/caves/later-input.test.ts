import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bannerFor } from '../../../renderer/caves/play/banners.ts';
import { Introducer } from '../../../renderer/caves/play/introducer.ts';
import { headingFor } from '../../../renderer/caves/play/pilot.ts';
import { codesDown } from '../../../renderer/input/gamepad.ts';
import { startOf } from '../../../shared/caves/engines.ts';
import { levelOf } from '../../shared/caves/delve/support.ts';
import { display } from './display.ts';

const FIELD = Array.from({ length: 21 }, (_, row) => (row === 10 ? '@' : '.').padStart(11, '.').padEnd(21, '.'));

function field(properties = 'DiagonalMovement=true', hertz = 60) {
  const game = display([], { level: levelOf(FIELD, properties), hertz });
  game.wait(500);
  return game;
}

describe('in a cave with diagonals', () => {
  const upTo = (max) => fc.noBias(fc.nat(max));
  const check = (...args) => fc.assert(fc.property(fc.constantFrom(30, 60, 144), ...args), { seed: 27, numRuns: 150 });

  test('a tap of one key is one straight step', () => {
    check(upTo(190), (hertz, length) => {
      const game = field(undefined, hertz);
      game.tap('R', length);
      game.wait(1000);
      expect(game.moves()).toBe('R');
    });
  });

  test('a tap of two keys is one diagonal step, though the fingers are not quite together', () => {
    const pairs = fc.constantFrom('ULQ', 'LUQ', 'URE', 'RDC', 'DLZ');
    check(pairs, upTo(40), upTo(100), upTo(40), (hertz, [first, second, diagonal], lag, length, releaseLag) => {
      const game = field(undefined, hertz);
      game.down(first);
      game.wait(lag);
      game.down(second);
      game.wait(length);
      game.up(first);
      game.wait(releaseLag);
      game.up(second);
      game.wait(1000);
      expect(game.moves()).toBe(diagonal);
    });
  });

  test('two held keys go on diagonally, and letting go of both adds no straight step', () => {
    check(upTo(400), upTo(40), (hertz, extra, releaseLag) => {
      const game = field(undefined, hertz);
      game.down('U');
      game.down('R');
      game.wait(600 + extra);
      game.up('U');
      game.wait(releaseLag);
      game.up('R');
      game.wait(1000);
      expect(game.moves()).toMatch(/^E{3,}$/);
    });
  });

  test('rolling from one key to the next turns the corner, and keeping both down cuts it', () => {
    const turn = (overlap) => {
      const game = field();
      game.down('R');
      game.wait(600);
      game.down('U');
      game.wait(overlap);
      game.up('R');
      game.wait(500);
      return game.moves();
    };
    expect([turn(30), turn(400)]).toEqual([expect.stringMatching(/^R+U+$/), expect.stringMatching(/^R+E+U+$/)]);
  });

  test('a snap goes diagonally too', () => {
    const game = field();
    game.run.holdSnap(true);
    for (const key of 'DL') game.down(key);
    game.wait(100);
    expect(game.moves()).toBe('z');
  });

  test('a held pointer heads diagonally, and a stick that leans gives both directions', () => {
    const pilot = headingFor(() => ({ column: 15, row: 6 }));
    expect([pilot(field().run.moment.position), pilot(field('').run.moment.position)]).toEqual(['E', 'R']);
    const lean = (diagonals) =>
      codesDown(
        { axes: [0.75, -0.65], buttons: [] },
        { PadUp: ['axis 1 -'], PadRight: ['axis 0 +'] },
        () => false,
        diagonals,
      );
    expect([lean(true), lean(false)]).toEqual([['PadUp', 'PadRight'], ['PadRight']]);
  });
});

test('elsewhere two keys are two steps', () => {
  const game = field('');
  for (const key of 'UR') game.down(key);
  for (const key of 'UR') game.up(key);
  game.wait(1000);
  expect(game.moves()).toBe('UR');
});

test('the snap key alone lets go of a pot, and is no move anywhere else', () => {
  const game = display([], { level: levelOf(['@pX'], 'SkeletonsForPot=0') });
  expect(game.run.snapInPlace(game.now())).toBe(false);
  game.tap('R');
  game.wait(1000);
  expect(bannerFor(game.run, { stop: 'paused', controls: {}, snapButton: 'PadA' }).detail).toBe(
    'Press Shift / A to let go',
  );
  game.run.snapInPlace(game.now());
  game.wait(1000);
  expect([game.moves().replaceAll('.', ''), game.run.moment.position.awaitsSnap]).toEqual(['Rf', false]);
});

test('each new thing gets one line, in turn, and never a second', () => {
  const met = [];
  const position = startOf(levelOf(['#.@y'], 'DiagonalMovement=true'));
  const visit = () => {
    const introducer = new Introducer({ hasMet: (id) => met.includes(id), meet: (id) => met.push(id) }, position);
    const lines = Array.from({ length: 400 }, (_, frame) => introducer.lineAt(position.after('.'), frame * 100)?.id);
    return [...new Set(lines)];
  };
  expect([visit(), visit()]).toEqual([
    ['diagonals', 'sweet', 'box', undefined],
    ['diagonals', undefined],
  ]);
});
