// Learns the solver's pattern weights by playing random boards against itself: docs/bubble-solver.md has the method.
import { writeFileSync } from 'node:fs';
import type { Colour } from '../shared/bubbles/board.ts';
import { byteOf } from '../shared/bubbles/grid.ts';
import { numberedGame } from '../shared/bubbles/numbered.ts';
import { addGradient, WEIGHT_COUNT } from '../shared/bubbles/solver/network.ts';
import { Patterns } from '../shared/bubbles/solver/patterns.ts';
import { Position, type Visible } from '../shared/bubbles/solver/position.ts';
import { onwardOf, Sweep, USUAL_CHOICES } from '../shared/bubbles/solver/sweep.ts';
import { Waste } from '../shared/bubbles/solver/waste.ts';
import type { StyleName } from '../shared/bubbles/styles.ts';
import { createRandom, nextBelow } from '../shared/random.ts';

const OUTPUT = 'shared/bubbles/solver/pattern-weights.json';
/** Well clear of the low numbers that tests and experiments play. */
const FIRST_GAME = 500_000_000;
/** Waste is counted in hundredths of a bubble, so that whole numbers are fine enough for the weights. */
const LEFT_OVER = 100;
const MISSES_MAIN_GROUP = 100;
/** How far a position learns from the end of its game rather than from the next estimate. */
const LAMBDA = 0.2;
const GAMES_AN_UPDATE = 8;
// Adam's settings. The rate falls to nothing by the last game.
const LEARNING_RATE = 0.25;
const MEAN_RATE = 0.3;
const SQUARE_RATE = 0.002;
const EPSILON = 15;

interface Step {
  /** The waste that the move itself caused. */
  readonly cost: number;
  /** The position that it left, and the waste still expected there. */
  readonly words: Int32Array;
  readonly estimate: number;
}

interface Playout {
  readonly game: Visible;
  readonly fromLeft: boolean;
  readonly main: number;
  readonly steps: Step[];
  readonly finalWaste: number;
}

class Learner {
  readonly weights: Float32Array;
  readonly #gradient = new Float32Array(WEIGHT_COUNT);
  readonly #means = new Float32Array(WEIGHT_COUNT);
  readonly #squares = new Float32Array(WEIGHT_COUNT);
  readonly #patterns = new Patterns();
  #updates = 0;

  constructor() {
    const random = createRandom(1);
    this.weights = Float32Array.from({ length: WEIGHT_COUNT }, () => nextBelow(random, 101) / 100 - 0.45);
  }

  /** TD(λ), from the last move back to the first. Only the columns that a move affects answer for its surprise. */
  study({ game, fromLeft, main, steps, finalWaste }: Playout): void {
    const position = new Position(game);
    const { grid, columnHashes } = position;
    const later = new Int32Array(columnHashes.length);
    const changes = (column: number): boolean => columnHashes[column] !== later[column];
    let target = finalWaste;
    for (const { cost, words, estimate } of steps.toReversed()) {
      position.words.set(words);
      for (let column = 1; column <= grid.columns; column++) {
        if (!changes(column - 1) && !changes(column) && !changes(column + 1)) continue;
        this.#patterns.find(grid.cells, column * grid.stride, onwardOf(grid, fromLeft), main);
        addGradient(this.weights, this.#patterns, target - estimate, this.#gradient);
      }
      later.set(columnHashes);
      target = cost + LAMBDA * target + (1 - LAMBDA) * estimate;
    }
  }

  update(rate: number): void {
    const squareRate = Math.max(SQUARE_RATE, 1 / ++this.#updates);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const slope = this.#gradient[at];
      this.#means[at] += MEAN_RATE * (slope - this.#means[at]);
      this.#squares[at] += squareRate * (slope * slope - this.#squares[at]);
      this.weights[at] += (rate * this.#means[at]) / (Math.sqrt(this.#squares[at]) + EPSILON);
    }
    this.#gradient.fill(0);
  }
}

function learn(style: StyleName, games: number): number[] {
  const learner = new Learner();
  let recent = 0;
  for (let played = 1; played <= games; played++) {
    const game = numberedGame({ number: FIRST_GAME + played, style, size: '15x15' });
    const playout = playGreedily(game, played % 2 === 0, learner.weights);
    learner.study(playout);
    if (played % GAMES_AN_UPDATE === 0) learner.update(LEARNING_RATE * (1 - played / games));
    recent += playout.steps.reduce((sum, { cost }) => sum + cost, playout.finalWaste);
    if (played % (games / 10) !== 0) continue;
    console.log(`${style}, ${played} games: ${(recent / LEFT_OVER / (games / 10)).toFixed(1)} bubbles wasted a game`);
    recent = 0;
  }
  return Array.from(learner.weights, Math.round);
}

/** Takes the move with the least estimated waste, until popping the main colour's largest group would waste less. */
function playGreedily(game: Visible, fromLeft: boolean, weights: Float32Array): Playout {
  const position = new Position(game);
  const child = new Position(game);
  const sweep = new Sweep(game, fromLeft, USUAL_CHOICES);
  const waste = new Waste(position, weights, fromLeft);
  const { counts } = position;
  const colour = counts.indexOf(Math.max(...counts)) as Colour;
  const main = byteOf(colour);
  const steps: Step[] = [];
  for (;;) {
    let best = { move: -1, cost: 0, estimate: Infinity };
    let largest = 0;
    let onlyMain = true;
    waste.studyParent(main);
    for (const move of sweep.moves.subarray(0, sweep.choose(position, main))) {
      const isMain = position.grid.cells[move] === main;
      child.copy(position);
      const size = child.play(move);
      const cost = isMain ? size * MISSES_MAIN_GROUP : 0;
      const estimate = waste.ofChild(child, main);
      if (cost + estimate < best.cost + best.estimate) best = { move, cost, estimate };
      if (isMain) largest = Math.max(largest, size);
      else onlyMain = false;
    }
    if (onlyMain) {
      const others = counts.reduce((sum, count) => sum + count) - counts[colour];
      const finalWaste = others * LEFT_OVER + (counts[colour] - largest) * MISSES_MAIN_GROUP;
      if (finalWaste <= best.cost + best.estimate) return { game, fromLeft, main, steps, finalWaste };
    }
    position.play(best.move);
    steps.push({ cost: best.cost, words: position.words.slice(), estimate: best.estimate });
  }
}

writeFileSync(OUTPUT, JSON.stringify({ fixed: learn('standard', 80_000), shifting: learn('shifter', 10_000) }));
