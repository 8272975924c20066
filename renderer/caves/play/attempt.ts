import { has, PUSHED } from '../../../shared/caves/blocks.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { type Direction, offsetOf } from '../../../shared/caves/moves.ts';
import { afterTick } from '../../../shared/caves/play.ts';
import { createTimeline, type Step, type Timeline } from './timeline.ts';

export interface Help {
  rewound: boolean;
  hinted: boolean;
}

/** One try at a level, from its start. */
export class Attempt {
  readonly timeline: Timeline;
  readonly help: Help;
  /** The position from which the hero first moved. Looking a level over before that costs no time. */
  #firstMove = Number.POSITIVE_INFINITY;

  constructor(level: Level, help: Help) {
    this.timeline = createTimeline(level);
    this.help = help;
  }

  get hasMoved(): boolean {
    return this.#firstMove < this.timeline.position;
  }

  get seconds(): number {
    return Math.max(0, this.timeline.position - this.#firstMove) / this.timeline.state.rules.ticksPerSecond;
  }

  play(step: Step): void {
    if (!this.hasMoved)
      this.#firstMove = step === '.' || step === 'giveUp' ? Number.POSITIVE_INFINITY : this.timeline.position;
    this.timeline.play(step);
  }

  /** Whether a move that way is a push that the rules put off for a tick. */
  mustWaitToPush(direction: Direction): boolean {
    const { rules, cave } = this.timeline.state;
    if (direction === 'U' || direction === 'D' || rules.allowsPush(cave)) return false;
    // The block may fall away first, and then the move is a plain step.
    const ahead = cave.hero + offsetOf(direction);
    return has(cave.cells[ahead], PUSHED) && afterTick(rules, cave, direction).hero === cave.hero;
  }
}
