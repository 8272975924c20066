import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createCave } from '../../../../../shared/caves/heartlight/cave.ts';
import { cellAtPlace } from '../../../../../shared/caves/heartlight/grid.ts';
import { heartlightHints } from '../../../../../shared/caves/heartlight/hints/advise.ts';
import { playMoves, RULE_SETS, wins } from '../../../../../shared/caves/heartlight/play.ts';
import { solveCave } from '../../../../../shared/caves/heartlight/solver/solve.ts';
import { advise } from '../../../../../shared/caves/hints/hints.ts';
import { anyRoom } from '../solver/support.ts';
import { ask, level, steppingClock } from './support.ts';

vi.mock('../../../../../shared/caves/heartlight/solver/solve.ts', { spy: true });

const JAM = level('dash', '%...', '%*@ .', '%%%$%!', '%%%...');
const BLAST = level('dash', '%%%%%%%%', '*..& ..!', '%%%% %.%', '%%%% $.%');

/** Asks, and checks that the answer wins and did not come from the solver. */
function rejoin(cave, played, known) {
  solveCave.mockClear();
  const hint = ask(cave, played, known);
  expect(solveCave).not.toHaveBeenCalled();
  expect(wins(cave, played + hint.moves)).toBe(true);
  return hint;
}

describe('getting back onto a known win', () => {
  test('takes no time on it, however long the hero stood still', () => {
    expect(ask(JAM, '...U..', ['URRDDDRRU'], 0).moves).toBe('RRDDDRRU');
  });

  test('works on either parity of the classic rules', () => {
    const cave = level('classic', '*@  ', '%$', '%...', '%%%!');
    for (const played of ['', '.', '..']) rejoin(cave, played, ['.RDDRR.....D']);
  });

  test.for(['dash', 'classic'])('works after other digging and hearts in another order, under %s', (rules) => {
    const cave = level(rules, '$....*....$', '...........', '.....$.....', '%%%%%!');
    const known = ['LLLLLRRRRRRRRRRLLLLLDD.....D'];
    expect(rejoin(cave, 'DLLDLURRRRRU', known).moves).not.toMatch(/\.{5}/);
    expect(rejoin(cave, 'DDRRRRUUR', known).moves.replaceAll('.', '')).toHaveLength(18);
  });

  test('pushes a stone back where the win needs it', () => {
    // The stone has to fall on the bomb, which opens the way to the exit.
    const cave = level('dash', '........', '.  @ * .', '%% ', '%% ', '%%&#!');
    const known = ['LL..........LDDDRR'];
    expect(wins(cave, known[0])).toBe(true);
    rejoin(cave, 'ULLLDRR', known);
  });

  test('a stored solution that does not win is not trusted', () => {
    expect(ask(JAM, '', ['URR'], 0).status).toBe('unknown');
  });
});

test('with no known win it asks the solver', () => {
  expect(wins(JAM, `UD${ask(JAM, 'UD').moves}`)).toBe(true);
});

test('a game that is won needs no moves', () => {
  expect(ask(JAM, 'URRDDDRRU')).toMatchObject({ status: 'solved', moves: '', goal: undefined });
});

test('from a lost position it finds the last one that wins', () => {
  const played = 'R..R...R......';
  function lookBack(cave) {
    const advice = [];
    advise(heartlightHints, { level: cave, played, wins: [], seconds: 10 }, steppingClock(1), (item) =>
      advice.push(item),
    );
    expect(advice.find(({ type }) => type === 'result').result).toEqual({ status: 'unwinnable', reason: 'heart' });
    expect(advice.at(-1)).toEqual({ type: 'done' });
    return advice.filter(({ type }) => type === 'earlier');
  }
  expect(lookBack(BLAST)).toEqual([]);
  const withDetour = { ...BLAST, rows: BLAST.rows.with(0, '.......'.padEnd(20, '%')) };
  const latest = lookBack(withDetour).at(-1);
  expect(latest.position).toBe(7);
  expect(wins(withDetour, played.slice(0, 7) + latest.moves)).toBe(true);
});

test('in any room, hint after hint leads to the exit, and a stop loses only where the arrows say to hurry', () => {
  let followed = 0;
  const strays = fc.string({ unit: fc.constantFrom(...'UDLR.'), maxLength: 6 });
  const cases = [anyRoom(5, 4, '...........   $$@@'), fc.constantFrom('dash', 'classic'), strays];
  const property = fc.property(...cases, (rows, rules, stray) => {
    const cave = level(rules, ...rows);
    const known = [ask(cave, '', [], 0.04).moves];
    if (!known[0] || ask(cave, stray, known, 0.04).status !== 'solved') return;
    followed++;
    for (let played = stray, hints = 0; !wins(cave, played); hints++) {
      expect(hints).toBeLessThan(10);
      const { moves, stretch, way } = ask(cave, played, known, 0.1);
      expect(wins(cave, played + moves)).toBe(true);
      expect(way.at(-1)).toEqual(
        cellAtPlace(playMoves(RULE_SETS[rules], createCave(cave.rows), played + stretch).hero),
      );
      // Under classic, moves and arrows do not pair off one to one.
      for (const [index, { hurries, waits, row, column }] of rules === 'dash' ? way.slice(0, -1).entries() : []) {
        for (const ticks of hurries || waits || '<>'.includes(rows[row][column]) ? [] : [1, 2, 5, 40])
          expect(wins(cave, played + moves.slice(0, index) + '.'.repeat(ticks) + moves.slice(index))).toBe(true);
      }
      known.push(played + moves);
      played += stretch;
    }
  });
  fc.assert(property, { seed: 15, numRuns: 50 });
  expect(followed).toBeGreaterThan(10);
});
