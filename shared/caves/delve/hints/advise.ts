import type { Answer, Clock, Earlier, Failure, Hints, Question, SearchLimits, SolveResult } from '../../hints/hints.ts';
import type { DelveLevel } from '../../level.ts';
import type { CaveDefinition } from '../cave-definition.ts';
import { copyGame, type Game, giveUp } from '../game.ts';
import { playMoves } from '../play.ts';
import { Route } from '../solver/route.ts';
import { findWin } from '../solver/solve.ts';
import { startGame } from '../start.ts';
import { goalOf } from './goal.ts';
import { polish } from './polish.ts';
import { stretchOf } from './stretch.ts';

/** The share of the time that is kept for polishing a win that is found late, and the most time that it gets. */
const POLISH_SHARE = 0.04;
const POLISH_MS = 350;
/** A hint polishes only the steps that come soonest. */
const STEPS_POLISHED = 48;
/** The shares of the time limit for a search from the cave's start, and for each search from a later position. */
const START_SHARE = 0.5;
const PROBE_SHARE = 0.1;
/** Looking back stops when it has the last winning position to within this many ticks. */
const NEAR_ENOUGH = 3;

export const delveHints: Hints<DelveLevel> = {
  solve({ cave }, options, limits): SolveResult {
    const route = findRoute(cave, startGame(cave, options), [], Infinity, limits);
    return route instanceof Route ? { status: 'solved', moves: route.moves } : route;
  },
  answer,
  lookBack,
};

function findRoute(
  cave: CaveDefinition,
  start: Game,
  known: Route[],
  reach: number,
  limits: SearchLimits,
): Route | Failure {
  const { now, seconds } = limits;
  const deadline = now() + seconds * 1000;
  const found = findWin(cave, start, known, { ...limits, seconds: seconds * (1 - POLISH_SHARE) });
  const end = Math.min(deadline, now() + POLISH_MS);
  return found instanceof Route ? polish(found, reach, () => now() < end) : found;
}

function answer(question: Question<DelveLevel>, now: Clock, onProgress?: SearchLimits['onProgress']): Answer {
  const { level, options, played, gaveUp } = question;
  const began = now();
  const start = startGame(level.cave, options);
  const known = routesOf(start, question.wins);
  const present = playMoves(copyGame(start), played);
  if (gaveUp) giveUp(present);
  const seconds = question.seconds - (now() - began) / 1000;
  const route = findRoute(level.cave, present, known, STEPS_POLISHED, { seconds, now, onProgress });
  if (!(route instanceof Route)) return { result: route };
  const result = { status: 'solved', moves: route.moves } as const;
  if (route.moves === '') return { result };
  const { goal, index } = goalOf(route);
  return { result, hint: { goal, stretch: stretchOf(route, index) } };
}

function lookBack(
  { level: { cave }, options, played, wins, seconds }: Question<DelveLevel>,
  now: Clock,
  report: (earlier: Earlier) => void,
): void {
  if (played === '') return;
  const start = startGame(cave, options);
  const known = routesOf(start, wins);
  let low = -1;
  // Where the hero left a known win takes no search.
  for (const win of wins.filter((moves) => Route.of(start, moves))) {
    let position = 0;
    while (position < played.length - 1 && played[position] === win[position]) position++;
    if (position <= low) continue;
    low = position;
    report({ type: 'earlier', position, moves: win.slice(position) });
  }
  // Every position before a winnable one is winnable too, so a binary search finds the last.
  for (let high = played.length; high - low > (low < 0 ? 1 : NEAR_ENOUGH); ) {
    const position = low < 0 ? 0 : (low + high) >> 1;
    const game = playMoves(copyGame(start), played.slice(0, position));
    const route = findWin(cave, game, known, { seconds: seconds * (low < 0 ? START_SHARE : PROBE_SHARE), now });
    if (route instanceof Route) {
      low = position;
      known.unshift(route);
      report({ type: 'earlier', position, moves: route.moves });
    } else high = position;
  }
}

function routesOf(start: Game, wins: readonly string[]): Route[] {
  return [...new Set(wins)].flatMap((win) => Route.of(start, win) ?? []);
}
