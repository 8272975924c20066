import { expect, test } from 'vitest';
import { createEventQueue } from '../../shared/host-events.ts';

test('events wait for their first listener, and keep their order', async () => {
  const { on, emit } = createEventQueue();
  const heard: unknown[] = [];
  emit('library', { packs: [] });
  emit('saveProblems', []);
  emit('launch', { level: 2 });
  on('launch', (launch) => heard.push(launch));
  on('library', (changed) => heard.push(changed));
  expect(heard).toEqual([]);
  await Promise.resolve();
  emit('launch', { level: 3 });
  expect(heard).toEqual([{ packs: [] }, { level: 2 }, { level: 3 }]);

  on('saveProblems', (problems) => heard.push(problems));
  await Promise.resolve();
  expect(heard.slice(3)).toEqual([[]]);
});
