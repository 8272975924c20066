import { type Cell, colourAt } from '../../../shared/bubbles/board.ts';
import { type BubbleGame, groupAt } from '../../../shared/bubbles/game.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import type { App } from '../../app.ts';
import { FRAME_MS } from '../../graphics/pictures.ts';
import type { Scene } from '../../graphics/stage.ts';
import type { PutSprite } from '../../graphics/texture.ts';
import { onChange } from '../../state/follow.ts';
import { holds, type Marks } from '../play/aim.ts';
import { Bursts, type Put } from './bursts.ts';
import { Flights } from './flights.ts';
import { RisingPoints } from './rising-points.ts';
import { Sprites } from './sprites.ts';
import { travelsOf } from './travel.ts';

/** In cells: round the board, and at its left for the column that waits. */
const MARGIN = 0.2;
const GUTTER = 1.1;
/** An outline alone is hard to find on a full board. */
const BESIDE_HINT_ALPHA = 0.45;

export type PlayfieldNeeds = Pick<App, 'pictures' | 'settings' | 'reducedMotion' | 'stage'>;

/** Draws any position. The rules never wait for an animation, which only catches up with them. */
export class Playfield implements Scene {
  readonly #app: PlayfieldNeeds;
  readonly #flights = new Flights();
  readonly #bursts = new Bursts();
  readonly #points = new RisingPoints();
  #sprites: Sprites;
  #game: BubbleGame;
  #marks: Marks = { selection: [] };
  #frameTimer?: number;
  #isBehindMenu = false;

  constructor(app: PlayfieldNeeds, lifetime: AbortSignal, game: BubbleGame) {
    this.#app = app;
    this.#game = game;
    this.#sprites = new Sprites(app.pictures.value, false, 1);
    onChange(app.pictures, () => this.#rebake(this.#sprites.size), lifetime);
    onChange(app.settings, () => this.#rebake(this.#sprites.size), lifetime);
    lifetime.addEventListener('abort', () => {
      clearTimeout(this.#frameTimer);
      this.#sprites.destroy();
    });
  }

  /** In cells: the whole picture, and where the board's corner lies in it. */
  get extent(): { width: number; height: number; left: number; top: number } {
    const { board, style } = this.#game;
    const left = MARGIN + (STYLES[style].refills ? GUTTER : 0);
    return { width: left + board.columns + MARGIN, height: board.rows + 2 * MARGIN, left, top: MARGIN };
  }

  /** Milliseconds until every bubble is at rest. */
  get settlesIn(): number {
    return Math.max(0, this.#flights.until - performance.now());
  }

  /** Animated textures rest behind a menu. */
  set isBehindMenu(isBehind: boolean) {
    this.#isBehindMenu = isBehind;
    this.#app.stage.requestFrame();
  }

  fit(width: number, height: number): { width: number; height: number } {
    const { extent } = this;
    const size = Math.max(1, Math.floor(Math.min(width / extent.width, height / extent.height)));
    if (size !== this.#sprites.size) this.#rebake(size);
    return { width: Math.round(extent.width * size), height: Math.round(extent.height * size) };
  }

  deal(game: BubbleGame): void {
    this.#become(game, (now) => {
      this.#bursts.clear();
      this.#points.clear();
      this.#flights.deal(game.board, now);
    });
  }

  pop(move: Cell, after: BubbleGame, showsPoints = true): void {
    const before = this.#game;
    this.#become(after, (now) => {
      const group = groupAt(before.board, move);
      const colour = colourAt(before.board, move) ?? 0;
      const burst = this.#bursts.add(group, move, colour, now);
      const points = STYLES[before.style].popPoints(group.length);
      if (showsPoints) this.#points.show(before.board, move, { points, size: group.length, colour }, now);
      this.#flights.collapse(travelsOf(before, move), now, burst);
    });
  }

  unpop(move: Cell, before: BubbleGame): void {
    this.#become(before, (now) => {
      this.#bursts.clear();
      this.#points.clear();
      this.#flights.restore(travelsOf(before, move), groupAt(before.board, move), now);
    });
  }

  mark(marks: Marks): void {
    const { selection } = marks;
    if (selection.length > 0 && selection !== this.#marks.selection && !this.#app.reducedMotion.value) {
      this.#flights.nudge(selection, selection[0], performance.now());
    }
    this.#marks = marks;
    this.#app.stage.requestFrame();
  }

  draw(putOnStage: PutSprite, time: number): boolean {
    const { size, animated } = this.#sprites;
    const { left, top, width, height } = this.extent;
    const put: Put = (texture, column, row, alpha) =>
      putOnStage(texture, (left + column + 0.5) * size, (top + row + 0.5) * size, alpha);
    const isTurning = animated && !this.#isBehindMenu && !this.#app.reducedMotion.value;
    const { cursor } = this.#marks;
    const well = this.#sprites.well(Math.round(width * size), Math.round(height * size));
    putOnStage(well, well.width / 2, well.height / 2);
    this.#drawGround(put, time);
    this.#drawBubbles(put, time, isTurning ? time : 0);
    this.#bursts.draw(this.#sprites, put, time);
    if (cursor) put(this.#sprites.cursor(), cursor.column, cursor.row);
    this.#points.draw(this.#sprites, put, time);
    clearTimeout(this.#frameTimer);
    if (isTurning) this.#frameTimer = setTimeout(() => this.#app.stage.requestFrame(), FRAME_MS - (time % FRAME_MS));
    return time < this.#flights.until || this.#bursts.alive || this.#points.alive;
  }

  #become(game: BubbleGame, animate: (now: number) => void): void {
    this.#game = game;
    if (this.#app.reducedMotion.value) this.#flights.clear();
    else animate(performance.now());
    this.#app.stage.requestFrame();
  }

  #rebake(size: number): void {
    this.#sprites.destroy();
    this.#sprites = new Sprites(this.#app.pictures.value, this.#app.settings.value.bubbleShapes, size);
    this.#app.stage.requestFrame();
  }

  #drawGround(put: Put, time: number): void {
    const { board, nextColumn } = this.#game;
    const socket = this.#sprites.socket();
    for (const [at, colour] of board.cells.entries()) {
      const cell = { column: at % board.columns, row: Math.floor(at / board.columns) };
      if (colour === null || this.#isAway(cell, time)) put(socket, cell.column, cell.row);
    }
    for (const [height, colour] of nextColumn.entries()) {
      put(this.#sprites.bubble(colour, false, 0, 0.6), -GUTTER, board.rows - 1 - height, 0.8);
    }
    const { outline } = this.#marks;
    // An outline round bubbles that have yet to arrive would only confuse.
    if (!outline || outline.group.some((cell) => this.#isAway(cell, time))) return;
    const { texture, centre } = this.#sprites.outline(outline.group, outline.isHint ? '#ffc857' : '#f4ecdf');
    put(texture, centre.column, centre.row);
  }

  #isAway(cell: Cell, time: number): boolean {
    const { x, y } = this.#flights.poseAt(cell, time);
    return Math.abs(x) + Math.abs(y) > 0.3;
  }

  #drawBubbles(put: Put, time: number, frameTime: number): void {
    const { columns, cells } = this.#game.board;
    const { selection, outline } = this.#marks;
    for (const [at, colour] of cells.entries()) {
      if (colour === null) continue;
      const cell = { column: at % columns, row: Math.floor(at / columns) };
      const { x, y, scale, squash } = this.#flights.poseAt(cell, time);
      if (scale === 0) continue;
      const texture = this.#sprites.bubble(colour, holds(selection, cell), frameTime, scale, squash);
      const alpha = outline?.isHint && !holds(outline.group, cell) ? BESIDE_HINT_ALPHA : 1;
      // A flattened bubble keeps its foot on the ground.
      put(texture, cell.column + x, cell.row + y + Math.max(0, squash) / 2, alpha);
    }
  }
}
