import { expect, test } from 'vitest';
import { MissedHeartPenalties } from '../../../../../shared/caves/heartlight/solver/missed-heart-penalties.ts';
import { walled } from './support.ts';

test('a heart that attempts keep leaving behind outweighs all the others, until they leave another', () => {
  const penalties = new MissedHeartPenalties(4);
  const [firstLeft, lastLeft] = [walled('*$   '), walled('*   $')];
  for (let attempt = 0; attempt < 10; attempt++) penalties.note(lastLeft);
  expect(penalties.against(lastLeft)).toBeGreaterThan(4);
  expect(penalties.against(walled('*$$$ '))).toBe(0);
  for (let attempt = 0; attempt < 10; attempt++) penalties.note(firstLeft);
  expect(penalties.against(firstLeft)).toBeGreaterThan(penalties.against(lastLeft));
});
