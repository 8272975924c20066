import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePack } from '../../shared/caves/heartlight/formats/pack.ts';
import { answer } from '../../shared/caves/heartlight/hints/advise.ts';
import { wins } from '../../shared/caves/heartlight/play.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import { createRandom } from '../../shared/random.ts';
import { cpuMilliseconds } from './cpu-clock.ts';
import { report } from './report.ts';
import { drawStray, STRAY_KINDS, type StrayKind } from './strays.ts';

const SECONDS = 2;
const DRAWS_A_KIND = 3;
const LONG_WAIT = '.'.repeat(120);

interface Trial {
  kind: StrayKind;
  answered: boolean;
  milliseconds: number;
  steady: boolean;
  waitsWell: boolean;
}

/** Asks for hints off the stored solutions of the first six packs in `levels/`, and plays them with a hesitant hand. */
export function benchHints(seed: number): void {
  const random = createRandom(seed);
  const trials: Trial[] = [];
  for (const file of readdirSync('levels').filter((name) => /^0[1-6]-/.test(name))) {
    for (const { solution, ...level } of parsePack(file, readFileSync(join('levels', file))).levels) {
      for (const kind of STRAY_KINDS.flatMap((each) => Array<StrayKind>(DRAWS_A_KIND).fill(each))) {
        const played = solution ? drawStray({ ...level, solution }, kind, random) : undefined;
        if (played !== undefined) trials.push(tryHint({ ...level, solution }, kind, played));
      }
    }
  }
  const count = (passes: (trial: Trial) => boolean): number => trials.filter(passes).length;
  const answered = count((trial) => trial.answered);
  for (const kind of STRAY_KINDS) {
    const ofKind = trials.filter((trial) => trial.kind === kind);
    console.log(`  ${kind}: ${ofKind.filter((trial) => trial.answered).length} of ${ofKind.length} answered`);
  }
  const times = trials.map((trial) => trial.milliseconds).sort((a, b) => a - b);
  console.log(
    `  ${count((trial) => trial.answered && trial.milliseconds <= 1000)} within 1 s; the median is ${Math.round(times[times.length >> 1])} ms`,
  );
  console.log(
    `  ${count((trial) => trial.steady)} survive hesitation, and ${count((trial) => trial.steady && trial.waitsWell)} a long wait too`,
  );
  report(
    `Hints at ${SECONDS} s, seed ${seed}`,
    (100 * answered) / trials.length,
    '%',
    { atLeast: 99 },
    `${answered} of ${trials.length}`,
  );
}

function tryHint(level: HeartlightLevel, kind: StrayKind, played: string): Trial {
  const began = cpuMilliseconds();
  const { result } = answer({ level, played, wins: [level.solution ?? ''], seconds: SECONDS }, cpuMilliseconds);
  const milliseconds = cpuMilliseconds() - began;
  if (result.status !== 'solved') {
    console.log(`  ${level.name}, after ${played}: ${result.status}`);
    return { kind, answered: false, milliseconds, steady: false, waitsWell: false };
  }
  const { moves } = result;
  if (!wins(level, played + moves)) throw new Error(`The hint in ${level.name} after ${played} does not win.`);
  const steady = hesitantVersions(moves).every((version) => wins(level, played + version));
  return { kind, answered: true, milliseconds, steady, waitsWell: wins(level, played + LONG_WAIT + moves) };
}

/** With two ticks' wait before each change of key in turn, and before all of them. */
export function hesitantVersions(moves: string): string[] {
  const runs = /([UDLR])\1*/g;
  const singly = [...moves.matchAll(runs)].map(({ index }) => `${moves.slice(0, index)}..${moves.slice(index)}`);
  return [...singly, moves.replace(runs, '..$&')];
}
