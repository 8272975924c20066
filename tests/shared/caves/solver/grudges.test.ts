import { expect, test } from 'vitest';
import { Grudges } from '../../../../shared/caves/solver/grudges.ts';
import { walled } from './support.ts';

test('a heart that attempts keep leaving behind outweighs all the others, until they leave another', () => {
  const grudges = new Grudges(4);
  const [firstLeft, lastLeft] = [walled('*$   '), walled('*   $')];
  for (let attempt = 0; attempt < 10; attempt++) grudges.note(lastLeft);
  expect(grudges.against(lastLeft)).toBeGreaterThan(4);
  expect(grudges.against(walled('*$$$ '))).toBe(0);
  for (let attempt = 0; attempt < 10; attempt++) grudges.note(firstLeft);
  expect(grudges.against(firstLeft)).toBeGreaterThan(grudges.against(lastLeft));
});
