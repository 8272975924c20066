import type { VNode } from 'preact';
import type { Hint } from '../../../shared/caves/heartlight/hints/advise.ts';
import { wordDirections } from '../../../shared/caves/heartlight/hints/stretch.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { Button } from '../../ui/controls.tsx';
import { CloseButton } from '../../ui/dialog.tsx';
import { useOnce } from '../../ui/hooks.ts';
import { ScreenFrame, useScreen } from '../../ui/screen.tsx';
import { say, t } from '../../ui/words.ts';
import type { CaveRun } from '../play/cave-run.ts';
import { type HintNeeds, type HintStep, HintSteps } from './hint-steps.ts';
import { PROOFS, SEARCH_SECONDS, SearchProgress } from './search.tsx';

interface Props extends HintNeeds {
  /** The stored replay, if there is one. */
  openSolution: MenuItem['open'];
}

interface Strip {
  words: VNode[];
  buttons: (VNode | false | undefined)[];
}

/** A strip over the paused cave, which shows each step of a hint. */
export function HintDialog({ openSolution, ...needs }: Props): VNode {
  const { saves, keyFor } = useApp();
  const screen = useScreen();
  const steps = useOnce(() => new HintSteps(needs, saves, screen.lifetime));
  const step = steps.step.value;
  const { run, level, trail } = needs;
  const more = (label: string): VNode => (
    <Button onClick={() => steps.more()}>
      {label}
      <kbd>{keyFor('hint')}</kbd>
    </Button>
  );
  const back = <CloseButton label={t('Back to the cave')} class="primary" />;
  const close = <CloseButton label={t('Close')} />;

  async function watch(): Promise<void> {
    const replay = await openSolution?.();
    if (replay) screen.stack.open(replay);
  }

  function strip(): Strip {
    switch (step.name) {
      case 'noSolver':
        return {
          words: openSolution
            ? lines(
                t('This cave has a stored solution'),
                t('Watching it counts as a hint, so your next win here will not be Unaided.'),
              )
            : lines(
                t('There is no hint for this cave'),
                t('Its file holds no win, and the solver cannot play it yet.'),
              ),
          buttons: [
            openSolution && <CloseButton label={t('Watch the solution')} class="primary" onClosed={watch} />,
            close,
          ],
        };
      case 'line': {
        const cost = t('Any more counts as a hint, so your next win here will not be Unaided.');
        return {
          words: [<p class="line">{level.hint}</p>, <small>{cost}</small>],
          buttons: [back, more(t('What next?'))],
        };
      }
      case 'asking':
        return {
          words: lines(t('Do you want a hint?'), t('Your next win here will then not be Unaided.')),
          buttons: [back, more(t('Show a hint'))],
        };
      case 'searching':
        return {
          words: [<strong>{t('Looking for a way…')}</strong>, <SearchProgress search={steps.solver} />],
          buttons: [<CloseButton label={t('Cancel')} />],
        };
      case 'breakdown':
        return { words: [<strong>{t('The search broke down')}</strong>], buttons: [close] };
      case 'goal': {
        const { words, cell } = step.hint.goal;
        return {
          words: lines(
            say(words),
            t('It is marked in column {column}, row {row}.', { column: cell.column + 1, row: cell.row + 1 }),
          ),
          buttons: [<CloseButton label={t("I'll do it")} class="primary" />, more(t('Show the way'))],
        };
      }
      case 'way':
        return wayStrip(step.hint, run);
      case 'failure':
        return failureStrip(step, run, () => steps.search(SEARCH_SECONDS.longer));
    }
  }

  function onPress({ action, repeat }: Press): boolean {
    if (action === 'hint' && !repeat && !steps.more()) screen.close();
    return action === 'hint';
  }

  const { words, buttons } = strip();
  // The strip goes where it hides less of the hero and the marks.
  const rows = [run.moment.hero, ...trail.cells].flatMap((cell) => cell?.row ?? []);
  const isOnTop = Math.min(...rows) > run.moment.position.board().rows - 1 - Math.max(...rows);
  // The key makes each step's buttons new ones, so that the first of them takes the focus.
  return (
    <ScreenFrame class={isOnTop ? 'hint-on-top' : ''} behaviour={{ isOverlay: true, onPress }}>
      <div class="frame">
        <div class="panel hint" role="dialog" aria-label={t('Hint')}>
          <div class="words" role="status">
            {words}
          </div>
          <div class="buttons" key={step.name + buttons.filter(Boolean).length}>
            {buttons}
          </div>
        </div>
      </div>
    </ScreenFrame>
  );
}

function lines(title: string, detail: string): VNode[] {
  return [<strong>{title}</strong>, <small>{detail}</small>];
}

function wayStrip({ goal, stretch }: Hint, run: CaveRun): Strip {
  const directions = stretch.directions.flatMap((part) => {
    const text = wordDirections(part, say);
    return [part.hurry ? <em>{text}</em> : <span>{text}</span>, ' '];
  });
  return {
    words: [
      <strong>{stretch.wins ? t('This wins it') : say(goal.words)}</strong>,
      <small class="directions">{directions}</small>,
    ],
    buttons: [
      <CloseButton label={t('Play it')} class="primary" onClosed={() => run.guide(stretch.moves)} />,
      <CloseButton label={t("I'll do it")} />,
    ],
  };
}

function failureStrip(
  { failure, earlier, isLooking }: Extract<HintStep, { name: 'failure' }>,
  run: CaveRun,
  searchLonger: () => void,
): Strip {
  const [isProved, canGoBack] = [failure.status === 'unwinnable', earlier !== undefined];
  let lookingBack = canGoBack
    ? t('An earlier point is known to win. Going back to it counts as a hint.')
    : t('No earlier point is known to win.');
  if (isLooking) lookingBack = canGoBack ? t('Looking for the latest point that wins…') : t('Looking further back…');
  const seconds = ((run.attempt.timeline.position - (earlier ?? 0)) * run.moment.position.milliseconds) / 1000;
  function rewind(): void {
    run.noteHint();
    run.rewindTo(earlier ?? 0);
  }
  return {
    words:
      failure.status === 'unwinnable'
        ? lines(t('There is no win from here'), `${t(PROOFS[failure.reason])} ${lookingBack}`)
        : lines(t('No win found in time'), `${t('There may still be one.')} ${lookingBack}`),
    buttons: [
      canGoBack && (
        <CloseButton label={t('Rewind {seconds, number, ::.0} s', { seconds })} class="primary" onClosed={rewind} />
      ),
      !isProved && <Button label={t('Search longer')} onClick={searchLonger} />,
      <CloseButton label={t('Close')} />,
    ],
  };
}
