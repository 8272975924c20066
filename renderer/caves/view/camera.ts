// Which part of a large board is in sight. All is in cells.
import type { Cell } from '../../../shared/caves/appearance.ts';

export interface Size {
  columns: number;
  rows: number;
}

/** The part of the board that is in sight. Its edges need not lie between cells. */
export interface Sight extends Size {
  left: number;
  top: number;
}

/** A small board has cells no larger than a board of this size. A large one shows `VIEW` at a time. */
const SMALLEST = { columns: 20, rows: 12 };
const VIEW = { columns: 25, rows: 15 };
/** A board is shown whole if that makes its cells only so much smaller. */
const SQUEEZE = 1.2;
/** The hero can move this far either way before the camera follows. */
const SLACK = 1;
/** The camera looks this much further ahead for each cell that he walks, up to a share of the view. */
const GAIN = 0.7;
const MOST_LEAD = 0.22;
const EASE_MS = 95;
/** A longer move in one frame means that he has wrapped round an edge, or that the player has skipped in time. */
const LEAP = 3;
/** With reduced motion the camera stays still until he is within this share of the view's edge, and then jumps to him. */
const CUT_MARGIN = 0.2;
const NEAR_ENOUGH = 0.005;

/** One direction of the camera's travel. Its positions are of the middle of the view. */
class Axis {
  length = 1;
  span = 1;
  #hero = 0;
  /** His position, ignoring moves within `SLACK`. */
  #anchor = 0;
  #lead = 0;
  /** Two easings in a row, so that the picture starts as gently as it stops. */
  #eased = 0;
  #middle = 0;

  get start(): number {
    return this.#within(this.#middle) - this.span / 2;
  }

  get isMoving(): boolean {
    return this.#middle !== this.#goal;
  }

  get #goal(): number {
    return this.#within(this.#anchor + this.#lead);
  }

  cutTo(hero: number): void {
    [this.#hero, this.#anchor, this.#lead] = [hero, hero, 0];
    this.#eased = this.#middle = this.#goal;
  }

  follow(hero: number, reducedMotion: boolean): void {
    this.#hero = hero;
    const gone = hero - this.#anchor;
    if (reducedMotion) {
      if (this.isMoving || Math.abs(hero - this.#middle) > this.span * (0.5 - CUT_MARGIN)) this.cutTo(hero);
    } else if (Math.abs(gone) > LEAP + SLACK) {
      [this.#anchor, this.#lead] = [hero, 0];
    } else {
      const pull = gone - clamp(gone, -SLACK, SLACK);
      this.#anchor += pull;
      this.#lead = clamp(this.#lead + GAIN * pull, -MOST_LEAD * this.span, MOST_LEAD * this.span);
    }
  }

  ease(milliseconds: number): void {
    const share = 1 - Math.exp(-milliseconds / EASE_MS);
    this.#eased += (this.#goal - this.#eased) * share;
    // However fast he is, he stays in sight. After a leap, the camera jumps most of the way and slides the rest.
    const reach = Math.max(0, this.span / 2 - SLACK);
    const inReach = (middle: number): number => this.#within(clamp(middle, this.#hero - reach, this.#hero + reach));
    this.#eased = inReach(this.#eased);
    this.#middle = inReach(this.#middle + (this.#eased - this.#middle) * share);
    if (Math.abs(this.#middle - this.#goal) + Math.abs(this.#eased - this.#goal) < NEAR_ENOUGH)
      this.#eased = this.#middle = this.#goal;
  }

  #within(middle: number): number {
    return clamp(middle, this.span / 2, this.length - this.span / 2);
  }
}

/** Follows the hero, shows more of where he is going than of where he has been, and never looks past the board. */
export class Camera {
  readonly #across = new Axis();
  readonly #down = new Axis();
  #hero: Cell = { column: 0, row: 0 };
  #lastFrame?: number;

  get sight(): Sight {
    const [across, down] = [this.#across, this.#down];
    return { left: across.start, top: down.start, columns: across.span, rows: down.span };
  }

  /** `view` is no larger than `board`. */
  frame(board: Size, view: Size): void {
    Object.assign(this.#across, { length: board.columns, span: view.columns });
    Object.assign(this.#down, { length: board.rows, span: view.rows });
    this.cutTo(this.#hero);
  }

  cutTo(hero: Cell): void {
    this.#hero = hero;
    this.#across.cutTo(hero.column + 0.5);
    this.#down.cutTo(hero.row + 0.5);
  }

  /** `hero` may lie between cells. */
  follow(hero: Cell, reducedMotion: boolean): void {
    this.#hero = hero;
    this.#across.follow(hero.column + 0.5, reducedMotion);
    this.#down.follow(hero.row + 0.5, reducedMotion);
  }

  /** Call once a frame. Returns whether it has further to go. */
  advance(time: number): boolean {
    const axes = [this.#across, this.#down];
    for (const axis of axes) axis.ease(time - (this.#lastFrame ?? time));
    const isMoving = axes.some((axis) => axis.isMoving);
    this.#lastFrame = isMoving ? time : undefined;
    return isMoving;
  }
}

/** Whether a board is too large to be shown whole, unless the player asks. */
export function scrolls({ columns, rows }: Size): boolean {
  return columns > VIEW.columns * SQUEEZE || rows > VIEW.rows * SQUEEZE;
}

/** The side of a cell in a room of so many pixels. It is a whole number, which leaves no seams. */
export function cellPixels(board: Size, width: number, height: number, showsWhole: boolean): number {
  const whole = { columns: Math.max(board.columns, SMALLEST.columns), rows: Math.max(board.rows, SMALLEST.rows) };
  const { columns, rows } = scrolls(board) && !showsWhole ? VIEW : whole;
  // The spare pixel forgives rounding in the layout.
  return Math.max(1, Math.floor(Math.min((width + 1) / columns, (height + 1) / rows)));
}

/** The cell at these shares of the picture's width and height. */
export function cellIn({ left, top, columns, rows }: Sight, across: number, down: number): Cell | undefined {
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
  return { column: Math.floor(left + across * columns), row: Math.floor(top + down * rows) };
}

export function sightOf({ columns, rows }: Size): Sight {
  return { left: 0, top: 0, columns, rows };
}

/** Whether any of a cell is in sight, or within `margin` of it. */
export function isInSight({ left, top, columns, rows }: Sight, { column, row }: Cell, margin = 0): boolean {
  const isAcross = column + 1 + margin > left && column - margin < left + columns;
  return isAcross && row + 1 + margin > top && row - margin < top + rows;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
