// Rules that share nothing with Heartlight: 33 by 3 cells, ticks that grow longer, a clock, a score and a snap.
const COLUMNS = 33;
const LOOKS = {
  _: { texture: 'Empty', layer: 'backdrop' },
  W: { texture: 'Wall', layer: 'ground' },
  d: { texture: 'Heart', layer: 'mover', manner: 'beats' },
  X: { texture: 'ExitOpen', layer: 'exit' },
  P: { texture: 'Player', layer: 'mover', manner: 'walks' },
};
const cell = (column) => ({ column, row: 1 });

/** The seed is the hero's column, with a gem to his right and the exit three further on. Difficulty shortens the clock. */
export const toyEngine = {
  title: 'Toy',
  version: 7,
  moves: '.LRUDr',
  manual: [{ textures: ['Heart'], title: 'Gem', text: 'Walk into it, or snap at it.' }],
  solution: () => undefined,
  start: (_level, { difficulty = 1, seed = 0 }) =>
    positionOf({ tick: 0, at: seed, gem: seed + 1, exit: seed + 4, clock: 6000 / difficulty, events: [] }),
};

function positionOf(state) {
  const { tick, at, gem, exit, clock, events } = state;
  const outcome = at === exit ? 'won' : clock > 0 ? 'playing' : 'lost';
  const row = Array(COLUMNS).fill('_').with(exit, 'X');
  if (gem !== undefined) row[gem] = 'd';
  if (outcome !== 'lost') row[at] = 'P';
  const text = 'W'.repeat(COLUMNS) + row.join('') + 'W'.repeat(COLUMNS);
  return {
    tick,
    outcome,
    events,
    hero: outcome === 'lost' ? undefined : cell(at),
    milliseconds: lengthOf(tick),
    after(move) {
      const next = { ...state, tick: tick + 1, clock: Math.max(0, clock - lengthOf(tick + 1)), events: [] };
      if (outcome !== 'playing') return positionOf(next);
      if (move === 'R' || (move === 'L' && at > 0)) {
        next.at += move === 'R' ? 1 : -1;
        next.events.push({ type: 'moved', from: cell(at), to: cell(next.at), look: LOOKS.P });
      }
      if (next.at === gem || (move === 'r' && at + 1 === gem)) {
        next.gem = undefined;
        next.events.push({ type: 'collected', at: cell(gem) });
      }
      return positionOf(next);
    },
    afterGivingUp: () => positionOf({ ...state, clock: 0, events: [] }),
    delaysMove: () => false,
    trouble: () => (outcome === 'lost' ? 'Out of time' : undefined),
    board: () => ({ columns: COLUMNS, rows: 3, looks: [...text].map((char) => LOOKS[char]) }),
    counters: () => [
      { name: 'Time', value: Math.ceil(clock / 1000), isClock: true },
      { name: 'Score', value: gem === undefined ? 1500 : 0 },
    ],
    text: () => text,
  };
}

function lengthOf(tick) {
  return tick <= 10 ? 100 : 250;
}
