import type { Problem } from '../library.ts';
import { type Message, message } from '../words/message.ts';

/** What a quit would lose, and why: the same in the page, in a native dialog and in the terminal. */
export function describeUnsaved(problems: Problem[], say: (message: Message) => string): string {
  const files = problems.map(({ file, cause }) => message('quitFile', { file, cause }));
  return [...files, message('quitLoses')].map((line) => say(line)).join('\n');
}
