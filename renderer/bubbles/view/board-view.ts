import { type Cell, isOnBoard } from '../../../shared/bubbles/board.ts';
import { formatBoard } from '../../../shared/bubbles/board-text.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import { formatMoves } from '../../../shared/bubbles/moves.ts';
import { sizeOf } from '../../../shared/bubbles/numbered.ts';
import type { App } from '../../app.ts';
import { h, setText } from '../../ui/dom.ts';
import { holds, type Marks } from '../play/aim.ts';
import type { Position } from '../play/session.ts';
import { narrate, worthLabel } from '../words.ts';
import { Playfield, type PlayfieldNeeds } from './playfield.ts';

export type BoardNeeds = PlayfieldNeeds & Pick<App, 'effects'>;

/** The playfield with its labels and sounds. It works out from two positions what must have happened between them. */
export class BoardView {
  readonly #app: BoardNeeds;
  readonly #playfield: Playfield;
  readonly #worth = h('div', { class: 'worth', 'aria-hidden': 'true', hidden: true });
  /** Stands in for that label where it would hide a bubble's shape. It is for the score strip. */
  readonly worthAside = h('span', { class: 'worth aside', 'aria-hidden': 'true', hidden: true });
  readonly #spoken = h('p', { class: 'spoken', role: 'status' });
  /** Covers the cells exactly. */
  readonly cells = h('div', { class: 'cells' }, this.#worth);
  /** Holds the stage. Its data attributes give the position as text. */
  readonly element = h('div', { class: 'bubble-board' }, h('div', { class: 'over-stage well' }, this.cells));
  #position: Position;

  constructor(app: BoardNeeds, lifetime: AbortSignal, position: Position) {
    this.#app = app;
    this.#position = position;
    this.#playfield = new Playfield(app, lifetime, position.game);
    this.#playfield.deal(position.game);
    this.element.append(this.#spoken);
    this.#describe();
  }

  get settlesIn(): number {
    return this.#playfield.settlesIn;
  }

  set isBehindMenu(isBehind: boolean) {
    this.#playfield.isBehindMenu = isBehind;
  }

  takeStage(): void {
    const { width, height, left, top } = this.#playfield.extent;
    const { columns, rows } = this.#position.game.board;
    const box = { left: left / width, top: top / height, width: columns / width, height: rows / height };
    for (const [name, part] of Object.entries(box)) this.cells.style.setProperty(name, `${part * 100}%`);
    this.element.style.setProperty('--aspect', String(width / height));
    this.#app.stage.show(this.element, this.#playfield);
  }

  /** The cell under the pointer, whatever is passing through it. */
  cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
    const { board } = this.#position.game;
    const { left, top, width, height } = this.cells.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * board.columns);
    const row = Math.floor(((clientY - top) / height) * board.rows);
    return isOnBoard(board, { column, row }) ? { column, row } : undefined;
  }

  show(position: Position): void {
    const before = this.#position;
    if (position === before) return;
    this.#position = position;
    const steps = position.attempt === before.attempt ? position.made - before.made : 0;
    if (steps === 1 && position.move) {
      this.#playfield.pop(position.move, position.game, position.attempt.style !== 'puzzle');
      this.#playPop(before, position.move);
    } else if (steps === -1 && before.move) {
      this.#playfield.unpop(before.move, position.game);
      this.#app.effects.play('Select', { rate: 0.75 });
    } else {
      this.#playfield.deal(position.game);
      this.takeStage();
    }
    this.#describe();
  }

  mark(marks: Marks): void {
    const { outline, selection, cursor } = marks;
    const selected = formatMoves(selection);
    if (selected && selected !== this.element.dataset.selection) {
      this.#app.effects.play('Select', { pan: this.#panOf(selection[0]) });
    }
    this.#playfield.mark(marks);
    const hint = outline?.isHint ? formatMoves(outline.group.slice(0, 1)) : '';
    Object.assign(this.element.dataset, { selection: selected, hint, cursor: formatMoves(cursor ? [cursor] : []) });
    setText(this.#spoken, narrate(this.#position, marks));
    const label = this.#app.settings.value.bubbleShapes ? this.worthAside : this.#worth;
    for (const one of [this.#worth, this.worthAside]) one.hidden = !outline || one !== label;
    this.cells.classList.toggle('pointing', outline !== undefined);
    if (!outline) return;
    const { board } = this.#position.game;
    setText(label, worthLabel(this.#position.attempt, outline.group.length));
    label.classList.toggle('advised', outline.isHint);
    const { column, row } = seamOf(outline.group);
    this.#worth.style.left = `${((column + 0.5) / board.columns) * 100}%`;
    this.#worth.style.top = `${((row + 0.5) / board.rows) * 100}%`;
  }

  #playPop({ game }: Position, move: Cell): void {
    const size = groupAt(game.board, move).length;
    // The larger the group, the deeper its pop.
    this.#app.effects.play('Pop', { pan: this.#panOf(move), rate: Math.max(0.62, 1.3 - 0.15 * Math.log2(size)) });
  }

  #panOf({ column }: Cell): number {
    return (column + 0.5) / this.#position.game.board.columns - 0.5;
  }

  #describe(): void {
    const { attempt, game, made } = this.#position;
    const { number, style } = attempt;
    const board = formatBoard(game.board).join('\n');
    Object.assign(this.element.dataset, {
      board,
      score: game.score,
      over: game.over,
      moves: made,
      number,
      style,
      size: sizeOf(attempt),
    });
  }
}

/** The point between the group's top two bubbles, where a label hides none of its neighbours. */
function seamOf(group: readonly Cell[]): Cell {
  const [{ column, row }] = group.toSorted((a, b) => a.row - b.row || a.column - b.column);
  return holds(group, { column: column + 1, row }) ? { column: column + 0.5, row } : { column, row: row + 0.5 };
}
