// Bundled before it runs, since the solvers ship bundled and a module loader would slow their inner loops.

import { benchBubbles } from './bubbles.ts';
import { benchCaveSolver, benchTicks } from './caves.ts';
import { benchDelveHints } from './delve-hints.ts';
import { benchDelveSolver } from './delve-solver.ts';
import { benchDelveTicks } from './delve-ticks.ts';
import { benchHints } from './hints.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchSaves } from './saves.ts';

const PARTS: Record<string, () => Promise<void> | void> = {
  saves: benchSaves,
  puzzles: benchPuzzles,
  ticks: benchTicks,
  'delve-hints': () => benchDelveHints(Number(process.env.HINT_SEED ?? 2)),
  'delve-solver': () => benchDelveSolver(10),
  'delve-ticks': benchDelveTicks,
  caves: () => benchCaveSolver(10),
  hints: () => benchHints(Number(process.env.HINT_SEED ?? 2)),
  bubbles: () => benchBubbles(2),
  'bubbles-long': () => benchBubbles(20),
};

void PARTS[process.argv[2]]();
