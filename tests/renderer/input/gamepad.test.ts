import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { codesDown } from '../../../renderer/input/gamepad.ts';
import { ControlCatcher, pullOf } from '../../../renderer/input/pad-controls.ts';
import { PadLesson } from '../../../renderer/input/pad-lesson.ts';
import { Wakefulness } from '../../../renderer/input/wakefulness.ts';
import { settingsDocument } from '../../../shared/saves/settings.ts';

const padWith = (axes: number[], pressed = false) => ({ axes, buttons: [{ pressed }] }) as never;
const hat = (step: number) => step / 3.5 - 1;

/** Plays `value:milliseconds` on one axis. A `!` also holds the button. */
function caughtFrom(story: string) {
  const catcher = new ControlCatcher();
  const caught = [];
  let time = 0;
  for (const part of story.split(' ')) {
    const [value, duration] = part.replace('!', '').split(':').map(Number);
    for (const end = time + duration; time < end; time += 12)
      caught.push(catcher.poll(padWith([value], part.includes('!')), time));
  }
  return caught.filter(Boolean);
}

test.for([
  ['a stick', '0:200 -1:200 0:200', ['axis 0 -']],
  ['a stick that swings back too far', '0:200 1:200 -0.7:24 0:900', ['axis 0 +']],
  ['a stick held for long', '0:200 1:5000 0:200', ['axis 0 +']],
  ['a stick that drifts', '0.2:200 0.45:2000 0.2:900', []],
  ['a stick held from the start', '1:300 0:900 1:200 0:200', ['axis 0 +']],
  ['a pedal left alone', '1:9000', []],
  ['a pedal', '1:200 0:24 -1:200 0:24 1:900', ['axis 0 -']],
  ['a pedal kept down', '-1:200 1:5000 -1:200', ['axis 0 +']],
  ['a pedal pressed half way, and then slowly', '-1:200 0:300 -1:900 0:300 1:900 0:300 -1:200', ['axis 0 +']],
  ['a pedal that reads 0 until it is pressed', '0:200 1:200 -1:900 1:900 -1:200', ['axis 0 +', 'axis 0 +']],
  ['a pedal that falls from 0 to its rest', '0:200 -1:3000', []],
  ['a trigger that is a button too', '-1:200 !1:200 -1:2000', ['button 0']],
  ['a button held from the start', '!0:300 0:900 !0:50 0:200', ['button 0']],
  ['a hat', `1.29:200 ${hat(4)}:100 1.29:200`, ['hat 0 down']],
  ['a hat rolled over', `3.29:200 ${hat(0)}:24 ${hat(1)}:300 ${hat(2)}:100 3.29:200`, ['hat 0 right']],
  ['a hat that reads 0 until it is pressed', '0:200 -1:100 1.29:900 -1:100 1.29:200', ['hat 0 up']],
])('setting up catches %s', ([, story, controls]) => {
  expect(caughtFrom(story)).toEqual(controls);
});

test('whatever is done to a pedal, its rest is never taken for a press', () => {
  const touch = fc.tuple(fc.constantFrom(-1, -0.5, 0, 0.5, 1), fc.integer({ min: 12, max: 300 }));
  fc.assert(
    fc.property(fc.array(touch), (touches) => {
      const story = touches.map(([value, duration]) => `${value}:${duration} -1:${duration}`);
      expect(caughtFrom(['-1:200', ...story].join(' '))).not.toContain('axis 0 -');
    }),
    { seed: 1 },
  );
});

test('a hat gives two directions on a diagonal, and none at rest or before its first report', () => {
  const ways = (value: number) =>
    ['up', 'right', 'down', 'left'].filter((way) => pullOf(`hat 0 ${way}`, padWith([value]))).join();
  expect([0, 1, 2, 3, 4, 5, 6, 7].map(hat).map(ways)).toEqual(
    'up up,right right right,down down down,left left up,left'.split(' '),
  );
  expect([0, 1.29, 3.29].map(ways)).toEqual(['', '', '']);
});

test('a stick gives one direction and keeps to it, while a trigger works beside it', () => {
  const binding = { PadRight: ['axis 0 +'], PadDown: ['axis 1 +'], PadX: ['axis 2 +'] };
  const pad = padWith([0.7, 0.8, 1]);
  expect(codesDown(pad, binding, () => false)).toEqual(['PadX', 'PadDown']);
  expect(codesDown(pad, binding, (code) => code === 'PadRight')).toEqual(['PadX', 'PadRight']);
});

test('stored controls that make no sense are never down', () => {
  const binding = { PadA: ['', 'wheel 0', 'button 99', 'axis x +', 'hat 0 in'], PadZ: ['button 0'] };
  expect(codesDown(padWith([1], true), binding, () => false)).toEqual([]);
});

function lessonAfter(controls: string) {
  const lesson = new PadLesson();
  const answers = [...controls].map((control) => lesson.take(control));
  return { lesson, last: answers.at(-1) };
}

test('a stick with one button gets through the lesson', () => {
  const { lesson, last } = lessonAfter(`udlra${'a'.repeat(11)}`);
  expect([last, Object.keys(lesson.binding).length]).toEqual(['keep', 5]);
});

test('the lesson takes second directions, refuses a control twice, and starts again on B', () => {
  const { lesson } = lessonAfter(`udlrab${'a'.repeat(8)}UDLR`);
  expect([lesson.wanted, lesson.binding.PadLeft]).toEqual([undefined, ['l', 'L']]);
  expect(lessonAfter('udd').last).toBe('PadDown');
  expect(lessonAfter('udlrabbb').lesson).toMatchObject({ wanted: 'PadUp', binding: {} });
});

test('setting up one pad keeps the others', () => {
  const settings = v.parse(settingsDocument.schema, { pads: { old: { PadA: ['button 1'] }, other: {} } });
  expect(settingsDocument.apply(settings, { pads: { old: { PadB: ['button 2'] } } }).pads).toEqual({
    old: { PadB: ['button 2'] },
    other: {},
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the display stays awake for five minutes after the last press, and again once the page is back', async () => {
  const log = [];
  vi.useFakeTimers();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', {
    wakeLock: { request: async () => log.push('held') && { release: () => log.push('freed') } },
  });
  const wakefulness = new Wakefulness();
  for (const minutes of [4, 4]) {
    wakefulness.prolong();
    await vi.advanceTimersByTimeAsync(minutes * 60_000);
  }
  expect(log).toEqual(['held']);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(log).toEqual(['held', 'freed']);
  wakefulness.prolong();
  document.dispatchEvent(new Event('visibilitychange'));
  wakefulness.prolong();
  expect(log.filter((entry) => entry === 'held').length).toBe(3);
});
