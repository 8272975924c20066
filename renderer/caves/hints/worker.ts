import { engineOf } from '../../../shared/caves/engines.ts';
import { advise, type Question } from '../../../shared/caves/hints/hints.ts';

async function answer(question: Question): Promise<void> {
  const hints = await engineOf(question.level).loadHints?.();
  if (!hints) throw new Error('These rules have no solver.');
  advise(
    hints,
    question,
    () => performance.now(),
    (advice) => postMessage(advice),
  );
}

// A rejected promise would not reach the page's `onerror`.
addEventListener('message', ({ data }: MessageEvent<Question>) => void answer(data).catch(reportError));
