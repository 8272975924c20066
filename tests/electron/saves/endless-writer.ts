// Takes the lock and saves until it is killed, printing the mark of each change once that is acknowledged.
import { writeSync } from 'node:fs';
import { acquireLock } from '../../../electron/launch/lock.ts';
import { openSaves } from '../../../electron/saves/saves.ts';
import { win } from './wins.ts';

const [folder, round] = process.argv.slice(2);
if ('answer' in (await acquireLock(folder, {}))) throw new Error('A killed writer still holds the lock.');
const saves = await openSaves(folder);
for (let count = 0; ; count++) {
  if (!(await saves.save('progress', win(`${round}.${count}`)))) throw new Error(JSON.stringify(saves.problems()));
  writeSync(1, `${round}.${count}\n`);
}
