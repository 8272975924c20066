import '../../styles/bubbles/layout.css';
import '../../styles/bubbles/board.css';
import '../../styles/bubbles/menus.css';
import { COLOUR_NAMES, type Colour, countBubbles } from '../../../shared/bubbles/board.ts';
import type { Saves } from '../../state/saves.ts';
import { type Child, h, setChildren, setText } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import type { Position } from '../play/session.ts';
import { colourLabel, formatScore, gameLabel, variantLabel } from '../words.ts';
import { type BoardNeeds, BoardView } from './board-view.ts';
import { bubbleIcon, figuresOf } from './widgets.ts';

/** The page around a board: facts on one side, controls for the screen to fill on the other, and the score below. */
export class Layout {
  readonly board: BoardView;
  readonly element: HTMLElement;
  readonly #saves: Saves;
  readonly #variant = h('p');
  readonly #number = h('p', { class: 'muted game-number' });
  readonly #counts = COLOUR_NAMES.map(() => h('b'));
  readonly #countList = h('ul', { class: 'card counts' });
  readonly #records = h('div', { class: 'card' });
  readonly #controls = h('nav', { class: 'controls' });
  readonly #score = h('strong');
  readonly #label = h('span', { class: 'muted state' });

  /** The score goes at the start of `strip`. */
  constructor(
    app: BoardNeeds & { saves: Saves },
    lifetime: AbortSignal,
    title: string,
    position: Position,
    strip: HTMLElement,
  ) {
    this.#saves = app.saves;
    this.board = new BoardView(app, lifetime, position);
    const counts = this.#counts.map((count, colour) => h('li', {}, bubbleIcon(app, lifetime, colour as Colour), count));
    this.#countList.append(...counts);
    strip.classList.add('strip');
    strip.prepend(this.#label, this.#score, this.board.worthAside);
    this.board.element.append(strip);
    this.element = h(
      'div',
      { class: 'bubble-layout' },
      h('header', {}, h('div', {}, h('h1', {}, title), this.#variant, this.#number), this.#countList, this.#records),
      this.board.element,
      this.#controls,
    );
    // A clicked button must not keep the focus, or Enter would press it again instead of playing.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.reword(position);
  }

  reword(position: Position): void {
    this.#countList.ariaLabel = t('Bubbles left');
    for (const [colour, item] of this.#countList.querySelectorAll('li').entries())
      item.title = colourLabel(colour as Colour);
    this.show(position);
  }

  setControls(...children: Child[]): void {
    setChildren(this.#controls, ...children);
  }

  show(position: Position): void {
    const { attempt, game } = position;
    this.board.show(position);
    setText(this.#variant, variantLabel(attempt));
    setText(this.#number, gameLabel(attempt));
    const isPuzzle = attempt.style === 'puzzle';
    setText(this.#label, isPuzzle ? t('To clear') : game.over ? t('Game over') : t('Score'));
    setText(this.#score, formatScore(isPuzzle ? countBubbles(game.board) : game.score));
    this.element.classList.toggle('over', game.over);
    for (const [colour, count] of this.#counts.entries()) {
      setText(count, String(game.board.cells.filter((cell) => cell === colour).length));
    }
    const figures = figuresOf(this.#saves.get('bubbles').value, attempt);
    if (figures.textContent !== this.#records.textContent) setChildren(this.#records, figures);
  }
}
