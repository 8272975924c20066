import { expect, test } from 'vitest';
import {
  BLOCKS,
  blockOf,
  blockOfChar,
  charOf,
  has,
  LEVEL_CHARS,
  STATE_STEP,
  stateOf,
  UNKNOWN,
} from '../../../../shared/caves/heartlight/blocks.ts';
import { RULE_SETS } from '../../../../shared/caves/heartlight/play.ts';

test('each level character stands for one block, and none is taken by a format', () => {
  expect([...LEVEL_CHARS].map((char) => charOf(blockOfChar(char))).join('')).toBe(LEVEL_CHARS);
  expect(new Set(LEVEL_CHARS).size).toBe(LEVEL_CHARS.length);
  expect(LEVEL_CHARS).not.toMatch(/[Bb{}\\\]^-]/);
});

test('every block, trait and age fits its bits', () => {
  const oldest = Math.max(...Object.values(RULE_SETS).map(({ explosionTicks }) => explosionTicks - 1));
  for (const [block, { traits }] of BLOCKS.entries()) {
    const [cell] = Uint8Array.of(block + oldest * STATE_STEP);
    expect([blockOf(cell), stateOf(cell)]).toEqual([block, oldest]);
    expect(traits.filter((trait) => has(cell, trait))).toEqual(traits);
  }
});

test('a block has the traits of the one that the solver takes it for', () => {
  for (const { name, traits, solvesAs } of BLOCKS.filter((row) => row.solvesAs !== UNKNOWN))
    expect(traits.toSorted(), name).toEqual(BLOCKS[solvesAs].traits.toSorted());
});
