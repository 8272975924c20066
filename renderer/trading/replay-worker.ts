import type { Recording } from '../../shared/caves/engine.ts';
import type { Level } from '../../shared/caves/level.ts';
import { playRecording } from '../../shared/caves/steps.ts';

addEventListener('message', ({ data: [level, replay] }: MessageEvent<[Level, Recording]>) => {
  postMessage(playRecording(level, replay));
});
