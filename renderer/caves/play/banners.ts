import type { Settings } from '../../../shared/saves/settings.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import { actionOf, heldKeyNames, keyNames } from '../../input/bindings.ts';
import { buttonLabel } from '../../input/gamepad.ts';
import { keyLabel } from '../../input/key-names.ts';
import { t } from '../../ui/words.ts';
import type { BannerWords } from '../view/banner.tsx';
import type { CaveRun } from './cave-run.ts';

/** Why a run is stopped: it was interrupted, or a hint or a replay has handed it to the player. */
export type Stop = 'paused' | 'handedOver';

/** What the player is playing with. */
type Controls = Settings['keys'] | 'pointer';
export interface Circumstances {
  stop: Stop;
  controls: Controls;
  /** Set if a gamepad is plugged in. */
  snapButton?: Settings['snapButton'];
  /** The line about a win. */
  victory?: string;
  /** The level's Unaided mark is still to be earned, and could be. */
  risksUnaided?: boolean;
}

type Advice = 'goOn' | 'takeOver' | 'rewind' | 'rewindOrRestart' | 'cannotWin';

const POINTER_ADVICE: Record<Advice, Phrase> = {
  goOn: phrase('Click or tap the cave to go on'),
  takeOver: phrase('Click or tap the cave to take over'),
  rewind: phrase('Hold the Rewind button to go back'),
  rewindOrRestart: phrase('Hold the Rewind button to go back, or restart'),
  cannotWin: phrase('This try cannot be won. Hold the Rewind button, or restart'),
};

function adviceOn(advice: Advice, keys: Controls): string {
  if (keys === 'pointer') return t(POINTER_ADVICE[advice]);
  const ways = { rewind: keyNames(keys, 'rewind')[0], giveUp: keyNames(keys, 'giveUp')[0] };
  switch (advice) {
    case 'goOn':
      // If the player has bound Enter to an action, it does that instead.
      return actionOf(keys, 'Enter')
        ? t('Move to go on')
        : t('Move, or press {key}, to go on', { key: keyLabel('Enter') });
    case 'takeOver':
      return t('Move to take over');
    case 'rewind':
      return t('Hold {rewind} to rewind', ways);
    case 'rewindOrRestart':
      return t('Hold {rewind} to rewind, or press {giveUp} to restart', ways);
    case 'cannotWin':
      return t('This try cannot be won. Hold {rewind} to rewind, or {giveUp} to restart', ways);
  }
}

export function snapKeyName(keys: Settings['keys'], snapButton?: Settings['snapButton']): string {
  return [heldKeyNames(keys, 'snap')[0], snapButton && buttonLabel(snapButton)].filter(Boolean).join(' / ');
}

const OFFERS_REWIND: Advice[] = ['rewind', 'rewindOrRestart', 'cannotWin'];

/** What the player needs to be told. */
export function bannerFor(
  run: CaveRun,
  { stop, controls, snapButton, victory, risksUnaided }: Circumstances,
): BannerWords | undefined {
  const { activity, moment } = run;
  const advised = (kind: BannerWords['kind'], title: string, advice: Advice): BannerWords => {
    const hasCost = risksUnaided && !run.attempt.help.rewound && OFFERS_REWIND.includes(advice);
    const detail = adviceOn(advice, controls);
    return {
      kind,
      title,
      detail: hasCost ? t('{advice}. The star is for a win with no rewind', { advice: detail }) : detail,
    };
  };
  const lacks = 'lacks' in run.level && run.level.lacks;
  if (lacks && moment.milliseconds === 0 && (run.isReady || lacks === 'hero')) {
    const title = lacks === 'exit' ? t('This cave has no exit') : t('This cave has no hero');
    return { kind: 'paused', title, detail: t('It is only for looking round, and does not count') };
  }
  if (run.isReady) {
    const goal = moment.position.counters().find((counter) => counter.goal)?.goal ?? 0;
    const title = t(
      '{goal, plural, =0 {Find the exit} one {Find # heart, and the exit} other {Find # hearts, and the exit}}',
      { goal },
    );
    return { kind: 'paused', title, detail: t('The clock waits for your first move') };
  }
  if (activity === 'stopped' && stop === 'paused') return advised('paused', t('Paused'), 'goOn');
  if (victory !== undefined) return { kind: 'won', title: t('Solved!'), detail: victory };
  if (activity === 'rewinding') return { kind: 'note', title: t('« Rewinding') };
  if (activity === 'guided') return advised('note', t('Following the hint'), 'takeOver');
  const trouble = moment.position.trouble();
  if (moment.position.outcome === 'lost') {
    const title = trouble && !moment.gaveUp ? t(trouble) : t('Starting again');
    return advised('lost', title, activity === 'stopped' ? 'rewindOrRestart' : 'rewind');
  }
  if (trouble && !lacks) return advised('warning', t(trouble), 'cannotWin');
  if (moment.position.awaitsSnap) {
    const detail =
      controls === 'pointer'
        ? t('Click or tap the cave to let go')
        : t('Press {key} to let go', { key: snapKeyName(controls, snapButton) });
    return { kind: 'note', title: t('Gravity is off'), detail };
  }
  return activity === 'stopped' ? advised('paused', t('Your move'), 'goOn') : undefined;
}
