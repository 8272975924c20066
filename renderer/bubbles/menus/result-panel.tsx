import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countBubbles } from '../../../shared/bubbles/board.ts';
import { countColours, toGrid } from '../../../shared/bubbles/grid.ts';
import { MOST_STARS } from '../../../shared/bubbles/rating.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button } from '../../ui/controls.tsx';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { focusFirst } from '../../ui/focus.ts';
import { useOnce } from '../../ui/hooks.ts';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { commandOf, type GameControls } from '../play/commands.ts';
import type { Position } from '../play/session.ts';
import { useRivalGame } from '../solver/rival.ts';
import { SolverScreen } from '../solver/solver-screen.tsx';
import { formatScore, gameLabel, nextGameLabel } from '../words.ts';
import { GameChooser } from './game-chooser.tsx';
import { isNewBest, lineForFriend, type Rating, rate, verdictOn, whatWentWell } from './verdict.ts';

/** Enter also pops bubbles, so the panel ignores it until it has not been pressed for this long. */
const QUIET_MS = 900;

/** Final positions whose sound has been played. */
const celebrated = new WeakSet<Position>();

export function ResultPanel({ game, position }: { game: GameControls; position: Position }): VNode {
  const { saves, screens, effects } = useApp();
  const screen = useScreen();
  const quietTimer = useRef<number | undefined>(undefined);
  const { attempt } = position;
  const rating = useOnce(() => rate(position));
  const rival = useRivalGame(attempt);
  const computer = rival === 'brokeDown' ? undefined : rival;
  const [copied, setCopied] = useState<string>();
  const left = countBubbles(position.game.board);
  const isPuzzle = attempt.style === 'puzzle';
  const isBest = isNewBest(saves.get('bubbles').value, position);
  useLayoutEffect(() => {
    if (!celebrated.has(position)) effects.play(isBest || left === 0 ? 'Fanfare' : 'Exit');
    celebrated.add(position);
  }, []);

  /** No button has the focus meanwhile, unless an arrow or Tab gives it one. */
  function awaitQuiet(): void {
    const { element } = screen;
    clearTimeout(quietTimer.current);
    element.focus();
    quietTimer.current = setTimeout(() => document.activeElement === element && focusFirst(element), QUIET_MS);
  }

  const choose = (): unknown => screens.open(<GameChooser game={game} />);
  function onPress(press: Press): boolean {
    if (press.command === 'confirm' && document.activeElement === screen.element) {
      awaitQuiet();
      return true;
    }
    const command = press.repeat ? undefined : commandOf(press);
    if (command === 'choose' || command === 'undo') screen.close();
    if (command === 'newGame') game.startNext();
    else if (command === 'choose') choose();
    else if (command === 'undo') game.undo();
    return command !== undefined && command !== 'manual';
  }

  /** If the clipboard refuses, the line is shown so that it can be copied by hand. */
  async function copyLine(): Promise<void> {
    const line = lineForFriend(position, rating);
    const done = t('Copied! Send it to a friend. They paste it into Heartbreaker to play this board.');
    setCopied(
      await navigator.clipboard.writeText(line).then(
        () => done,
        () => line,
      ),
    );
  }

  const next = { label: nextGameLabel(attempt), act: () => game.startNext() };
  const again = { label: t('Same board again'), act: () => game.start(attempt) };
  const [first, second] = isPuzzle && left > 0 ? [again, next] : [next, again];
  const title = left === 0 ? t('Board cleared!') : isPuzzle ? t('No moves left') : t('Game over');
  return (
    <Dialog
      title={title}
      class="game-over"
      takesCodes
      onPress={onPress}
      onFront={() => quietTimer.current ?? awaitQuiet()}
      onLeaveFront={() => clearTimeout(quietTimer.current)}
    >
      <div class="result">
        <Stars rating={rating} />
        <b class="verdict">{verdictOn(rating)}</b>
        <p>
          {isPuzzle ? gameLabel(attempt) : <strong>{formatScore(position.game.score)}</strong>}
          {isBest && <span class="badge">{t('New best')}</span>}
        </p>
        {explainEnd(position)}
        <small>{nextStar(position, rating)}</small>
      </div>
      <div class="went-well" role="status">
        {copied ? (
          <p>{copied}</p>
        ) : (
          <ul aria-label={t('What went well')}>
            {whatWentWell(position, saves.get('bubbles').value, computer?.score).map((words) => (
              <li key={words}>{words}</li>
            ))}
          </ul>
        )}
      </div>
      <div class="menu">
        <Button label={first.label} class="primary" data-first-focus onClick={first.act} />
        <Button label={second.label} onClick={second.act} />
        <CloseButton label={t('Undo last move')} onClosed={() => game.undo()} />
        <Button label={t('Copy for a friend')} onClick={copyLine} onBlur={() => setCopied(undefined)} />
        <Button
          label={rival ? t('Watch the computer') : t('Thinking…')}
          disabled={!computer}
          data-solver-score={computer?.score}
          onClick={() => computer && screens.open(<SolverScreen attempt={attempt} moves={computer.moves} />)}
        />
        <CloseButton label={t('Choose game')} onClosed={choose} />
        <Button label={t('Title screen')} onClick={() => game.close()} />
      </div>
      <CloseButton label="×" class="quiet close" aria-label={t('Close')} title={t('Look at the board')} />
    </Dialog>
  );
}

function Stars({ rating: { stars } }: { rating: Rating }): VNode {
  return (
    <div class="stars" role="img" aria-label={t('{stars} of {most} stars', { stars, most: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <svg
          key={index}
          viewBox="0 0 24 24"
          class={index < stars ? 'earned' : ''}
          style={{ '--index': index }}
          aria-hidden="true"
        >
          <path d="M12 2l3.1 6.4 7 1-5.1 4.9 1.2 7L12 18l-6.2 3.3 1.2-7L1.9 9.4l7-1z" />
        </svg>
      ))}
    </div>
  );
}

/** How to do better. */
function nextStar({ attempt, game }: Position, { stars, nextAt }: Rating): string {
  if (nextAt !== undefined) return t('Score {score} on this board for another star.', { score: formatScore(nextAt) });
  if (attempt.style !== 'puzzle' || stars === MOST_STARS) return '';
  const left = countBubbles(game.board);
  return left > 0
    ? t('{left, plural, one {# bubble is} other {# bubbles are}} left. Pop them all for more stars.', { left })
    : t('Clear it with no hints and no undo for all five stars.');
}

/** Why the score jumped at the last pop, if it did. */
function explainEnd({ game: { board, style, score } }: Position): VNode | undefined {
  const points = STYLES[style].endPoints(countColours(toGrid(board)));
  if (points === 0) return undefined;
  const popped = score - points;
  const words =
    points > 0
      ? t('{popped, number} from pops, plus {points, number} for clearing the board.', { popped, points })
      : t('{popped, number} from pops, minus {penalty, number} for the bubbles left over.', {
          popped,
          penalty: -points,
        });
  return <small class="end-points">{words}</small>;
}
