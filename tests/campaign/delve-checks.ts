import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, settingsAt } from '../../shared/caves/delve/cave-definition.ts';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import { parseMovements } from '../../shared/caves/delve/formats/bdcff/replays.ts';
import { outcomeOf } from '../../shared/caves/delve/game.ts';
import { playMoves } from '../../shared/caves/delve/play.ts';
import { solutionsOf } from '../../shared/caves/delve/solutions.ts';
import { startGame } from '../../shared/caves/delve/start.ts';
import { tick } from '../../shared/caves/delve/tick.ts';
import { longestFlurry, longestRush, onFoot, survives } from './delve-measures.ts';

const MOST_STORY_CHARACTERS = 140;
const MOST_RUSHED_PRESSES = 3;
/** Fifteen seconds, or more. */
export const LONG_WAIT = '.'.repeat(125);

const read = (path) => readFileSync(new URL(path, import.meta.url));
const SLOW_HANDS = JSON.parse(read('../fixtures/boulder/slow-hands.json').toString());
const clockUsed = ({ clock, setup }) => 1 - clock / (setup.caveTime * setup.second);

/**
 * Adds the tests that every Deep Delve cave of the campaign must pass. `ideas` has, for each cave in order, what must
 * happen in every stored win, and why walking is not enough.
 */
export function checkSet(file: string, title: string, ideas: Record<string, string[]>) {
  const set = readSet(file, read(`../../levels/${file}`));
  const startsOf = (name) =>
    DIFFICULTIES.map((difficulty) => startGame(set.caves.find((entry) => entry.name === name).cave, { difficulty }));

  test('the set has these caves in a world of its own, and reads without problems', () => {
    expect(set).toMatchObject({ name: title, author: 'Heartbreaker', theme: title, problems: [], warnings: [] });
    expect(set.caves.map(({ name }) => name)).toEqual(Object.keys(ideas));
    expect(new Set(set.caves.map(({ key }) => key)).size).toBe(set.caves.length);
  });

  describe.for(set.caves)('$name', (entry) => {
    const { name, cave, story, replays } = entry;
    const solutions = solutionsOf(entry);

    test("has a short story in the game's own words", () => {
      expect(story).toMatch(/^[^.]+\.( [^.]+\.)?$/);
      expect(story).not.toMatch(/diamond|boulder|dirt/i);
      expect(story.length).toBeLessThanOrEqual(MOST_STORY_CHARACTERS);
    });

    test('is faster, with a shorter clock and no smaller quota, at each difficulty', () => {
      const [first, ...rest] = DIFFICULTIES.map((difficulty) => settingsAt(cave, difficulty));
      rest.reduce((easier, harder) => {
        expect(harder.frameMilliseconds).toBeLessThan(easier.frameMilliseconds);
        expect(harder.caveTime).toBeLessThan(easier.caveTime);
        expect(harder.diamondsNeeded).toBeGreaterThanOrEqual(easier.diamondsNeeded);
        return harder;
      }, first);
    });

    test('is won at every difficulty by the last move of a stored replay, by its idea, in half the time', () => {
      expect(solutions.map(({ difficulty }) => difficulty)).toEqual(DIFFICULTIES);
      for (const [index, solution] of solutions.entries()) {
        expect(parseMovements(replays[index].movements)).toBe(solution.moves);
        const game = startGame(cave, solution);
        const events = [];
        for (const move of solution.moves) tick(game, move, events);
        expect(events.some(({ type }) => type === ideas[name][0])).toBe(true);
        expect(clockUsed(game)).toBeLessThan(1 / 2);
      }
    });

    test('lets the player wait at the start', () => {
      expect(startsOf(name).filter((game) => !survives(game, LONG_WAIT))).toEqual([]);
    });

    test('needs no long run of exact moves', () => {
      const rushes = solutions.map((solution) => longestRush(startGame(cave, solution), solution.moves));
      expect(Math.max(...rushes)).toBeLessThanOrEqual(MOST_RUSHED_PRESSES);
    });

    test('is won at every difficulty by hands that hesitate before each press, with a third of the time to spare', () => {
      expect(SLOW_HANDS[name].map(({ difficulty }) => difficulty)).toEqual(DIFFICULTIES);
      for (const recording of SLOW_HANDS[name]) {
        const moves = parseMovements(recording.movements);
        const game = playMoves(startGame(cave, recording), moves);
        expect(outcomeOf(game)).toBe('won');
        expect(longestFlurry(moves)).toBeLessThanOrEqual(MOST_RUSHED_PRESSES);
        expect(clockUsed(game)).toBeLessThan(2 / 3);
      }
    });

    if (ideas[name][1]) {
      test('has too few hearts within walking reach', () => {
        for (const game of startsOf(name)) expect(onFoot(game).hearts).toBeLessThan(game.needed);
      });
    }
  });

  return { startsOf };
}
