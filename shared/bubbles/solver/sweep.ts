import { groupBuffer, takeGroup } from '../groups.ts';
import { Position, type Visible } from './position.ts';

export const USUAL_CHOICES = 4;

/**
 * Picks the few moves worth trying: the first groups met from one side of the board. Far-apart moves hardly affect
 * each other, so a search that works across the board spends its width on real choices, not on their order.
 */
export class Sweep {
  /** Grid indexes, filled by `choose`. */
  readonly moves: Uint16Array;
  readonly #untried: Position;
  readonly #group: Uint16Array;
  readonly #fromLeft: boolean;
  readonly #choices: number;

  /** `choices` is how many groups to offer, not counting those of the main colour. */
  constructor(game: Visible, fromLeft: boolean, choices: number) {
    this.#untried = new Position(game);
    this.#group = groupBuffer(this.#untried.grid);
    this.moves = groupBuffer(this.#untried.grid);
    this.#fromLeft = fromLeft;
    this.#choices = choices;
  }

  /** Returns how many moves there are. `main` is the byte of the colour that is being saved up. */
  choose(position: Position, main: number): number {
    this.#untried.copy(position);
    const { grid } = this.#untried;
    const { cells, stride, columns } = grid;
    const onward = this.#fromLeft ? -stride : stride;
    let count = 0;
    let choices = 0;
    for (
      let passed = 0, foot = this.#fromLeft ? columns * stride : stride;
      passed < columns;
      passed++, foot += onward
    ) {
      for (let index = foot; position.grid.cells[index] !== 0; index++) {
        const byte = cells[index];
        if ((byte & (cells[index + 1] | cells[index + onward])) === 0) continue;
        takeGroup(grid, index, this.#group);
        this.moves[count++] = index;
        if (byte !== main && ++choices === this.#choices) return count;
      }
    }
    return count;
  }
}
