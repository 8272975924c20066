import { expect, test } from 'vitest';
import { Ghost } from '../../../renderer/caves/play/ghost.ts';
import { marksOf } from '../../../renderer/caves/progress/marks.tsx';
import { bestWin, keyOf } from '../../../renderer/caves/progress/records.ts';
import { playRecording, stepsOf } from '../../../shared/caves/steps.ts';
import { progressDocument } from '../../../shared/saves/progress.ts';

const levelOf = (rows, more = {}) => ({ name: 'A', author: '', rules: 'dash', rows, ...more });
const LEVEL = levelOf(['.*$.!', '%%%%%'], { solution: 'R..RR' });
const winBy = (moves, help = {}) => ({
  moves,
  rules: 'dash',
  rulesVersion: 1,
  rewound: false,
  hinted: false,
  date: '',
  ...help,
});
const progressWith = (...wins) => ({ levels: { [keyOf(LEVEL)]: { name: 'A', wins } } });

test.for([
  ['waits', LEVEL, '..R...RR', 3],
  ['a key held against a wall', LEVEL, 'DDDRRR', 3],
  ['a key held through a tunnel', levelOf(['*>>>.!', '%%%%%%']), 'RRRRR', 2],
  ['the tick on which a classic push does nothing', levelOf(['*@  ', '%%%%'], { rules: 'classic' }), 'RRRR', 2],
])('%s are no steps', ([, level, moves, steps]) => expect(stepsOf(level, { moves })).toBe(steps));

test.for([
  ['no win', [], { solved: false, unaided: false, par: false }],
  ['a slow win at par', [winBy(`R${'.'.repeat(99)}DRR`)], { solved: true, unaided: true, par: true }],
  ['a detour', [winBy('LRRRR')], { solved: true, unaided: true, par: false }],
  ['a rewind', [winBy('LRRRR', { rewound: true })], { solved: true, unaided: false, par: false }],
  ['two wins together', [winBy('RRR', { hinted: true }), winBy('LRRRR')], { solved: true, unaided: true, par: true }],
])('the marks for %s', ([, wins, marks]) => expect(marksOf(progressWith(...wins), LEVEL)).toEqual(marks));

test('a level whose solution is absent or does not win has no par', () => {
  for (const solution of [undefined, 'LL'])
    expect(marksOf(progressWith(), { ...LEVEL, solution })).not.toHaveProperty('par');
});

test('a quicker assisted win does not displace the best unaided one', () => {
  const [quick, slow, slower] = [winBy('RRR', { hinted: true }), winBy('R.RR'), winBy('R..RR')];
  expect(bestWin(progressWith(quick, slower, slow), LEVEL)).toBe(slow);
  expect(bestWin(progressWith({ ...slow, rewound: true }, quick), LEVEL)).toBe(quick);
});

test('a hint is remembered until the next win', () => {
  const level = { key: keyOf(LEVEL), name: 'A' };
  const hinted = progressDocument.apply({ levels: {} }, { type: 'hint', ...level });
  expect(hinted.levels[level.key]).toEqual({ name: 'A', wins: [], hinted: true });
  const win = winBy('RRR', { hinted: true });
  expect(progressDocument.apply(hinted, { type: 'win', ...level, win })).toEqual(progressWith(win));
});

test('a ghost sets off with the first move, and leaves by the exit', () => {
  const ghost = new Ghost(playRecording(LEVEL, { moves: '...R.RR' }));
  const columns = [0, 1, 2, 3, 4, 5]
    .map((tick) => ghost.strideAt((tick * 1000) / 7.5))
    .map((stride) => stride && [stride.from.column, stride.to.column]);
  expect(columns).toEqual([[1, 1], [1, 2], [2, 2], [2, 3], [3, 4], undefined]);
  expect(ghost.seconds).toBeCloseTo(4 / 7.5);
});
