import type { VNode } from 'preact';
import { solutionOf } from '../../../shared/caves/engines.ts';
import type { Hint } from '../../../shared/caves/hints/hints.ts';
import { wordDirections } from '../../../shared/caves/hints/keys.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { Button } from '../../ui/controls.tsx';
import { CloseButton } from '../../ui/dialog.tsx';
import { useOnce } from '../../ui/hooks.ts';
import { ScreenFrame, useScreen } from '../../ui/screen.tsx';
import { say, t } from '../../ui/words.ts';
import type { CaveRun } from '../play/cave-run.ts';
import { type FailureStep, type HintNeeds, HintSteps } from './hint-steps.ts';
import { PROOFS, SEARCH_SECONDS, SearchProgress } from './search.tsx';

interface Props extends HintNeeds {
  /** The stored solution, or else the solver's latest win. */
  solutionReplay(): MenuItem['open'];
}

/** A strip over the paused cave, which shows each step of a hint. */
export function HintDialog({ solutionReplay, ...needs }: Props): VNode {
  const { saves, keyFor } = useApp();
  const screen = useScreen();
  const steps = useOnce(() => new HintSteps(needs, saves, screen.lifetime));
  const step = steps.step.value;
  const { run, level, view } = needs;
  const more = (label: string): VNode => (
    <Button label={label} onClick={() => steps.more()}>
      <kbd>{keyFor('hint')}</kbd>
    </Button>
  );
  const back = <CloseButton label={t('Back to the cave')} class="primary" />;
  const close = <CloseButton label={t('Close')} />;

  function watchButton(label: string, look?: string): VNode | false {
    const open = solutionReplay();
    async function watch(): Promise<void> {
      const replay = await open?.();
      if (replay) screen.stack.open(replay);
    }
    return open !== undefined && <CloseButton label={label} class={look} onClosed={watch} />;
  }

  function onPress({ action, repeat }: Press): boolean {
    if (action === 'hint' && !repeat && !steps.more()) screen.close();
    return action === 'hint';
  }

  function strip(): VNode[] {
    if (step.name === 'failure') return failureStrip(step, run, () => steps.search(SEARCH_SECONDS.longer));
    if (step.name === 'way') {
      // A stored solution is in the menu already, and need not go the way of these arrows.
      return wayStrip(step.hint, run, !solutionOf(level) && watchButton(t('Watch it all')));
    }
    if (step.name === 'goal') {
      const { words, cell } = step.hint.goal;
      const place = t('It is marked in column {column}, row {row}.', { column: cell.column + 1, row: cell.row + 1 });
      return stripOf(
        say(words),
        place,
        <CloseButton label={t("I'll do it")} class="primary" />,
        more(t('Show the way')),
      );
    }
    if (step.name === 'line') {
      const cost = t('Any more counts as a hint, so your next win here will earn no star.');
      return stripOf(<p class="line">{level.hint}</p>, cost, back, more(t('What next?')));
    }
    if (step.name === 'asking') {
      const cost = t('Your next win here will then earn no star.');
      return stripOf(t('Do you want a hint?'), cost, back, more(t('Show a hint')));
    }
    if (step.name === 'searching') {
      const progress = <SearchProgress search={steps.solver} />;
      return stripOf(t('Looking for a way…'), progress, <CloseButton label={t('Cancel')} />);
    }
    if (step.name === 'breakdown') return stripOf(t('The search broke down'), undefined, close);
    const reason = t('Its file holds no win, and its rules have no solver.');
    const offer = watchButton(t('Watch the solution'), 'primary');
    if (!offer) return stripOf(t('There is no hint for this cave'), reason, close);
    const cost = t('Watching it counts as a hint, so your next win here will earn no star.');
    return stripOf(t('This cave has a stored solution'), cost, offer, close);
  }

  // The strip goes where it hides less of the hero and the marks.
  const rows = [run.moment.hero, ...view.trail.cells].flatMap((cell) => cell?.row ?? []);
  const sight = view.sight.value;
  const isOnTop = Math.min(...rows) - sight.top > sight.top + sight.rows - 1 - Math.max(...rows);
  return (
    <ScreenFrame class={isOnTop ? 'hint-on-top' : ''} behaviour={{ isOverlay: true, onPress }}>
      <div class="frame">
        <div class="panel hint" role="dialog" aria-label={t('Hint')}>
          {strip()}
        </div>
      </div>
    </ScreenFrame>
  );
}

function stripOf(title: string | VNode, detail: string | VNode | undefined, ...buttons: (VNode | false)[]): VNode[] {
  // Under another key they are new buttons, so that the first of them takes the focus.
  const key = [typeof title === 'string' && title, typeof detail, buttons.filter(Boolean).length].join();
  return [
    <div class="words" role="status">
      {typeof title === 'string' ? <strong>{title}</strong> : title}
      {typeof detail === 'string' ? <small>{detail}</small> : detail}
    </div>,
    <div class="buttons" key={key}>
      {buttons}
    </div>,
  ];
}

function wayStrip({ goal, stretch }: Hint, run: CaveRun, watch: VNode | false): VNode[] {
  const directions = stretch.directions.flatMap((part) => {
    const text = wordDirections(part, say);
    return [part.hurry ? <em>{text}</em> : <span>{text}</span>, ' '];
  });
  return stripOf(
    stretch.wins ? t('This wins it') : say(goal.words),
    <small class="directions">{directions}</small>,
    <CloseButton label={t('Play it')} class="primary" onClosed={() => run.guide(stretch.moves)} />,
    <CloseButton label={t("I'll do it")} />,
    watch,
  );
}

function failureStrip({ failure, earlier, isLooking }: FailureStep, run: CaveRun, searchLonger: () => void): VNode[] {
  const isProved = failure.status === 'unwinnable';
  const canGoBack = earlier !== undefined;
  let lookingBack = t('No earlier point is known to win.');
  if (isLooking) lookingBack = canGoBack ? t('Looking for the latest point that wins…') : t('Looking further back…');
  else if (canGoBack) lookingBack = t('An earlier point is known to win. Going back to it counts as a hint.');
  const seconds = ((run.attempt.timeline.position - (earlier ?? 0)) * run.moment.position.milliseconds) / 1000;
  const label = t('Rewind {seconds, number, ::.0} s', { seconds });
  function rewind(): void {
    run.noteHint();
    run.rewindTo(earlier ?? 0);
  }
  return stripOf(
    isProved ? t('There is no win from here') : t('No win found in time'),
    `${isProved ? t(PROOFS[failure.reason]) : t('There may still be one.')} ${lookingBack}`,
    canGoBack && <CloseButton label={label} class="primary" onClosed={rewind} />,
    !isProved && <Button label={t('Search longer')} onClick={searchLonger} />,
    <CloseButton label={t('Close')} />,
  );
}
