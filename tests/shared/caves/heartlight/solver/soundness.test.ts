import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createCave, destroyedGoal, splitRows } from '../../../../../shared/caves/heartlight/cave.ts';
import { columnOf, rowOf } from '../../../../../shared/caves/heartlight/grid.ts';
import { playMoves, RULE_SETS } from '../../../../../shared/caves/heartlight/play.ts';
import { tryEveryBlast } from '../../../../../shared/caves/heartlight/solver/blasts.ts';
import { holdsUnknown } from '../../../../../shared/caves/heartlight/solver/cell-sets.ts';
import { estimateOf } from '../../../../../shared/caves/heartlight/solver/estimate.ts';
import { loosen, reached, readBoard, walk } from '../../../../../shared/caves/heartlight/solver/reach.ts';
import { afterTick } from '../../../../support/after-tick.ts';
import { anyMoves } from '../../../../support/levels.ts';
import { referenceFile } from '../../../../support/reference.ts';
import { readTraces } from '../../../../support/traces.ts';
import { anyRoom, BOTH_RULES, solve, walled } from './support.ts';

/** Every position that can follow `start`, each marked with whether it can be won. Nothing if there are too many. */
function bruteForce(rules, start) {
  const keyOf = ({ cells, hero, heartsLeft, tick }) =>
    `${Buffer.from(cells).toString('latin1')}${hero} ${heartsLeft} ${tick % 2}`;
  const nodes = new Map([[keyOf(start), { cave: start, sources: [] }]]);
  const winnable = new Set();
  for (const node of nodes.values()) {
    if (nodes.size > 500) return undefined;
    for (const move of 'UDLR.') {
      const cave = afterTick(rules, node.cave, move);
      if (cave.outcome === 'won') winnable.add(node);
      if (cave.outcome !== 'playing') continue;
      const key = keyOf(cave);
      if (!nodes.has(key)) nodes.set(key, { cave, sources: [] });
      nodes.get(key).sources.push(node);
    }
  }
  for (const node of winnable) for (const source of node.sources) winnable.add(source);
  return [...nodes.values()].map((node) => ({ cave: node.cave, winnable: winnable.has(node) }));
}

describe.for(BOTH_RULES)('$name', { timeout: 120_000 }, (rules) => {
  test('agrees with brute force on small rooms', () => {
    const verdicts = new Set();
    fc.assert(
      fc.property(anyRoom(4, 3, '    .@&0'), (rows) => {
        const positions = bruteForce(rules, walled(...rows));
        fc.pre(positions !== undefined);
        expect(positions.filter(({ cave, winnable }) => winnable && !estimateOf(cave))).toEqual([]);
        for (const { cave, winnable } of [positions[0], positions[positions.length >> 1]]) {
          const { status, reason } = solve(rules, cave);
          expect(status).toBe(winnable ? 'solved' : 'unwinnable');
          verdicts.add(reason ?? status);
        }
      }),
      { seed: 6, numRuns: 50 },
    );
    expect([...verdicts]).toEqual(expect.arrayContaining(['solved', 'unreachable', 'exhausted']));
  });

  test('the hero never gets to a cell that was judged out of his reach', () => {
    fc.assert(
      fc.property(anyRoom(6, 6, '   @@0#'), fc.nat(3), anyMoves, (rows, ticks, moves) => {
        const start = playMoves(rules, walled(...rows), '.'.repeat(ticks));
        fc.pre(start.outcome === 'playing');
        readBoard(start);
        if (holdsUnknown()) return;
        do walk();
        while (loosen() || tryEveryBlast());
        const strayed = [];
        playMoves(rules, start, moves, ({ hero, outcome }) => {
          if (outcome === 'playing' && !(reached[rowOf(hero) + 1] & (1 << columnOf(hero)))) strayed.push(hero);
        });
        expect(strayed).toEqual([]);
      }),
      { seed: 6, numRuns: 400 },
    );
  });
});

function expectNoPrefixLost(traces) {
  const wins = traces.filter(({ outcome }) => outcome === 'won');
  expect(wins.length).toBeGreaterThan(0);
  for (const { name, rules, board, moves } of wins) {
    const calledLost = [];
    playMoves(RULE_SETS[rules], createCave(splitRows(board)), moves, (cave) => {
      if (cave.outcome === 'playing' && (destroyedGoal(cave) || !estimateOf(cave))) calledLost.push(cave.tick);
    });
    expect(calledLost, name).toEqual([]);
  }
}

test.for(['dash', 'classic'])(
  'no position on the way to a win in %s-crowded is called lost',
  { timeout: 60_000 },
  (name) => {
    expectNoPrefixLost(readTraces(new URL(`../../../../fixtures/traces/${name}-crowded.jsonl.gz`, import.meta.url)));
  },
);

test('no position on the way to a win of a 1994 level is called lost', { timeout: 60_000 }, (context) => {
  expectNoPrefixLost(readTraces(referenceFile(context, 'traces/classic-1994.jsonl.gz')));
});
