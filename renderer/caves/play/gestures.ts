import { type Cell, isSameCell } from '../../../shared/caves/appearance.ts';
import { directionTo, distanceBetween, walkTo } from '../../../shared/caves/walking.ts';
import type { CaveRun } from './cave-run.ts';
import { headingFor } from './pilot.ts';

/** A finger that stays down this long is holding, not tapping or swiping. */
const LINGER_MS = 250;
/** Longer than a slow click, because holding steers straight and does not avoid danger. */
const HOLD_MS = 500;
const SWIPE_PIXELS = 20;
const DRAG_PIXELS = 14;
/** Swipes and snaps go through the hero's input as a key of this name. */
const CODE = 'Pointer';

export interface Point {
  clientX: number;
  clientY: number;
}

export interface GestureNeeds {
  run(): CaveRun;
  cellAt(point: Point): Cell | undefined;
  /** Shows where he was sent, and whether he will get there. */
  mark(cell: Cell, isReached: boolean): void;
}

interface Contact {
  /** A finger is `undecided` until it lifts, lingers or swipes. A mouse sends him `walking` at once. */
  doing: 'undecided' | 'walking' | 'steering' | 'swiping' | 'snapping';
  since: number;
  /** Where it went down, or where a swipe last went on. */
  anchor: Point;
  point: Point;
  swipe?: string;
}

/** Turns one pointer's presses on the board into walks, steering, swipes and snaps. */
export class Gestures {
  readonly #needs: GestureNeeds;
  #contact?: Contact;
  /** What is left of the latest walk. */
  #route: string[] = [];

  constructor(needs: GestureNeeds) {
    this.#needs = needs;
  }

  get isDown(): boolean {
    return this.#contact !== undefined;
  }

  press(point: Point, time: number, isFinger: boolean): void {
    this.#contact = { doing: 'undecided', since: time, anchor: point, point };
    if (!isFinger) this.#walk(this.#contact);
  }

  /** It repeats while the pointer is down, since a stone may not move at the first push. */
  snap(point: Point, time: number): void {
    const run = this.#needs.run();
    const [hero, target] = [run.moment.position.hero, this.#needs.cellAt(point)];
    const direction = hero && target && directionTo(hero, target, run.moment.position.movesDiagonally);
    if (!direction) return;
    this.#contact = { doing: 'snapping', since: time, anchor: point, point };
    run.steer(CODE, direction.toLowerCase(), time);
  }

  move(point: Point, time: number): void {
    const contact = this.#contact;
    if (!contact) return;
    contact.point = point;
    const { doing, anchor } = contact;
    const travel = { column: point.clientX - anchor.clientX, row: point.clientY - anchor.clientY };
    const pixels = Math.hypot(travel.column, travel.row);
    if (doing === 'walking') {
      // A mouse that moves just after a click is on its way to the next click, and is not dragging.
      if (pixels > DRAG_PIXELS && time - contact.since > LINGER_MS && this.#hasLeftItsCell(contact))
        this.#steer(contact);
    } else if ((doing === 'undecided' || doing === 'swiping') && pixels > SWIPE_PIXELS) {
      const swipe = directionTo({ column: 0, row: 0 }, travel, this.#needs.run().moment.position.movesDiagonally);
      if (swipe && swipe !== contact.swipe) this.#needs.run().steer(CODE, swipe, time);
      Object.assign(contact, { doing: 'swiping', anchor: point, swipe });
    }
  }

  release(time: number): void {
    if (this.#contact?.doing === 'undecided') this.#walk(this.#contact);
    this.cancel(time);
  }

  /** The pointer no longer counts, though it may still be down. A walk goes on. */
  cancel(time: number): void {
    this.#contact = undefined;
    this.#needs.run().input.release(CODE, time);
  }

  /** A walk ends too. */
  letGo(time: number): void {
    this.cancel(time);
    this.#route = [];
  }

  /** Call once a frame. */
  advance(time: number): void {
    const contact = this.#contact;
    if (!contact) return;
    const { doing, since } = contact;
    if (this.#needs.run().moment.position.outcome !== 'playing') this.cancel(time);
    else if (doing === 'undecided' && time - since > LINGER_MS) this.#walk(contact);
    else if (doing === 'walking' && time - since > HOLD_MS && this.#route.length === 0) this.#steer(contact);
  }

  #hasLeftItsCell({ anchor, point }: Contact): boolean {
    const first = this.#needs.cellAt(anchor);
    return !first || !isSameCell(first, this.#needs.cellAt(point));
  }

  #walk(contact: Contact): void {
    contact.doing = 'walking';
    this.#route = [];
    const run = this.#needs.run();
    const { position } = run.moment;
    const target = this.#needs.cellAt(contact.anchor);
    if (!target || position.outcome !== 'playing') return;
    const moves = position.isHatching ? '' : walkTo(position, target);
    this.#route = [...moves];
    run.follow(() => this.#route.shift());
    if (position.isHatching) return;
    const { hero, events } = [...moves].reduce((before, move) => before.after(move), position);
    const isThere = hero && distanceBetween(hero, target, position.movesDiagonally) <= (moves ? 1 : 0);
    this.#needs.mark(target, isThere || (moves !== '' && events.some(({ type }) => type === 'teleported')));
  }

  #steer(contact: Contact): void {
    contact.doing = 'steering';
    let aim: Cell | undefined;
    this.#needs.run().follow(
      headingFor(() => {
        // Off the board, the pointer stands for the last cell that it was over.
        aim = this.#needs.cellAt(contact.point) ?? aim;
        return this.#contact === contact ? aim : undefined;
      }),
    );
  }
}
