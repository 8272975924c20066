import type { Recording } from '../../shared/caves/engine.ts';
import { engineOf } from '../../shared/caves/engines.ts';
import type { Level } from '../../shared/caves/level.ts';
import { mostReplayTicks, type PlayedRecording } from '../../shared/caves/steps.ts';
import { type Message, message } from '../../shared/words/message.ts';

/** Plays a friend's replay once, in a worker. Gives its time and steps if it wins, or else why it cannot be used. */
export async function checkReplay(level: Level, replay: Recording): Promise<PlayedRecording | Message> {
  const ticks = mostReplayTicks(level);
  if (replay.moves.length > ticks) return message('replayPastBudget', { ticks });
  if ([...replay.moves].some((move) => !engineOf(level).moves.includes(move))) return message('replayDoesNotWin');
  const worker = new Worker(new URL('./replay-worker.ts', import.meta.url), { type: 'module' });
  const played = await new Promise<PlayedRecording | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(undefined);
    worker.postMessage([level, replay]);
  });
  worker.terminate();
  return played?.isWin ? played : message(played ? 'replayDoesNotWin' : 'replayFileDamaged');
}
