import { type Signal, signal } from '@preact/signals';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import { formatMoves } from '../../../shared/bubbles/moves.ts';
import type { App } from '../../app.ts';
import type { Marks } from '../play/aim.ts';
import type { Position } from '../play/session.ts';
import { Playfield, type PlayfieldNeeds } from './playfield.ts';

export type BoardNeeds = PlayfieldNeeds & Pick<App, 'effects'>;

/** What is seen and heard of a board. It works out from two positions what must have happened between them. */
export class BoardView {
  readonly position: Signal<Position>;
  readonly marks = signal<Marks>({ selection: [] });
  readonly playfield: Playfield;
  readonly #effects: App['effects'];

  constructor(app: BoardNeeds, lifetime: AbortSignal, position: Position) {
    this.#effects = app.effects;
    this.position = signal(position);
    this.playfield = new Playfield(app, lifetime, position.game);
    this.playfield.deal(position.game);
  }

  show(position: Position): void {
    const before = this.position.value;
    if (position === before) return;
    this.position.value = position;
    const steps = position.attempt === before.attempt ? position.made - before.made : 0;
    if (steps === 1 && position.move) {
      this.playfield.pop(position.move, position.game, position.attempt.style !== 'puzzle');
      // The larger the group, the deeper its pop.
      const rate = Math.max(0.62, 1.3 - 0.15 * Math.log2(groupAt(before.game.board, position.move).length));
      this.#effects.play('Pop', { pan: this.#panOf(position.move), rate });
    } else if (steps === -1 && before.move) {
      this.playfield.unpop(before.move, position.game);
      this.#effects.play('Select', { rate: 0.75 });
    } else this.playfield.deal(position.game);
  }

  mark(marks: Marks): void {
    const selected = formatMoves(marks.selection);
    if (selected && selected !== formatMoves(this.marks.value.selection))
      this.#effects.play('Select', { pan: this.#panOf(marks.selection[0]) });
    this.playfield.mark(marks);
    this.marks.value = marks;
  }

  #panOf({ column }: Cell): number {
    return (column + 0.5) / this.position.value.game.board.columns - 0.5;
  }
}
