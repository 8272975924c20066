import { isTunnel } from '../../shared/caves/blocks.ts';
import { destroyedGoal } from '../../shared/caves/cave.ts';
import type { App } from '../app.ts';
import type { CaveRun } from './play/cave-run.ts';
import type { Banner } from './view/cave-frame.ts';

/** What the player needs to be told about a level that is not won yet. */
export function bannerFor(app: App, run: CaveRun, stoppedBanner: Banner, lossTitle: string): Banner | undefined {
  if (run.activity === 'stopped') return stoppedBanner;
  if (run.activity === 'rewinding') return { kind: 'note', title: '« Rewinding' };
  if (run.activity === 'guided') return { kind: 'note', title: 'Following the hint', detail: 'Move to take over' };
  if (run.moment.cave.outcome === 'lost')
    return { kind: 'lost', title: lossTitle, detail: `Hold ${app.keyFor('rewind')} to rewind` };
  const lostGoal = destroyedGoal(run.moment.cave);
  if (!lostGoal) return undefined;
  return {
    kind: 'warning',
    title: `A blast destroyed ${lostGoal === 'heart' ? 'a heart' : 'the exit'}`,
    detail: `This try cannot be won. Hold ${app.keyFor('rewind')} to rewind, or ${app.keyFor('giveUp')} to restart`,
  };
}

/** For the step in which the hero was lost. */
export function describeLoss({ attempt, moment }: CaveRun): string {
  if (attempt.timeline.moves.at(-1) === 'giveUp') return 'Starting again';
  if (moment.events.some(({ type }) => type === 'crushed')) return 'Crushed!';
  return isTunnel(moment.before.cells[moment.before.hero]) ? 'The tunnel was blocked!' : 'Caught in the blast!';
}
