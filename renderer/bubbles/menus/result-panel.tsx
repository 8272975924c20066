import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countBubbles } from '../../../shared/bubbles/board.ts';
import { countColours, toGrid } from '../../../shared/bubbles/grid.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import { type BubbleSaves, recordsOf } from '../../../shared/saves/bubbles.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button } from '../../ui/controls.tsx';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { focusFirst } from '../../ui/focus.ts';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { commandOf, type GameControls } from '../play/commands.ts';
import type { Position } from '../play/session.ts';
import { Rival } from '../solver/rival.tsx';
import { SolverScreen } from '../solver/solver-screen.tsx';
import { DealFigures } from '../view/widgets.tsx';
import { formatScore, gameLabel, nextGameLabel } from '../words.ts';
import { GameChooser } from './game-chooser.tsx';

/** Enter also pops bubbles, so the panel ignores it until it has not been pressed for this long. */
const QUIET_MS = 900;

/** Final positions whose sound has been played. */
const celebrated = new WeakSet<Position>();

export function ResultPanel({ game, position }: { game: GameControls; position: Position }): VNode {
  const { saves, screens, effects } = useApp();
  const screen = useScreen();
  const quietTimer = useRef<number | undefined>(undefined);
  const { attempt, made } = position;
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

  const next = { label: nextGameLabel(attempt), act: () => game.startNext() };
  const again = { label: t('Same board again'), act: () => game.start(attempt) };
  const [first, second] = isPuzzle && left > 0 ? [again, next] : [next, again];
  const title = left === 0 ? t('Board cleared!') : isPuzzle ? t('No moves left') : t('Game over');
  return (
    <Dialog
      title={title}
      class="game-over"
      onPress={onPress}
      onFront={() => quietTimer.current ?? awaitQuiet()}
      onLeaveFront={() => clearTimeout(quietTimer.current)}
    >
      <div class="result">
        {isPuzzle ? <b>{gameLabel(attempt)}</b> : <strong>{formatScore(position.game.score)}</strong>}
        {isBest && <span class="badge">{t('New best')}</span>}
        <small>
          {t('{made, plural, one {# move} other {# moves}} · {left, plural, one {# bubble} other {# bubbles}} left', {
            made,
            left,
          })}
        </small>
        {explainEnd(position)}
      </div>
      <DealFigures deal={attempt} />
      <Rival position={position} watch={(moves) => screens.open(<SolverScreen attempt={attempt} moves={moves} />)} />
      <div class="menu">
        <Button label={first.label} class="primary" data-first-focus onClick={first.act} />
        <Button label={second.label} onClick={second.act} />
        <CloseButton label={t('Undo last move')} onClosed={() => game.undo()} />
        <CloseButton label={t('Choose game')} onClosed={choose} />
        <Button label={t('Title screen')} onClick={() => game.close()} />
      </div>
      <CloseButton label="×" class="quiet close" aria-label={t('Close')} title={t('Look at the board')} />
    </Dialog>
  );
}

function isNewBest(saves: BubbleSaves, { attempt, game }: Position): boolean {
  if (attempt.style === 'puzzle') return false;
  const { played, best } = recordsOf(saves, attempt);
  return played > 1 && best[0]?.started === attempt.started && attempt.score === game.score;
}

/** Why the score jumped at the last pop, if it did. */
function explainEnd({ game: { board, style, score } }: Position): VNode | undefined {
  const points = STYLES[style].endPoints(countColours(toGrid(board)));
  if (points === 0) return undefined;
  const popped = score - points;
  const words =
    points > 0
      ? t('{popped, number} from pops, plus {points, number} for clearing the board.', { popped, points })
      : t('{popped, number} from pops, less {penalty, number} for what is left: n bubbles of a colour cost (n − 2)².', {
          popped,
          penalty: -points,
        });
  return <small class="end-points">{words}</small>;
}
