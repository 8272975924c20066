import type { Answer, Question as AnyQuestion, Clock, Earlier, Hints } from '../../hints/hints.ts';
import type { HeartlightLevel } from '../../level.ts';
import { type Cave, copyCave, createCave, giveUp } from '../cave.ts';
import { playMoves, RULE_SETS } from '../play.ts';
import { type SolveOptions, solveCave } from '../solver/solve.ts';
import { findRoute, findWin, type Guides } from './find-route.ts';
import { goalOf } from './goal.ts';
import { guideOf } from './guide.ts';
import { looksAlike, ticksOf } from './key-presses.ts';
import { Route } from './route.ts';
import { stretchOf } from './stretch.ts';

type Question = AnyQuestion<Pick<HeartlightLevel, 'rules' | 'rows'>>;

export const heartlightHints: Hints<HeartlightLevel> = {
  solve: ({ rules, rows }, _, limits) => solveCave(RULE_SETS[rules], createCave(rows), limits),
  answer,
  lookBack,
};

/** The shares of the time limit for a search from the level's start, and for each search from a later position. */
const START_SHARE = 0.5;
const PROBE_SHARE = 0.1;

export function answer(question: Question, now: Clock, onProgress?: SolveOptions['onProgress']): Answer {
  const rules = RULE_SETS[question.level.rules];
  const began = now();
  const present = presentOf(question);
  const guides = guidesOf(question);
  const route = findRoute(rules, present, guides, {
    seconds: question.seconds - (now() - began) / 1000,
    now,
    onProgress,
  });
  if (!(route instanceof Route)) return { result: route };
  const moves = ticksOf(rules, present, route.keys);
  if (playMoves(rules, present, moves).outcome !== 'won') return { result: { status: 'unknown' } };
  if (moves === '') return { result: { status: 'solved', moves } };
  const { goal, index } = goalOf(route);
  return { result: { status: 'solved', moves }, hint: { goal, stretch: stretchOf(route, index) } };
}

function lookBack(question: Question, now: Clock, report: (earlier: Earlier) => void): void {
  const rules = RULE_SETS[question.level.rules];
  const guides = guidesOf(question);
  const past = pastPositions(question);
  let latest: Earlier | undefined;
  let low = -1;
  // The first pass is almost instant, and finds where the hero left the known wins.
  for (const time of new Set([0, question.seconds])) {
    // Every position before a winnable one is winnable too, so a binary search finds the last.
    for (let high = past.length; high - low > 1; ) {
      const middle = low < 0 ? 0 : (low + high) >> 1;
      const cave = past[middle];
      const route = findWin(rules, cave, guides, { seconds: time * (middle === 0 ? START_SHARE : PROBE_SHARE), now });
      if (!(route instanceof Route)) {
        high = middle;
        continue;
      }
      low = middle;
      latest = { type: 'earlier', position: cave.tick, moves: ticksOf(rules, cave, route.keys) };
      if (time > 0) report(latest);
    }
    if (time === 0 && latest) report(latest);
  }
}

function presentOf({ level, played, gaveUp }: Question): Cave {
  const present = playMoves(RULE_SETS[level.rules], createCave(level.rows), played);
  if (gaveUp) giveUp(present);
  return present;
}

function guidesOf({ level, wins }: Question): Guides {
  const start = createCave(level.rows);
  return [...new Set(wins)]
    .map((win) => guideOf(RULE_SETS[level.rules], start, win))
    .filter(({ length }) => length > 0);
}

/** The earlier positions in which the hero is alive. A period of standing still counts as one position. */
function pastPositions(question: Question): Cave[] {
  const { level, played } = question;
  const present = presentOf(question);
  const past = [createCave(level.rows)];
  playMoves(RULE_SETS[level.rules], past[0], played, (cave) => {
    if (cave.outcome !== 'playing' || (cave.tick === present.tick && present.outcome === 'playing')) return;
    if (looksAlike(past[past.length - 1], cave)) past.pop();
    past.push(copyCave(cave));
  });
  return past.filter((cave) => !looksAlike(cave, present));
}
