import { describe, expect, test } from 'vitest';
import { copyCave, createCave, giveUp } from '../../../../../shared/caves/heartlight/cave.ts';
import { playMoves } from '../../../../../shared/caves/heartlight/play.ts';
import { solveCave } from '../../../../../shared/caves/heartlight/solver/solve.ts';
import { BOTH_RULES, solve, walled } from './support.ts';

const QUARRY = ['*...@...$.', '.@..$.#.@.', '......#...', '%%%%%%%%%.', '!..$...@..', '..........'];
// Lost, since the stone can only be pushed up to the exit, but with too many ways to dig to try them all.
const HOPELESS_FIELD = ['*.........@ !', ...Array(11).fill('..........')];

describe.for(BOTH_RULES)('$name', { timeout: 60_000 }, (rules) => {
  function expectWin(cave) {
    const result = solve(rules, cave);
    expect(result.status).toBe('solved');
    const end = playMoves(rules, cave, result.moves);
    expect([end.outcome, end.tick]).toEqual(['won', cave.tick + result.moves.length]);
    return result.moves;
  }

  test.for([
    ['a push', ['*@ %', '%$ !', '%% %']],
    ['a blast', ['*.& %', '%.% %', '%$% %', '%%%#%', '%%%!%']],
    ['a tunnel', ['*$>>> $!']],
    ['a balloon', ['%%% %', '%%% %', '%%* 0', '%%$.!']],
    ['a whole cave', QUARRY],
  ])('wins by %s', ([, rows]) => {
    expectWin(walled(...rows));
  });

  test('wins from every tick of a win, in a tunnel and under a falling stone too', () => {
    const start = walled('%@%%%%%%', '*$.>>>.$', '%%%%%%%!');
    const moves = expectWin(start);
    for (let tick = 1; tick < moves.length; tick++) expectWin(playMoves(rules, start, moves.slice(0, tick)));
    expect(solve(rules, playMoves(rules, start, moves))).toEqual({ status: 'solved', moves: '' });
  });

  test('leaves the position that it is given alone', () => {
    const cave = walled('*.@ ', '.$.!');
    const before = copyCave(cave);
    solve(rules, cave);
    expect(cave).toEqual(before);
  });

  test('says what the proof of a loss is', () => {
    const reason = (cave) => solve(rules, cave).reason;
    const blasted = (...rows) => playMoves(rules, walled(...rows), '......');
    const lost = walled('*!');
    giveUp(lost);
    expect(reason(lost)).toBe('lost');
    expect(reason(blasted('&%%%', ' $.!', '%%%*'))).toBe('heart');
    expect(reason(blasted('&%%%', ' !.*'))).toBe('exit');
    expect(reason(walled('*.!#$'))).toBe('unreachable');
    expect(reason(walled('*.<.!'))).toBe('unreachable');
    expect(reason(walled('$<*>.!'))).toBe('exhausted');
    expect(reason(walled('*.@ !'))).toBe('exhausted');
  });

  test('calls a position unknown when time runs out, and reports its progress meanwhile', () => {
    const reports = [];
    let looks = 0;
    const options = { seconds: 0.4, now: () => 50 * looks++, onProgress: (report) => reports.push(report) };
    expect(solveCave(rules, walled(...HOPELESS_FIELD), options)).toEqual({ status: 'unknown' });
    expect(reports.map(({ fraction }) => fraction)).toEqual([0.25, 0.5, 0.75]);
    expect(reports[1].positions).toBeGreaterThan(reports[0].positions);
  });

  test('returns an easy win without using up its time, and goes straight there', () => {
    const cave = createCave(['*', ...Array(10).fill(''), '  $    $     $     !']);
    let time = 0;
    const result = solveCave(rules, cave, { seconds: 3600, now: () => time++ });
    expect(time).toBeLessThan(1000);
    expect(result.moves).toHaveLength(30);
  });
});
