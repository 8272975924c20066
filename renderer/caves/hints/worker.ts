import { advise, type Question } from '../../../shared/caves/heartlight/hints/advise.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  advise(
    data,
    () => performance.now(),
    (advice) => postMessage(advice),
  );
});
