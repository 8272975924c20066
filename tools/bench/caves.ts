import { existsSync, readFileSync } from 'node:fs';
import { copyCave, createCave } from '../../shared/caves/heartlight/cave.ts';
import { parsePack } from '../../shared/caves/heartlight/formats/pack.ts';
import { movesOf } from '../../shared/caves/heartlight/moves.ts';
import { RULE_SETS, wins } from '../../shared/caves/heartlight/play.ts';
import type { RuleSet } from '../../shared/caves/heartlight/rule-set.ts';
import { solveCave } from '../../shared/caves/heartlight/solver/solve.ts';
import { type HeartlightLevel, isHeartlight } from '../../shared/caves/level.ts';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { readCampaign } from '../campaign/packs.ts';
import { outsideData } from '../support/outside-data.ts';
import { cpuMilliseconds } from './cpu-clock.ts';

const ORIGINAL_LEVELS = outsideData('heartlight-1994/LEVELS.HL');
const ORIGINAL_TARGET = 52;
const CAMPAIGN_LEVELS = 60;
const CAMPAIGN_TARGET = 50;
/** Each cell of a random board is one of these. */
const BLOCK_MIX = '      ........$$@@@&0##%%';
const BOARDS = 200;
const TICKS_A_GAME = 50;

/** Prints how many levels the solver wins in `seconds` of CPU time each. It is never shown a stored solution. */
export async function benchCaveSolver(seconds: number): Promise<void> {
  if (existsSync(ORIGINAL_LEVELS)) {
    const { levels } = parsePack(ORIGINAL_LEVELS, readFileSync(ORIGINAL_LEVELS));
    await solveAll('Heartlight PC', levels, seconds, ORIGINAL_TARGET);
  } else {
    console.log(`Cave solver, Heartlight PC: skipped, since ${ORIGINAL_LEVELS} is not there.`);
  }
  const campaign = readCampaign('levels').flatMap((pack) => pack.levels);
  await solveAll('the campaign', campaign.filter(isHeartlight).slice(0, CAMPAIGN_LEVELS), seconds, CAMPAIGN_TARGET);
}

async function solveAll(name: string, levels: HeartlightLevel[], seconds: number, target: number): Promise<void> {
  const times: number[] = [];
  const missed: number[] = [];
  for (const [index, level] of levels.entries()) {
    const number = index + 1;
    const began = cpuMilliseconds();
    const result = solveCave(RULE_SETS[level.rules], createCave(level.rows), { seconds, now: cpuMilliseconds });
    const time = (cpuMilliseconds() - began) / 1000;
    if (result.status === 'solved' && !wins(level, result.moves)) {
      throw new Error(`The solver's moves do not win level ${number}.`);
    }
    if (result.status === 'solved') times.push(time);
    else missed.push(number);
    const found = result.status === 'solved' ? `${result.moves.length} moves` : result.status;
    console.log(`  level ${number}: ${found}, ${time.toFixed(2)} s`);
    await new Promise(setImmediate);
  }
  const quick = times.filter((time) => time <= 1).length;
  console.log(`Cave solver, ${name}: ${times.length} of ${levels.length} at ${seconds} s each (target ${target}).`);
  console.log(`  ${quick} within 1 s. Not solved: ${missed.join(', ') || 'none'}.`);
}

/** Prints each rule set's ticks a CPU second, over short random games on random boards. */
export function benchTicks(): void {
  for (const rules of Object.values(RULE_SETS)) {
    // The first run only warms the compiler up.
    ticksPerSecond(rules, 200);
    console.log(`${rules.name}: ${Math.round(ticksPerSecond(rules, 1000)).toLocaleString('en')} ticks a second.`);
  }
}

function ticksPerSecond(rules: RuleSet, milliseconds: number): number {
  const random = createRandom(1);
  const draw = (choices: string, length: number): string =>
    Array.from({ length }, () => choices[nextBelow(random, choices.length)]).join('');
  const games = Array.from({ length: BOARDS }, () => ({
    start: createCave([`*${draw(BLOCK_MIX, 19)}`, ...Array.from({ length: 11 }, () => draw(BLOCK_MIX, 20))]),
    moves: movesOf(draw('UDLR.', TICKS_A_GAME)),
  }));
  const began = cpuMilliseconds();
  let ticks = 0;
  while (cpuMilliseconds() - began < milliseconds) {
    for (const { start, moves } of games) {
      const cave = copyCave(start);
      for (const move of moves) rules.tick(cave, move);
      ticks += cave.tick;
    }
  }
  return (1000 * ticks) / (cpuMilliseconds() - began);
}
