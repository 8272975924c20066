import type { Launch } from '../../../shared/contract.ts';
import { message } from '../../../shared/words/message.ts';
import type { App } from '../../app.ts';
import { type Entry, findLaunched, type Packs } from './navigation.ts';

/** The level for FILE or --level. If there is no such level, it says so and gives the first. */
export async function launchedLevel(app: Packs & Pick<App, 'notices'>, launch: Launch): Promise<Entry | undefined> {
  if (launch.replay) return undefined;
  const wanted = await findLaunched(app, launch);
  const entry = wanted ?? (await findLaunched(app, { packId: launch.packId }));
  if (entry && !wanted) {
    const cause = message('noSuchLevel', { number: String(launch.level) });
    app.notices.warn([{ file: entry.pack.fileName, cause, instead: message('startsAtFirstLevel') }]);
  }
  return entry;
}
