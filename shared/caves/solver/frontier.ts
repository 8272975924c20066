import { createRandom, nextFraction } from '../../random.ts';
import { Heap } from './heap.ts';
import { NO_POSITION } from './positions.ts';

/** The positions still to try, queued by how far from a win they look. */
export class Frontier {
  private queues: Heap[] = [];
  /** The distances whose queues hold something, in rising order. */
  private distances: number[] = [];
  private readonly random = createRandom(1);

  clear(): void {
    this.queues = [];
    this.distances = [];
  }

  push(position: number, distance: number, rank: number): void {
    this.queues[distance] ??= new Heap();
    const queue = this.queues[distance];
    if (queue.size === 0) {
      this.distances.push(distance);
      this.distances.sort((a, b) => a - b);
    }
    queue.push(position, rank);
  }

  /** Favours the nearest queues but serves them all, since what looks near is often a dead end. */
  pop(): number {
    const { distances } = this;
    if (distances.length === 0) return NO_POSITION;
    const index = Math.floor(nextFraction(this.random) ** 2 * distances.length);
    const queue = this.queues[distances[index]];
    if (queue.size === 1) distances.splice(index, 1);
    return queue.pop();
  }
}
