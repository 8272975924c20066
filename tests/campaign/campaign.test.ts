import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parsePack } from '../../shared/caves/heartlight/formats/pack.ts';
import { wins } from '../../shared/caves/heartlight/play.ts';
import type { Level } from '../../shared/caves/level.ts';
import { readCampaign } from '../../tools/campaign/packs.ts';
import { referenceFile } from '../support/reference.ts';
import { greedyBotWins } from './greedy-bot.ts';
import { allowsWaiting, likeness, longestRush } from './measures.ts';

const MOST_HINT_CHARACTERS = 110;
const MOST_RUSHED_PRESSES = 3;
const MOST_LIKENESS = 0.6;

const campaign = readCampaign(fileURLToPath(new URL('../../levels', import.meta.url)));
// The Deep Delve packs have checks of their own, in delve-checks.ts.
const packs = campaign.filter(({ caves }) => !caves);
const levels = packs.flatMap((pack) => pack.levels);

function lookalikes(others: readonly Level[]): string[] {
  return levels.flatMap((level) =>
    others
      .filter((other) => other !== level && likeness(level.rows, other.rows) > MOST_LIKENESS)
      .map((other) => `${level.name} is like ${other.name}`),
  );
}

describe.for(packs)('$name', (pack) => {
  const length = pack.name === 'Heartstrings' ? 15 : 10;

  test(`is ${length} levels, read without problems`, () => {
    expect(pack.problems).toEqual([]);
    expect(pack.levels).toHaveLength(length);
  });

  describe.for(pack.levels)('$name', (level) => {
    const { hint = '', solution = '' } = level;

    test('has our name on it and a hint that fits under the board', () => {
      expect(level.author).toBe('Heartbreaker');
      expect(hint).not.toBe('');
      expect(hint.length).toBeLessThanOrEqual(MOST_HINT_CHARACTERS);
    });

    test('is won by the last move of its solution', () => {
      expect(wins(level, solution)).toBe(true);
      expect(wins(level, solution.slice(0, -1))).toBe(false);
    });

    test('lets the player wait at the start', () => {
      expect(allowsWaiting(level, solution)).toBe(true);
    });

    test('needs no long run of exact moves', () => {
      expect(longestRush(level, solution)).toBeLessThanOrEqual(MOST_RUSHED_PRESSES);
    });

    if (pack !== packs[0]) {
      test('defeats the greedy bot', () => {
        expect(greedyBotWins(level)).toBe(false);
      });
    }
  });
});

test('the campaign has a hundred levels, and ends with the bonus pack', () => {
  expect(campaign.flatMap((pack) => pack.levels)).toHaveLength(100);
  expect(campaign.at(-1)?.name).toBe('Heartstrings');
});

test('the greedy bot is good enough for levels that need digging, pushing, dodging or tunnels', () => {
  const easy = packs[0].levels.filter(({ name }) => /Sweetheart|Elbow Room|Hourglass|One-Way Street/.test(name));
  expect(easy.map(greedyBotWins)).toEqual([true, true, true, true]);
});

test('no two levels share a name or a hint', () => {
  for (const texts of [levels.map(({ name }) => name), levels.map(({ hint }) => hint)]) {
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  }
});

test('no level is close to another of ours', () => {
  expect(lookalikes(levels)).toEqual([]);
});

test('no level is close to one from 1994', (context) => {
  const originals = parsePack('LEVELS.HL', readFileSync(referenceFile(context, 'heartlight-1994/LEVELS.HL'))).levels;
  expect(originals).toHaveLength(70);
  expect(lookalikes(originals)).toEqual([]);
});
