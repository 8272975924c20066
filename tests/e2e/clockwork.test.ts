import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solutionOf } from '../../shared/caves/engines.ts';
import { readCampaign } from '../../tools/campaign/packs.ts';
import { BUILT_IN } from '../../tools/support/built-in.ts';
import { caveOn } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

const secondsOf = (name) => ((readFileSync(join(BUILT_IN, 'worlds', `${name}.wav`)).length - 44) / 88_200).toFixed(2);

test("Clockwork's first cave shows its doors and is won by keys, and each later effect is heard the first time", async (context) => {
  const { moves } = solutionOf(readCampaign(join(BUILT_IN, 'levels'))[7].levels[0]);
  const { page } = await launch(context, { saved: SILENT, args: ['--level', '76'] });
  const cave = caveOn(page);
  await expect.poll(cave.banner).toContain('The clock waits');
  // Just above the keyholes of a round door and a square one.
  const [gold, blue] = [await cave.colourAt(6, 2.84), await cave.colourAt(13, 2.84)];
  expect([gold[0] - gold[2] > 80, blue[2] - blue[0] > 80]).toEqual([true, true]);

  await page.evaluate(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(this.buffer.duration.toFixed(2));
      start.call(this);
    };
  });
  await cave.takeTheClock();
  await page.keyboard.press('Enter');
  await cave.playExactly(moves.slice(await cave.tick()));
  expect(await cave.outcome()).toBe('won');
  const count = (name) => page.evaluate((seconds) => heard.filter((each) => each === seconds).length, secondsOf(name));
  await expect.poll(async () => [await count('TakeKey'), await count('Unlock')]).toEqual([5, 5]);
});
