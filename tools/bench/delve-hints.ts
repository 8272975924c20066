import { delveHints } from '../../shared/caves/delve/hints/advise.ts';
import type { Recording } from '../../shared/caves/engine.ts';
import { canSurvive, movesToWin, solutionOf, startOf } from '../../shared/caves/engines.ts';
import type { DelveLevel } from '../../shared/caves/level.ts';
import { createRandom, nextBelow, type Random } from '../../shared/random.ts';
import { cpuMilliseconds } from './cpu-clock.ts';
import { realCaves } from './real-caves.ts';
import { report } from './report.ts';

const SECONDS = 2;
/** For finding the solver's wins. */
const SOLVING_SECONDS = 1;
const MOST_STRAY_MOVES = 6;
/** A position is drawn again if the hero cannot outlive this many ticks. No other is left out, even if it is lost. */
const TICKS_TO_LIVE = 6;

interface Known {
  label: string;
  level: DelveLevel;
  win: Recording;
}

/** Asks for a hint a few random moves off each known win: those that people recorded, and the solver's own. */
export function benchDelveHints(seed: number): void {
  const recorded = realCaves(['boulder/replays']).flatMap(({ label, level }) => {
    const win = solutionOf(level);
    return win ? { label, level, win } : [];
  });
  const solved = realCaves()
    .filter((_, index) => index % 40 === 0)
    .flatMap(({ label, level }) => {
      const result = delveHints.solve(level, {}, { seconds: SOLVING_SECONDS, now: cpuMilliseconds });
      return result.status === 'solved' ? { label, level, win: { moves: result.moves } } : [];
    });
  const random = createRandom(seed);
  tryHints('recorded wins', recorded, random);
  tryHints('the solver’s wins', solved, random);
}

function tryHints(name: string, known: Known[], random: Random): void {
  if (known.length === 0) return;
  const times: number[] = [];
  let calm = 0;
  for (const { label, level, win } of known) {
    const played = strayFrom(level, win, random);
    const began = cpuMilliseconds();
    const question = { level, options: win, played, wins: [win.moves], seconds: SECONDS };
    const { result, hint } = delveHints.answer(question, cpuMilliseconds);
    if (result.status !== 'solved') {
      console.log(`  ${label}, after ${played.length} of ${win.moves.length} moves: ${result.status}`);
      continue;
    }
    times.push(cpuMilliseconds() - began);
    if (!movesToWin(level, { ...win, moves: played + result.moves })) throw new Error(`No win in ${label}.`);
    if (!hint?.stretch.directions.some(({ hurry }) => hurry)) calm++;
  }
  const median = Math.round(times.sort((one, other) => one - other)[times.length >> 1]);
  const detail = `${times.length} of ${known.length}, the median in ${median} ms; ${calm} need no hurry`;
  report(
    `Deep Delve hints at ${SECONDS} s, off ${name}`,
    (100 * times.length) / known.length,
    '%',
    { atLeast: 90 },
    detail,
  );
}

function strayFrom(level: DelveLevel, win: Recording, random: Random): string {
  for (;;) {
    const stray = Array.from({ length: 1 + nextBelow(random, MOST_STRAY_MOVES) }, () => 'UDLR.'[nextBelow(random, 5)]);
    const played = win.moves.slice(0, nextBelow(random, win.moves.length)) + stray.join('');
    const position = [...played].reduce((before, move) => before.after(move), startOf(level, win));
    if (position.outcome === 'playing' && canSurvive(position, TICKS_TO_LIVE)) return played;
  }
}
