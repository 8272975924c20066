import { countBubbles } from '../../../shared/bubbles/board.ts';
import { countColours, toGrid } from '../../../shared/bubbles/grid.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import { type BubbleSaves, recordsOf } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h } from '../../ui/dom.ts';
import { focusFirst } from '../../ui/focus.ts';
import { t } from '../../ui/words.ts';
import { commandOf, type GameControls } from '../play/commands.ts';
import type { Position } from '../play/session.ts';
import { rivalOf } from '../solver/rival.ts';
import { SolverScreen } from '../solver/solver-screen.ts';
import { figuresOf } from '../view/widgets.ts';
import { formatScore, gameLabel, nextGameLabel } from '../words.ts';
import { GameChooser } from './game-chooser.ts';

/** Enter pops bubbles, so it works the panel only once it has been left alone for this long. */
const QUIET_MS = 900;

/** The ends that have had their sound. */
const celebrated = new WeakSet<Position>();

export class ResultPanel extends Dialog {
  readonly #game: GameControls;
  #quietTimer?: number;

  constructor(app: App, game: GameControls, position: Position) {
    const { attempt, made } = position;
    const { score, board } = position.game;
    const left = countBubbles(board);
    const isPuzzle = attempt.style === 'puzzle';
    super(app, left === 0 ? t('Board cleared!') : isPuzzle ? t('No moves left') : t('Game over'), 'game-over');
    this.#game = game;
    const saves = app.saves.get('bubbles').value;
    const isBest = isNewBest(saves, position);
    const tally = t(
      '{made, plural, one {# move} other {# moves}} · {left, plural, one {# bubble} other {# bubbles}} left',
      { made, left },
    );
    const ways = [
      button(nextGameLabel(attempt), () => game.startNext()),
      button(t('Same board again'), () => game.start(attempt)),
    ];
    if (isPuzzle && left > 0) ways.reverse();
    ways[0].className = 'primary';
    ways[0].toggleAttribute('data-first-focus');
    this.panel.append(
      h(
        'div',
        { class: 'result' },
        isPuzzle ? h('b', {}, gameLabel(attempt)) : h('strong', {}, formatScore(score)),
        isBest && h('span', { class: 'badge' }, t('New best')),
        h('small', {}, tally),
        explainEnd(position),
      ),
      figuresOf(saves, attempt),
      rivalOf(position, this.lifetime, (moves) => app.screens.open(new SolverScreen(app, attempt, moves))),
      h(
        'div',
        { class: 'menu' },
        ...ways,
        this.exit(t('Undo last move'), () => game.undo()),
        button(t('Choose game'), () => this.#choose()),
        button(t('Title screen'), () => game.close()),
      ),
      this.exit('×', undefined, { class: 'quiet close', 'aria-label': t('Close'), title: t('Look at the board') }),
    );
    if (!celebrated.has(position)) app.effects.play(isBest || left === 0 ? 'Fanfare' : 'Exit');
    celebrated.add(position);
  }

  override onFront(): void {
    if (this.#quietTimer === undefined) this.#awaitQuiet();
  }

  override onLeaveFront(): void {
    clearTimeout(this.#quietTimer);
  }

  override onPress(press: Press): boolean {
    if (press.command === 'confirm' && document.activeElement === this.element) {
      this.#awaitQuiet();
      return true;
    }
    const command = press.repeat ? undefined : commandOf(press);
    if (command === 'newGame') this.#game.startNext();
    else if (command === 'choose') this.#choose();
    else if (command === 'undo') {
      this.close();
      this.#game.undo();
    }
    return command !== undefined && command !== 'manual';
  }

  /** No button has the focus meanwhile, unless an arrow or Tab gives it one. */
  #awaitQuiet(): void {
    clearTimeout(this.#quietTimer);
    this.element.focus();
    this.#quietTimer = setTimeout(() => document.activeElement === this.element && focusFirst(this.element), QUIET_MS);
  }

  #choose(): void {
    this.close();
    this.app.screens.open(new GameChooser(this.app, this.#game));
  }
}

function isNewBest(saves: BubbleSaves, { attempt, game }: Position): boolean {
  if (attempt.style === 'puzzle') return false;
  const { played, best } = recordsOf(saves, attempt);
  return played > 1 && best[0]?.started === attempt.started && attempt.score === game.score;
}

/** Why the score jumped at the last pop, if it did. */
function explainEnd({ game: { board, style, score } }: Position): HTMLElement | undefined {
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
  return h('small', { class: 'end-points' }, words);
}
