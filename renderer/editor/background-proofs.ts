// Plays stored wins between frames, so that no edit waits for them.
import { signal } from '@preact/signals';
import type { EditedLevel } from '../../shared/caves/editing/level-editor.ts';
import { type Proof, proofOf } from '../../shared/caves/editing/proof.ts';

export const finishedProofs = signal(0);
let waiting: Proof[] = [];

/** A level's proof as far as it has got. A component that asks is drawn again when it is done. */
export function followProof(level: EditedLevel, { first = false } = {}): Proof {
  const proof = proofOf(level);
  if (proof.isDone) return proof;
  void finishedProofs.value;
  if (waiting.length === 0) setTimeout(advance);
  if (first) waiting = [proof];
  else if (!waiting.includes(proof)) waiting.push(proof);
  return proof;
}

function advance(): void {
  const [proof] = waiting;
  proof.advance();
  if (proof.isDone) {
    // Components ask again for those that they still want.
    waiting = [];
    finishedProofs.value++;
  } else setTimeout(advance);
}
