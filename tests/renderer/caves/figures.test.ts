import { describe, expect, test } from 'vitest';
import { createTimeline, snapshotOf } from '../../../renderer/caves/play/timeline.ts';
import { figureOf } from '../../../renderer/caves/view/figures.ts';
import { heroActionOf, heroFigure } from '../../../renderer/caves/view/hero.ts';
import { moversOf } from '../../../renderer/caves/view/movers.ts';
import { startOf } from '../../../shared/caves/engines.ts';

const snapshotAfter = (rows, moves) =>
  snapshotOf(createTimeline(startOf({ rules: 'dash', rows }), moves).stateAt(moves.length));
const instantWith = (frames: Record<string, number>, more = {}) => ({
  pictures: Object.fromEntries(Object.entries(frames).map(([name, count]) => [name, Array(count)])),
  time: 1000,
  progress: 0.5,
  reducedMotion: false,
  openedAt: -Infinity,
  ...more,
});

describe('the hero', () => {
  test.each([
    ['idle', ['*'], '.'],
    ['walk', ['*'], 'R'],
    ['up', ['', '*'], 'U'],
    ['down', ['*'], 'D'],
    ['dig', ['*.'], 'R'],
    ['digUp', ['.', '*'], 'U'],
    ['digDown', ['*', '.'], 'D'],
    ['push', ['*@', '%%%'], 'R'],
    ['idle', ['', '*', '0'], '.'],
    ['flinch', ['@', '*'], '.'],
    ['idle', ['$', '*'], '.'],
    ['flinch', ['@', '', '', '*'], '.'],
    ['idle', [' @', '', '', '*'], '.'],
    ['flinch', ['   &', '', '*  %'], '..'],
    ['idle', ['        &', '', '*       %'], '..'],
  ])('shows %s on %j after %s', (action, rows, moves) => {
    const snapshot = snapshotAfter(rows, moves);
    expect(heroActionOf(snapshot, moversOf(snapshot).at(-1))).toBe(action);
  });

  test('plays all his frames over two steps', () => {
    const frames = [0, 1].flatMap((tick) =>
      [0, 0.3, 0.6, 1].map(
        (progress) =>
          heroFigure('walk', { tick, facesLeft: false }, instantWith({ PlayerWalk: 8 }, { progress })).frame,
      ),
    );
    expect(frames).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test('falls back to the nearest picture, and at last to rocking the plain one', () => {
    const digUp = (frames) => heroFigure('digUp', { tick: 0, facesLeft: true }, instantWith({ Player: 1, ...frames }));
    expect(digUp({ PlayerWalk: 4, PlayerUp: 4 }).name).toBe('PlayerUp');
    expect(digUp({ PlayerWalk: 4 }).name).toBe('PlayerWalk');
    expect(digUp({})).toMatchObject({ name: 'Player', degrees: -7, mirrored: true });
  });

  test('holds one frame under reduced motion', () => {
    for (const action of ['idle', 'walk'] as const) {
      const figure = heroFigure(
        action,
        { tick: 1, facesLeft: false },
        instantWith({ PlayerIdle: 7, PlayerWalk: 8 }, { reducedMotion: true }),
      );
      expect(figure).toMatchObject({ frame: 0, hop: 0 });
    }
  });
});

describe('things', () => {
  const cell = { column: 0, row: 0 };
  const lookOf = (rows, moves, index) => snapshotAfter(rows, moves).board.looks[index];
  const heart = lookOf(['$*', '%'], '', 0);

  test('a heart beats in drawn frames, or else by swelling, and not at all under reduced motion', () => {
    expect(figureOf(heart, cell, instantWith({ Heart: 1, HeartBeat: 10 })).name).toBe('HeartBeat');
    expect(figureOf(heart, cell, instantWith({ Heart: 1 }, { time: 110 }))).toEqual({
      name: 'Heart',
      frame: 0,
      scale: 1.1,
    });
    expect(figureOf(heart, cell, instantWith({ Heart: 1, HeartBeat: 10 }, { reducedMotion: true }))).toEqual({
      name: 'Heart',
      frame: 0,
    });
  });

  test('a blast plays each frame once, and spares reduced motion its flash', () => {
    const frames = (reducedMotion) =>
      ['.', '..', '...', '....'].flatMap((moves) =>
        [0.1, 0.9].map(
          (progress) =>
            figureOf(
              lookOf(['&    *', '', '%'], moves, 20),
              cell,
              instantWith({ BoomBlast: 8 }, { progress, reducedMotion }),
            ).frame,
        ),
      );
    expect(frames(false)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(frames(true)).not.toContain(0);
  });

  test('an exit swings open, and then glows', () => {
    const names = [100, 900].map(
      (time) =>
        figureOf(lookOf(['! *'], '.', 0), cell, instantWith({ ExitOpening: 4, ExitOpenGlow: 6 }, { time, openedAt: 0 }))
          .name,
    );
    expect(names).toEqual(['ExitOpening', 'ExitOpenGlow']);
  });
});
