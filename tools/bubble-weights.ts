// Learns the solver's pattern weights by playing random boards against itself: docs/bubble-solver.md has the method.
import { writeFileSync } from 'node:fs';
import type { Colour } from '../shared/bubbles/board.ts';
import { byteOf, countColours } from '../shared/bubbles/grid.ts';
import { numberedGame } from '../shared/bubbles/numbered.ts';
import { findPatterns, PATTERN_COUNT } from '../shared/bubbles/solver/patterns.ts';
import { Position, type Visible } from '../shared/bubbles/solver/position.ts';
import { Sweep, USUAL_CHOICES } from '../shared/bubbles/solver/sweep.ts';
import { Waste } from '../shared/bubbles/solver/waste.ts';
import type { StyleName } from '../shared/bubbles/styles.ts';

const OUTPUT = 'shared/bubbles/solver/pattern-weights.json';
/** Well clear of the low numbers that tests and experiments play. */
const FIRST_GAME = 500_000_000;
/** Waste is counted in hundredths of a bubble, so that whole numbers are fine enough for the weights. */
const LEFT_OVER = 100;
const MISSES_MAIN_GROUP = 100;
/** The share of an error that one update removes, at first. */
const LEARNING_RATE = 0.15;
/** How far a position learns from the end of its game rather than from the next estimate. */
const LAMBDA = 0.6;

interface Step {
  /** The waste that the move itself caused, and the patterns that it left. */
  readonly cost: number;
  readonly patterns: number[];
}

function learn(style: StyleName, games: number): number[] {
  const weights = new Float32Array(PATTERN_COUNT);
  const uses = new Float64Array(PATTERN_COUNT);
  let recent = 0;
  for (let played = 1; played <= games; played++) {
    const { steps, waste } = playGreedily(
      numberedGame({ number: FIRST_GAME + played, style, size: '15x15' }),
      played % 2 === 0,
      weights,
    );
    update(weights, uses, steps, waste, LEARNING_RATE * (1 - played / games));
    recent += steps.reduce((sum, { cost }) => sum + cost, waste);
    if (played % (games / 10) !== 0) continue;
    console.log(`${style}, ${played} games: ${(recent / LEFT_OVER / (games / 10)).toFixed(1)} bubbles wasted a game`);
    recent = 0;
  }
  return Array.from(weights, Math.round);
}

/** Takes the move with the least estimated waste, until popping the main colour's largest group would waste less. */
function playGreedily(game: Visible, fromLeft: boolean, weights: Float32Array): { steps: Step[]; waste: number } {
  const position = new Position(game);
  const child = new Position(game);
  const sweep = new Sweep(game, fromLeft, USUAL_CHOICES);
  const estimate = new Waste(position, weights);
  const dealt = countColours(position.grid);
  const colour = dealt.indexOf(Math.max(...dealt)) as Colour;
  const main = byteOf(colour);
  const steps: Step[] = [];
  for (;;) {
    let best = { move: -1, cost: 0, waste: Infinity };
    let largest = 0;
    let onlyMain = true;
    estimate.studyParent(main);
    for (const move of sweep.moves.subarray(0, sweep.choose(position, main))) {
      const isMain = position.grid.cells[move] === main;
      child.copy(position);
      const size = child.play(move);
      const cost = isMain ? size * MISSES_MAIN_GROUP : 0;
      const waste = cost + estimate.ofChild(child, main);
      if (waste < best.waste) best = { move, cost, waste };
      if (isMain) largest = Math.max(largest, size);
      else onlyMain = false;
    }
    if (onlyMain) {
      const counts = countColours(position.grid);
      const others = counts.reduce((sum, count) => sum + count) - counts[colour];
      const waste = others * LEFT_OVER + (counts[colour] - largest) * MISSES_MAIN_GROUP;
      if (waste <= best.waste) return { steps, waste };
    }
    position.play(best.move);
    steps.push({ cost: best.cost, patterns: allPatterns(position, main) });
  }
}

function allPatterns({ words, grid }: Position, main: number): number[] {
  const step = grid.stride / 4;
  const found = new Uint16Array(grid.stride + 2);
  const patterns: number[] = [];
  for (let column = 1; column <= grid.columns; column++) {
    const count = findPatterns(words, column * step, step, main, found);
    for (let at = 0; at < count; at++) patterns.push(found[at]);
  }
  return patterns;
}

/** TD(λ), from the last move back to the first. */
function update(weights: Float32Array, uses: Float64Array, steps: Step[], finalWaste: number, rate: number): void {
  const repeats = new Uint16Array(PATTERN_COUNT);
  let target = finalWaste;
  for (const { cost, patterns } of steps.toReversed()) {
    const estimate = patterns.reduce((sum, pattern) => sum + weights[pattern], 0);
    repeats.fill(0);
    for (const pattern of patterns) repeats[pattern]++;
    // Rare patterns take the larger steps, or the search would find and exploit their unlearned weights.
    const strides = patterns.map((pattern) => 1 / Math.sqrt(++uses[pattern]));
    const effect = patterns.reduce((sum, pattern, at) => sum + strides[at] * repeats[pattern], 0);
    for (const [at, pattern] of patterns.entries())
      weights[pattern] += (rate * (target - estimate) * strides[at]) / effect;
    target = cost + LAMBDA * target + (1 - LAMBDA) * estimate;
  }
}

writeFileSync(OUTPUT, JSON.stringify({ fixed: learn('standard', 8_000), shifting: learn('shifter', 2_000) }));
