import { outcomeOf } from '../../shared/caves/delve/game.ts';
import { delveHints } from '../../shared/caves/delve/hints/advise.ts';
import { playMoves } from '../../shared/caves/delve/play.ts';
import { startGame } from '../../shared/caves/delve/start.ts';
import { cpuMilliseconds } from './cpu-clock.ts';
import { realCaves } from './real-caves.ts';
import { report } from './report.ts';

/** Solves every tenth real cave at difficulty 1 and seed 0, in `seconds` of CPU time each. It sees no stored replay. */
export function benchDelveSolver(seconds: number): void {
  const caves = realCaves().filter((_, index) => index % 10 === 0);
  if (caves.length === 0) return;
  const times: number[] = [];
  let proved = 0;
  for (const { label, level } of caves) {
    const began = cpuMilliseconds();
    const result = delveHints.solve(level, {}, { seconds, now: cpuMilliseconds });
    const time = (cpuMilliseconds() - began) / 1000;
    if (result.status === 'solved') {
      if (outcomeOf(playMoves(startGame(level.cave), result.moves)) !== 'won') throw new Error(`No win in ${label}.`);
      times.push(time);
    }
    if (result.status === 'unwinnable') proved++;
    const verdict = result.status === 'unwinnable' ? `unwinnable (${result.reason})` : result.status;
    console.log(`  ${label}: ${verdict}, ${time.toFixed(2)} s`);
  }
  const within = [1, 2, 5].map((limit) => `${times.filter((time) => time <= limit).length} within ${limit} s`);
  const detail = `${times.length} of ${caves.length}; ${within.join(', ')}; ${proved} proved impossible`;
  report(`Deep Delve solver at ${seconds} s`, (100 * times.length) / caves.length, '%', { atLeast: 75 }, detail);
  report('Its peak memory', process.resourceUsage().maxRSS / 1024, ' MB', { atMost: 400 });
}
