import type { Cell } from '../../shared/caves/appearance.ts';
import type { Rows } from '../../shared/caves/editing/drawing.ts';
import type { LevelEditor, Region } from '../../shared/caves/editing/level-editor.ts';
import { cleared, copyOf, placed, stamped, type Turn, turned } from '../../shared/caves/editing/rearranging.ts';

/** A piece that lies on the board. It remembers what is under it, so that it can be moved again without a trace. */
export class Selection {
  readonly region: Region;

  constructor(
    private readonly editor: LevelEditor,
    readonly under: Rows,
    readonly piece: Rows,
    at: Cell,
  ) {
    this.region = placed(under, piece, at);
  }

  static of(editor: LevelEditor, rows: Rows, region: Region): Selection {
    return new Selection(editor, cleared(editor, rows, region), copyOf(rows, region), region);
  }

  /** The board with the piece on it. */
  get rows(): string[] {
    return stamped(this.editor, this.under, this.piece, this.region);
  }

  moved(across: number, down: number): Selection {
    const { column, row } = this.region;
    return new Selection(this.editor, this.under, this.piece, { column: column + across, row: row + down });
  }

  turned(turn: Turn): Selection {
    return new Selection(this.editor, this.under, turned(this.editor, this.piece, turn), this.region);
  }
}
