import type { VNode } from 'preact';
import type { Progress } from '../../../shared/saves/progress.ts';
import { t } from '../../ui/words.ts';
import { describeNextBonus, describeTally, standingOf } from './bonus.ts';
import { Padlock } from './padlock.tsx';
import { useCampaign } from './use-campaign.ts';

/** For a result: the bonus level that the win has opened, or else how far off the next one is, or else the total. */
export function BonusNews({ earlier }: { earlier: Progress }): VNode {
  const campaign = useCampaign();
  const wasLocked = campaign ? [...standingOf(earlier, campaign.packs).locked.keys()] : [];
  const opened = wasLocked.find((level) => !campaign?.standing.locked.has(level));
  const words = opened
    ? t('A bonus level has opened: {name}', { name: opened.name })
    : campaign && describeNextBonus(campaign.standing);
  return (
    <p class={`bonus-news ${opened ? 'opened' : ''}`} role="status">
      {words && <Padlock isOpen={Boolean(opened)} />}
      {words ?? (campaign && describeTally(campaign.standing))}
    </p>
  );
}
