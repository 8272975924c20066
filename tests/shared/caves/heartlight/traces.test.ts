import { expect, test } from 'vitest';
import { createCave, formatCave, splitRows } from '../../../../shared/caves/heartlight/cave.ts';
import { RULE_SETS } from '../../../../shared/caves/heartlight/play.ts';
import { referenceFile } from '../../../support/reference.ts';
import { readTraces } from '../../../support/traces.ts';

function expectEveryFrame(traces, count) {
  expect(traces).toHaveLength(count);
  for (const { name, rules, board, moves, frames, outcome, heartsLeft } of traces) {
    const cave = createCave(splitRows(board));
    const played = [...moves].map((move) => {
      RULE_SETS[rules].tick(cave, move);
      return formatCave(cave);
    });
    expect({ name, frames: played, outcome: cave.outcome, heartsLeft: cave.heartsLeft }).toEqual({
      name,
      frames,
      outcome,
      heartsLeft,
    });
  }
}

test.for([
  ['dash-crowded', 408],
  ['classic-crowded', 416],
])('%s matches frame for frame', ([name, count]) => {
  expectEveryFrame(readTraces(new URL(`../../../fixtures/traces/${name}.jsonl.gz`, import.meta.url)), count);
});

test('classic-1994 matches frame for frame', (context) => {
  expectEveryFrame(readTraces(referenceFile(context, 'traces/classic-1994.jsonl.gz')), 171);
});
