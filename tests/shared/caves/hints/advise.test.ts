import { expect, test } from 'vitest';
import { createCave } from '../../../../shared/caves/cave.ts';
import { advise } from '../../../../shared/caves/hints/advise.ts';
import { firstMovesOf } from '../../../../shared/caves/hints/first-moves.ts';
import { RULE_SETS, wins } from '../../../../shared/caves/play.ts';

const JAM = { rules: 'dash', rows: ['%...%%%', '%*@ .%%', '%%%$%!%', '%%%...%', '%%%%%%%'] };
const BLAST = { rules: 'dash', rows: ['%%%%%%%%', '*..& ..!', '%%%% %.%', '%%%% $.%', '%%%%%%%%'] };

function ask(level, played, known = [], seconds = 10) {
  const advice = [];
  let clock = 0;
  advise(
    { level, played, wins: known, seconds },
    () => clock++,
    (item) => advice.push(item),
  );
  expect(advice.at(-1)).toEqual({ type: 'done' });
  return {
    result: advice.find(({ type }) => type === 'result').result,
    earlier: advice.filter(({ type }) => type === 'earlier'),
  };
}

test('a known win serves with no search, however long the hero stood still on it', () => {
  expect(ask(JAM, '...U..', ['URRDDDRRU'], 0).result).toEqual({ status: 'solved', moves: 'RRDDDRRU' });
});

test('a known classic win serves on either parity', () => {
  const level = { rules: 'classic', rows: ['*@  %', '%$%%%', '%...%', '%%%!%'] };
  for (const played of ['', '.', '..'])
    expect(wins(level, played + ask(level, played, ['.RDDRR.D'], 0).result.moves)).toBe(true);
});

test('a stored solution that does not win is not trusted', () => {
  expect(ask(JAM, '', ['URR'], 0).result).toEqual({ status: 'unknown' });
});

test('off the known way it searches', () => {
  expect(wins(JAM, `UD${ask(JAM, 'UD').result.moves}`)).toBe(true);
});

test('from a lost position it finds the last one that wins', () => {
  const played = 'R..R...R......';
  const { result, earlier } = ask(BLAST, played);
  expect(result).toEqual({ status: 'unwinnable', reason: 'heart' });
  expect(earlier).toEqual([]);

  const withDetour = { ...BLAST, rows: ['.......%', ...BLAST.rows.slice(1)] };
  const latest = ask(withDetour, played).earlier.at(-1);
  expect(latest.position).toBe(7);
  expect(wins(withDetour, played.slice(0, 7) + latest.moves)).toBe(true);
});

test('a hint ends at a heart, but never under a falling stone', () => {
  const level = ['       @', '*......$....$!', '%%%%%%%%%%%%%%'];
  expect(firstMovesOf(RULE_SETS.dash, createCave(level), 'R'.repeat(13)).moves).toBe('R'.repeat(7));
  const shaft = ['      @', '*......', '%%%%%%$.....$!', '%%%%%%%%%%%%%%'];
  expect(firstMovesOf(RULE_SETS.dash, createCave(shaft), 'RRRRRRDRRRRRRR').moves).toBe('RRRRRRDRRRRRR');
});
