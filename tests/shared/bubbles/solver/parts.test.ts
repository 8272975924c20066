import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPair } from '../../../../shared/bubbles/groups.ts';
import { numberedGame } from '../../../../shared/bubbles/numbered.ts';
import weights from '../../../../shared/bubbles/solver/pattern-weights.json';
import { PATTERN_COUNT } from '../../../../shared/bubbles/solver/patterns.ts';
import { Position } from '../../../../shared/bubbles/solver/position.ts';
import { Shortlist } from '../../../../shared/bubbles/solver/shortlist.ts';
import { ROOT, Tree } from '../../../../shared/bubbles/solver/tree.ts';
import { Waste } from '../../../../shared/bubbles/solver/waste.ts';
import { STYLE_NAMES } from '../../../../shared/bubbles/styles.ts';

test('there is a learned weight for every pattern', () => {
  expect([weights.fixed.length, weights.shifting.length]).toEqual([PATTERN_COUNT, PATTERN_COUNT]);
});

test('a shortlist keeps the best, in order', () => {
  const values = fc.uniqueArray(fc.integer(), { maxLength: 80, size: 'max' });
  const property = fc.property(values, fc.integer({ min: 1, max: 40 }), (offered, width) => {
    const list = new Shortlist();
    for (const [at, value] of offered.entries()) if (list.wants(value, width)) list.add(value, at, -at, width);
    const kept = [...list.bestFirst()].map(({ parent }) => offered[parent]);
    expect(kept).toEqual(offered.toSorted((a, b) => b - a).slice(0, width));
  });
  fc.assert(property, { seed: 6 });
});

test.each(STYLE_NAMES)('%s: looking only at changed columns gives the estimate of the whole board', (style) => {
  const game = numberedGame({ number: 5, style, size: '10x16' });
  const [parent, child] = [new Position(game), new Position(game)];
  const partial = new Waste(parent, Float32Array.from(weights.fixed));
  const unprepared = new Waste(parent, Float32Array.from(weights.fixed));
  for (let move = findPair(parent.grid); move >= 0; move = findPair(parent.grid)) {
    partial.studyParent(1);
    child.play(move);
    expect(partial.ofChild(child, 1)).toBe(unprepared.ofChild(child, 1));
    parent.copy(child);
  }
});

test('a tree gives back old positions as well as cached ones', () => {
  const game = numberedGame({ number: 5, style: 'continuous', size: '10x16' });
  const position = new Position(game);
  const tree = new Tree(game, 100);
  const describe = () => [position.hash(), position.score];
  const expected = [describe()];
  for (let node = ROOT, move = findPair(position.grid); move >= 0; move = findPair(position.grid)) {
    position.play(move);
    node = tree.add(node, move, position);
    expected.push(describe());
  }
  for (const [node, description] of expected.entries()) {
    tree.load(node, position);
    expect(describe()).toEqual(description);
  }
});
