import { expect, test } from 'vitest';
import { Queue } from '../../shared/queue.ts';

test('a task waits for the one before, even if that fails', async () => {
  const queue = new Queue();
  const steps: string[] = [];
  const first = queue.run(async () => {
    await new Promise(setImmediate);
    steps.push('first');
    throw new Error('no');
  });
  const second = queue.run(async () => steps.push('second'));
  await expect(first).rejects.toThrow('no');
  expect([await second, steps]).toEqual([2, ['first', 'second']]);
});
