import type { Settings } from '../../shared/saves/settings.ts';
import { actionOf, keyNames } from '../input/bindings.ts';
import { t } from '../ui/words.ts';
import type { CaveRun } from './play/cave-run.ts';
import type { BannerWords } from './view/banner.ts';

/** Why a run is stopped: it was interrupted, or a hint or a replay has handed it to the player. */
export type Stop = 'paused' | 'handedOver';

/** What the player needs to be told. `victory` is the line about a win. */
export function bannerFor(run: CaveRun, stop: Stop, keys: Settings['keys'], victory?: string): BannerWords | undefined {
  const { activity, moment } = run;
  // Bound to something, Enter does that.
  const goOn = (): string => (actionOf(keys, 'Enter') ? t('Move to go on') : t('Move, or press Enter, to go on'));
  if (run.isReady) {
    const goal = moment.position.counters().find((counter) => counter.goal)?.goal ?? 0;
    const title = t(
      '{goal, plural, =0 {Find the exit} one {Find # heart, and the exit} other {Find # hearts, and the exit}}',
      { goal },
    );
    return { kind: 'paused', title, detail: t('The clock waits for your first move') };
  }
  if (activity === 'stopped' && stop === 'paused') return { kind: 'paused', title: t('Paused'), detail: goOn() };
  if (victory !== undefined) return { kind: 'won', title: t('Solved!'), detail: victory };
  if (activity === 'rewinding') return { kind: 'note', title: t('« Rewinding') };
  if (activity === 'guided') return { kind: 'note', title: t('Following the hint'), detail: t('Move to take over') };
  const trouble = moment.position.trouble();
  const ways = (): Record<'rewind' | 'giveUp', string> => ({
    rewind: keyNames(keys, 'rewind')[0],
    giveUp: keyNames(keys, 'giveUp')[0],
  });
  if (moment.position.outcome === 'lost') {
    const title = trouble && !moment.gaveUp ? t(trouble) : t('Starting again');
    const detail =
      activity === 'stopped'
        ? t('Hold {rewind} to rewind, or press {giveUp} to restart', ways())
        : t('Hold {rewind} to rewind', ways());
    return { kind: 'lost', title, detail };
  }
  if (trouble) {
    const detail = t('This try cannot be won. Hold {rewind} to rewind, or {giveUp} to restart', ways());
    return { kind: 'warning', title: t(trouble), detail };
  }
  return activity === 'stopped' ? { kind: 'paused', title: t('Your move'), detail: goOn() } : undefined;
}
