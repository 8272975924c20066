import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byteOf, countColours, toBoard } from '../../../../shared/bubbles/grid.ts';
import { findPair } from '../../../../shared/bubbles/groups.ts';
import { numberedGame } from '../../../../shared/bubbles/numbered.ts';
import { Column } from '../../../../shared/bubbles/solver/column.ts';
import { addGradient, WEIGHT_COUNT, weigh } from '../../../../shared/bubbles/solver/network.ts';
import weights from '../../../../shared/bubbles/solver/pattern-weights.json';
import { Patterns } from '../../../../shared/bubbles/solver/patterns.ts';
import { Position } from '../../../../shared/bubbles/solver/position.ts';
import { Shortlist } from '../../../../shared/bubbles/solver/shortlist.ts';
import { ROOT, Tree } from '../../../../shared/bubbles/solver/tree.ts';
import { Waste } from '../../../../shared/bubbles/solver/waste.ts';
import { STYLE_NAMES } from '../../../../shared/bubbles/styles.ts';
import { gameOf } from '../boards.ts';

test('there is a learned weight for every pattern', () => {
  expect([weights.fixed.length, weights.shifting.length]).toEqual([WEIGHT_COUNT, WEIGHT_COUNT]);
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
  const partial = new Waste(parent, Float32Array.from(weights.fixed), true);
  const unprepared = new Waste(parent, Float32Array.from(weights.fixed), true);
  for (let move = findPair(parent.grid); move >= 0; move = findPair(parent.grid)) {
    partial.studyParent(1);
    child.play(move);
    expect(partial.ofChild(child, 1)).toBe(unprepared.ofChild(child, 1));
    parent.copy(child);
  }
});

test.each(STYLE_NAMES)('%s: a position keeps its hashes and counts true as it is played', (style) => {
  for (let number = 1; number <= 5; number++) {
    const game = numberedGame({ number, style, size: '11x12' });
    const position = new Position(game);
    for (let move = findPair(position.grid); move >= 0; move = findPair(position.grid)) {
      position.play(move);
      const nextColumn = position.nextColumnUsed ? [] : game.nextColumn;
      expect(position.words).toEqual(new Position({ board: toBoard(position.grid), style, nextColumn }).words);
    }
    if (game.nextColumn.length === 0) expect([...position.counts]).toEqual(countColours(position.grid));
  }
});

test('bubbles of the main colour decide which others can ever meet', () => {
  const { grid } = new Position(gameOf('1 0 1 2 0 1'));
  const column = new Column();
  column.read(grid.cells, grid.stride, byteOf(0));
  expect(column.byColour[1] & column.storey(1)).toBe(0b001000);
  // The top bubble cannot sink below height 2, and the bottom one cannot rise.
  expect(column.partners(1, 0, 1)).toBe(0b001001);
  expect(column.partners(1, 1, 2)).toBe(0b101000);
});

test('the gradient foretells what a small change of the weights does', () => {
  const { grid } = new Position(numberedGame({ number: 5, style: 'standard', size: '15x15' }));
  const patterns = new Patterns();
  patterns.find(grid.cells, 3 * grid.stride, grid.stride, byteOf(0));
  // Whole weights could leave a unit exactly at its bend.
  const before = Float32Array.from(weights.fixed, (weight) => weight + 1 / 16);
  const gradient = new Float32Array(WEIGHT_COUNT);
  addGradient(before, patterns, 1, gradient);
  const after = before.map((weight, at) => weight + Math.sign(gradient[at]) / 64);
  const expected = gradient.reduce((sum, slope) => sum + Math.abs(slope) / 64, 0);
  expect(expected).toBeGreaterThan(0);
  expect(weigh(after, patterns) - weigh(before, patterns)).toBeCloseTo(expected);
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
