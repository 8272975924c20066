import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyCave } from '../../../../../shared/caves/heartlight/cave.ts';
import { playMoves } from '../../../../../shared/caves/heartlight/play.ts';
import { PARKING } from '../../../../../shared/caves/heartlight/solver/carry-ways.ts';
import { listSteps } from '../../../../../shared/caves/heartlight/solver/choices.ts';
import { Routes } from '../../../../../shared/caves/heartlight/solver/routes.ts';
import { inStyle, THEN_SETTLE } from '../../../../../shared/caves/heartlight/solver/steps.ts';
import { PLAIN_TACTICS } from '../../../../../shared/caves/heartlight/solver/tactics.ts';
import { Walker } from '../../../../../shared/caves/heartlight/solver/walker.ts';
import { anyRoom, BOTH_RULES, walled } from './support.ts';

const anyChoices = fc.array(fc.tuple(fc.nat(1000), fc.nat(3)), { minLength: 15, maxLength: 15 });

test.for(BOTH_RULES)('sparing ticks changes nothing under $name', { timeout: 120_000 }, (rules) => {
  let ticksPlayed = 0;
  let movesMade = 0;
  const counting = {
    ...rules,
    tick(cave, move) {
      if (move !== '.') ticksPlayed++;
      rules.tick(cave, move);
    },
  };
  fc.assert(
    fc.property(anyRoom(8, 7, '   .........$@@0#'), anyChoices, (rows, choices) => {
      const start = walled(...rows);
      const log = [];
      const walker = new Walker(counting, log);
      const routes = new Routes();
      walker.startFrom(start, false);
      for (const [choice, patience] of choices) {
        if (walker.cave.outcome !== 'playing') break;
        routes.plan(walker.cave, 2);
        const tactics = {
          ...PLAIN_TACTICS,
          digsAnywhere: true,
          routeStyle: 2,
          carries: PARKING,
          harvests: choice < 500,
        };
        const steps = listSteps(walker.cave, routes, walker.still, tactics, 0);
        if (steps.length > 0)
          walker.take(inStyle(steps[choice % steps.length], 2) | (patience > 0 ? THEN_SETTLE : 0), routes);
      }
      movesMade += log.filter((move) => move !== '.').length;
      expect(copyCave(walker.cave)).toEqual(playMoves(rules, start, log.join('')));
    }),
    { seed: 6, numRuns: 150 },
  );
  expect(ticksPlayed).toBeLessThan(movesMade * 0.9);
});
