import { CaveRun } from '../../../renderer/caves/play/cave-run.ts';

/** A run on a display of `hertz`, with a clock that the test turns. */
export function display(rows, { rules = 'dash', hertz = 60, speed = 1, options = {}, level = { rules, rows } } = {}) {
  const run = new CaveRun({ name: '', author: '', ...level }, options);
  /** The frame in which each tick was played. */
  const tickTimes = [];
  let now = 1000;
  let nextFrame = now;
  return {
    run,
    tickTimes,
    period: run.moment.position.milliseconds / speed,
    frame: 1000 / hertz,
    now: () => now,
    wait(milliseconds) {
      const end = now + milliseconds;
      for (; nextFrame <= end; nextFrame += 1000 / hertz) {
        now = nextFrame;
        for (const _ of run.advance(now, speed)) tickTimes.push(now);
      }
      now = end;
    },
    stall(milliseconds) {
      now += milliseconds;
      nextFrame = now;
    },
    down: (way, code = way) => run.steer(code, way, now),
    up: (code) => run.input.release(code, now),
    tap(way, milliseconds = 0) {
      this.down(way);
      if (milliseconds > 0) this.wait(milliseconds);
      this.up(way);
    },
    moves: () => run.attempt.timeline.played.join('').replace(/^\.+|\.+$/g, ''),
    column: () => run.moment.position.hero.column,
  };
}
